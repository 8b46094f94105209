import { at } from '../../source/engine/lists.ts';
import type { Rule } from '../../source/modes/campaign/battle/records.ts';
import { charms, monsters, nameOf, relics, statuses } from '../../source/modes/campaign/content/catalog.ts';
import { BUILDS } from '../../source/modes/campaign/content/define.ts';
import { DIFFICULTIES } from '../../source/modes/campaign/content/difficulties.ts';
import { HEROES } from '../../source/modes/campaign/content/heroes.ts';
import { KITS } from '../../source/modes/campaign/content/kits.ts';
import { DRAFTABLE_MOVES } from '../../source/modes/campaign/content/moves/index.ts';
import { ACTS, REGIONS } from '../../source/modes/campaign/content/regions.ts';
import { DAILY_TWISTS, TWISTS } from '../../source/modes/campaign/content/twists.ts';
import { compendiumEntries } from '../../source/modes/compendium.ts';
import { table } from '../lib/markdown.ts';

const names = (records: readonly Rule[]): string => records.map(({ name }) => name).join(', ');

function ruleTable(heading: string, records: readonly Rule[]): string {
  return table(
    [heading, 'Rule'],
    records.map(({ name, text }) => [name, text]),
  );
}

/** The tables of docs/content.md and docs/glossary.md. */
export const CONTENT_TABLES: Readonly<Record<string, () => string>> = {
  heroes: () =>
    table(
      ['Hero', 'Health', 'Rule', 'Starts with', 'Builds'],
      Object.values(HEROES).map(({ name, health, text, moves, builds }) => [
        name,
        `${health}`,
        text,
        moves.map(nameOf).join(', '),
        builds.join(', '),
      ]),
    ),
  kits: () =>
    table(
      ['Hero', 'Kit', 'Health', 'Rule', 'Second move', 'Build'],
      KITS.map(({ hero, id, health, rule, moves, build }) => [
        nameOf(hero),
        `\`${id}\``,
        `${health}`,
        rule.text,
        nameOf(at(moves, 1)),
        build,
      ]),
    ),
  builds: () =>
    table(
      ['Build', 'Moves', 'Relics'],
      BUILDS.map((build) => [
        build,
        names(
          DRAFTABLE_MOVES.map(({ base }) => base).filter((move) => move.build === build && !move.retired),
        ),
        names(relics.all.filter((relic) => relic.build === build && !relic.retired)),
      ]),
    ),
  regions: () =>
    table(
      ['Act', 'Region', 'Idea', 'Elites', 'Bosses'],
      ACTS.flatMap((roads, act) =>
        roads.map((id) => {
          const { name, summary, monsters } = REGIONS[id];
          const elites = monsters.filter(({ rank }) => rank === 'elite');
          return [`${act + 1}`, name, summary, names(elites), names(monsters.filter(({ court }) => court))];
        }),
      ),
    ),
  laws: () =>
    table(
      ['Boss', 'Law', 'Rule'],
      monsters.all.flatMap(({ name, law, court }) => (law && court ? [[name, law.name, law.text]] : [])),
    ),
  phases: () =>
    table(
      ['Boss', 'At first', 'Becomes', 'Then'],
      monsters.all.flatMap(({ name, text, secondPhase }) => {
        const second = secondPhase && monsters.get(secondPhase);
        return second ? [[name, text, second.name, second.text]] : [];
      }),
    ),
  terms: () =>
    table(
      ['Word', 'Meaning'],
      compendiumEntries()
        .filter(({ kind }) => kind === 'term')
        .map(({ name, text }) => [name, text]),
    ),
  charms: () => ruleTable('Charm', charms.all),
  statuses: () => ruleTable('Status', statuses.all),
  difficulties: () =>
    table(
      ['Level', 'Name', 'Rule'],
      DIFFICULTIES.map(({ name, text }, level) => [`${level}`, name, text]),
    ),
  twists: () =>
    table(
      ['Twist', 'Rule', 'Daily'],
      TWISTS.map((twist) => [`\`${twist.id}\``, twist.text, DAILY_TWISTS.includes(twist) ? 'yes' : 'no']),
    ),
};
