import { InvalidArgumentError, Option } from 'commander';
import { BOT_NAMES } from '../coach/bot.ts';
import { parseSeed, parseWhole } from '../config/values.ts';
import {
  DICE_NAMES,
  HERO_IDS,
  LESSON_COUNT,
  MAX_DIFFICULTY,
  MAX_MONSTERS,
  PUZZLE_TURNS,
} from '../game-setup.ts';
import { KITS, TWISTS } from '../modes/start-options.ts';
import { quote } from '../text/outside.ts';
import type { Flags } from './request.ts';

const KIT_IDS = KITS.map(({ id }) => id);
const TWIST_IDS = TWISTS.map(({ id }) => id);

function expecting<Value>(
  expected: string,
  parse: (text: string) => Value | undefined,
): (text: string) => Value {
  return (text) => {
    const value = parse(text.trim());
    if (value === undefined) throw new InvalidArgumentError(`Expected ${expected}.`);
    return value;
  };
}

/** A parser that refuses an empty argument, which is most often a shell variable that was never set. */
function filled(expected: string): (text: string) => string {
  return (text) => {
    if (text.trim() === '') throw new InvalidArgumentError(`Expected ${expected}, found nothing.`);
    return text;
  };
}

function number(flags: string, description: string, min: number, max: number): Option {
  const parse = expecting(`a whole number from ${min} to ${max}`, (text) => parseWhole(text, min, max));
  return new Option(flags, description).argParser(parse);
}

/** An option that takes one of `names`, in upper or lower case. */
function oneOf(flags: string, description: string, names: readonly string[]): Option {
  const parse = expecting(`one of ${names.join(', ')}`, (text) =>
    names.find((name) => name === idFrom(text)),
  );
  return new Option(flags, description).choices(names).argParser(parse);
}

/** Turns a name such as "Blood Moon" into its id. An id is returned as it is. */
function idFrom(name: string): string {
  return name.trim().toLowerCase().replace(/\s+/g, '-');
}

/** Parses the names in one `--twist`, and adds them to those of any earlier `--twist`. */
function parseTwists(text: string, earlier: readonly string[] = []): string[] {
  const names = text.split(',');
  const unknown = names.find((name) => !TWIST_IDS.includes(idFrom(name)));
  if (unknown === undefined) return [...earlier, ...names.map(idFrom)];
  const cause = unknown.trim() === '' ? 'A name is missing' : `No twist is called ${quote(unknown.trim())}`;
  throw new InvalidArgumentError(`${cause}. Expected any of ${TWIST_IDS.join(', ')}.`);
}

/** The pair of flags that turn a setting on or off for one run. */
function either(name: string, on: string, off: string): Option[] {
  return [new Option(`--${name}`, on), new Option(`--no-${name}`, off)];
}

/** The options behind each flag. Each command makes its own, since Commander keeps and changes what it is given. */
export const OPTIONS: Record<keyof Flags, () => Option[]> = {
  seed: () => [
    new Option('--seed <n>', 'the same seed and choices give the same game').argParser(
      expecting('a whole number', parseSeed),
    ),
  ],
  monsters: () => [number('--monsters <n>', 'how many monsters Monster Masher queues up', 0, MAX_MONSTERS)],
  config: () => [
    new Option('--config <file>', 'read this file in place of masher.config').argParser(
      filled("a file's name"),
    ),
  ],
  dice: () => [oneOf('--dice <name>', "the classics' generator", DICE_NAMES)],
  hero: () => [oneOf('--hero <name>', 'skip character select', HERO_IDS)],
  kit: () => [oneOf('--kit <name>', 'start the campaign with this kit, and its hero', KIT_IDS)],
  twist: () => [
    new Option('--twist <a,b,c>', 'a custom run with these twists (see: compendium twists)').argParser(
      parseTwists,
    ),
  ],
  difficulty: () => [
    number(
      '--difficulty <n>',
      `0 to ${MAX_DIFFICULTY}: each level adds a rule to the campaign`,
      0,
      MAX_DIFFICULTY,
    ),
  ],
  daily: () => [new Option('--daily', "the campaign or the puzzle on today's seed (by the UTC date)")],
  turns: () => [
    number(
      '--turns <n>',
      `a puzzle's length, ${PUZZLE_TURNS.min} to ${PUZZLE_TURNS.max} (default: suits your skill)`,
      PUZZLE_TURNS.min,
      PUZZLE_TURNS.max,
    ),
  ],
  lesson: () => [number('--lesson <n>', `play one of the ${LESSON_COUNT} lessons`, 1, LESSON_COUNT)],
  plain: () => [new Option('--plain', 'lines and numbered prompts, for screen readers and pipes')],
  brief: () =>
    either('brief', 'plain mode in few words: the threat, then what changed', 'plain mode says everything'),
  coach: () => either('coach', 'show what each choice is worth', 'start with the coach off'),
  ascii: () => either('ascii', 'draw with ASCII only', 'draw with Unicode, whatever the locale'),
  animation: () => either('animation', 'animate blows', 'show each outcome at once'),
  mouse: () => either('mouse', 'hover, click and scroll', 'leave the mouse to the terminal'),
  json: () => [new Option('--json', 'print a report as JSON, or play a game in JSON Lines')],
  from: () => [number('--from <n>', 'start the replay at this turn', 0, 1_000_000_000)],
  bot: () => [oneOf('--bot <name>', 'who plays (default: reader)', BOT_NAMES)],
  games: () => [number('--games <n>', 'how many games to play (default: 1000)', 1, 1_000_000_000)],
  workers: () => [number('--workers <n>', 'use at most this many threads (default: one per core)', 1, 256)],
  out: () => [new Option('--out <file>', 'write the page here (default: monster-masher.html)')],
};
