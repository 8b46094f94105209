import { buildProgram } from '../../source/commands/program.ts';
import { rangeText } from '../../source/engine/dice.ts';
import * as classic from '../../source/modes/adventure/content.ts';
import { DIFFICULTIES } from '../../source/modes/campaign/content/difficulties.ts';
import { EVENTS } from '../../source/modes/campaign/content/events.ts';
import { HEROES } from '../../source/modes/campaign/content/heroes.ts';
import { MONSTERS } from '../../source/modes/campaign/content/monsters/index.ts';
import { POTIONS } from '../../source/modes/campaign/content/potions.ts';
import { RELIC_IDS, RELICS, rarityOf } from '../../source/modes/campaign/content/relics.ts';
import { HINTS } from '../../source/modes/hints.ts';
import { MODES } from '../../source/modes/index.ts';
import { table } from '../lib/markdown.ts';

const nowhere = new URL('file:///');
export const PROGRAM = buildProgram({ shippedConfig: '', thinkerThread: nowhere, simulationThread: nowhere });

const code = (text: string): string => `\`${text.replaceAll('|', '\\|')}\``;

function commands(): string {
  return table(
    ['Command', 'What it does', 'Options'],
    PROGRAM.commands.map((command) => [
      code(`${command.name()}${command.usage().replace('[options]', '')}`),
      command.description(),
      command.options
        .filter((option) => !option.hidden && !option.negate)
        .map((option) => code(option.long ?? ''))
        .join(' '),
    ]),
  );
}

function options(): string {
  const all = [PROGRAM, ...PROGRAM.commands]
    .flatMap((command) => command.options)
    .filter(({ hidden }) => !hidden);
  const rows = all.map(({ flags, description, argChoices }): [string, string] => [
    code(flags),
    argChoices ? `${description}: ${argChoices.map(code).join(', ')}` : description,
  ]);
  return table(['Option', 'Meaning'], [...new Map(rows)]);
}

/** What stands between `<!-- name -->` and `<!-- /name -->` in the docs, made from the game's own data. */
const TABLES: Readonly<Record<string, () => string>> = {
  commands,
  options,
  'campaign-rules': () => MODES.campaign.help.map((paragraph) => `- ${paragraph}`).join('\n'),
  hints: () =>
    table(
      ['Blow', 'Hint'],
      HINTS.map((hint) => [rangeText(hint), hint.phrase]),
    ),
  characters: () =>
    table(
      ['Character', 'HP', 'Strength', 'Weapon'],
      [...Object.values(classic.HEROES), ...Object.values(classic.FOES)].map((one) => [
        one.name,
        `${one.health}`,
        `${one.strength}`,
        `${one.weaponName} ${rangeText(one.weapon)}`,
      ]),
    ),
  heroes: () =>
    table(
      ['Hero', 'Health', 'Strength', 'Weapon', 'Defend blocks', 'Trait', 'Skill'],
      Object.values(HEROES).map(({ name, health, strength, weapon, guard, trait, skill }) => [
        name,
        `${health}`,
        `${strength}`,
        rangeText(weapon),
        rangeText(guard),
        trait,
        `${skill.name} (${skill.cost} Focus): ${skill.text}`,
      ]),
    ),
  monsters: () =>
    table(
      ['Monster', 'Rank', 'Where', 'Health', 'Blows, in turn', 'Rule'],
      Object.values(MONSTERS).map(({ name, rank, haunts, health, blows, rule }) => [
        name,
        rank,
        haunts.join(', '),
        `${health}`,
        blows.map(rangeText).join(', '),
        rule,
      ]),
    ),
  relics: () =>
    table(
      ['Relic', 'Rarity', 'Effect'],
      RELIC_IDS.map((id) => [RELICS[id].name, rarityOf(id), RELICS[id].text]),
    ),
  potions: () =>
    table(
      ['Potion', 'Effect'],
      Object.values(POTIONS).map(({ name, text }) => [name, text]),
    ),
  events: () =>
    table(
      ['Event', 'Offers'],
      Object.values(EVENTS).map(({ name, offers }) => [
        name,
        offers.map(({ label, text }) => `${label}: ${text}.`).join('<br>'),
      ]),
    ),
  difficulties: () =>
    table(
      ['Level', 'Name', 'Adds'],
      DIFFICULTIES.map(({ name, rule }, level) => [`${level}`, name, rule]),
    ),
};

export function withFreshTables(page: string): string {
  return page.replace(/<!-- ([\w-]+) -->[\s\S]*?<!-- \/\1 -->/g, (_, name: string) => {
    const make = TABLES[name];
    if (!make) throw new Error(`There is no table called ${name}`);
    return `<!-- ${name} -->\n${make()}\n<!-- /${name} -->`;
  });
}
