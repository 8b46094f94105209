import type { Command } from 'commander';
import { buildProgram } from '../../source/commands/program.ts';
import { rangeText } from '../../source/engine/dice.ts';
import * as classic from '../../source/modes/adventure/content.ts';
import { HINTS } from '../../source/modes/hints.ts';
import { REVISION } from '../../source/modes/revisions/index.ts';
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
// A command is given its options only when it runs, or when the whole help is written.
PROGRAM.configureOutput({ writeOut() {} }).outputHelp();

const code = (text: string): string => `\`${text.replaceAll('|', '\\|')}\``;

function flagsOf({ options }: Command): string[] {
  return options.filter(({ hidden, negate }) => !hidden && !negate).map(({ long }) => code(long ?? ''));
}

/** The flags that every command takes are named once, under the table. */
function commands(): string {
  const listed = PROGRAM.commands.filter((command) => command.name() !== 'help');
  const common = flagsOf(PROGRAM).filter((flag) => listed.every((one) => flagsOf(one).includes(flag)));
  const rows = listed.map((command) => [
    code(`${command.name()}${command.usage().replace('[options]', '')}`),
    command.description(),
    flagsOf(command)
      .filter((flag) => !common.includes(flag))
      .join(' '),
  ]);
  return `${table(['Command', 'What it does', 'Options'], rows)}\n\nAll of them also take ${common.join(' ')}.`;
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
  revision: () => `The campaign and the puzzles are at revision ${REVISION}.`,
  settings: () =>
    table(
      ['Setting', 'Values', 'Meaning'],
      Object.entries(SETTINGS).map(([name, { label, values, detail }]) => [
        code(name),
        values.map((value) => code(valueWord(value))).join(' '),
        `${label}. ${detail}.`,
      ]),
    ),
  'custom-feats': () =>
    table(
      ['Feat', 'Goal'],
      FEATS.filter(({ custom }) => custom).map(({ name, text }) => [name, text]),
    ),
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
