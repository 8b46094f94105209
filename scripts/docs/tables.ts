import { buildProgram } from '../../source/commands/program.ts';
import { rangeText } from '../../source/engine/dice.ts';
import * as classic from '../../source/modes/adventure/content.ts';
import { findKit } from '../../source/modes/campaign/content/kits.ts';
import { HINTS } from '../../source/modes/hints.ts';
import { MODES } from '../../source/modes/index.ts';
import { FEATS } from '../../source/records/feats/index.ts';
import { SETTINGS, valueWord } from '../../source/report/settings.ts';
import { table } from '../lib/markdown.ts';
import { CONTENT_TABLES } from './content-tables.ts';

const nowhere = new URL('file:///');
export const PROGRAM = buildProgram({
  shippedConfig: '',
  thinkerThread: nowhere,
  simulationThread: nowhere,
  page: nowhere,
});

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
  settings: () =>
    table(
      ['Setting', 'Values', 'Meaning'],
      Object.entries(SETTINGS).map(([name, { label, values, detail }]) => [
        code(name),
        values.map((value) => code(valueWord(value))).join(' '),
        `${label}. ${detail}.`,
      ]),
    ),
  feats: () =>
    table(
      ['Feat', 'Goal', 'Opens', 'In a custom run'],
      FEATS.map(({ name, text, opens, custom }) => [
        name,
        text,
        findKit(opens)?.name ?? '',
        custom ? 'yes' : '',
      ]),
    ),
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
  ...CONTENT_TABLES,
};

export function withFreshTables(page: string): string {
  return page.replace(/<!-- ([\w-]+) -->[\s\S]*?<!-- \/\1 -->/g, (_, name: string) => {
    const make = TABLES[name];
    if (!make) throw new Error(`There is no table called ${name}`);
    return `<!-- ${name} -->\n${make()}\n<!-- /${name} -->`;
  });
}
