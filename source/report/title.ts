import { dailySeed } from '../clock.ts';
import type { RequestedOptions } from '../config/setup.ts';
import { at } from '../engine/lists.ts';
import { HERO_IDS, LESSON_COUNT, type ModeId } from '../game-setup.ts';
import { runRules } from '../modes/campaign/content/catalog.ts';
import { DIFFICULTIES } from '../modes/campaign/content/difficulties.ts';
import { twistOf } from '../modes/campaign/run/rules.ts';
import { heroName, MODES } from '../modes/index.ts';
import { lessonOf } from '../modes/puzzle/lessons.ts';
import type { BestLevels } from '../records/best-levels.ts';
import { NO_PROGRESS, type PuzzleProgress } from '../records/puzzles.ts';
import { dailyPuzzleText } from './puzzles.ts';

/** The pages under More. For a new one, the type checker asks for its file and its plain lines. */
const PAGES = [
  { id: 'history', label: 'History', detail: 'Records, replays and reviews' },
  { id: 'compendium', label: 'Compendium', detail: 'Every hero, move, relic and monster' },
  { id: 'settings', label: 'Settings', detail: 'How the game looks, and the coach' },
  { id: 'feats', label: 'Feats', detail: 'Goals, the kits that they open, and best levels' },
  { id: 'race', label: 'Race', detail: "Paste a friend's code, and race their ghost" },
  { id: 'custom', label: 'Custom run', detail: 'A campaign with twists that you pick' },
] as const;
export type ListedPage = (typeof PAGES)[number]['id'];

/** Where an entry leads. The full title and the plain one each know the way to all of these. */
export type Destination =
  | { readonly to: 'game'; readonly mode: ModeId; readonly requested: RequestedOptions }
  | { readonly to: 'continue' | 'quit' | ListedPage };

/** The full title shows a group as one row that opens, and leaves out an empty one. */
export const GROUPS = { puzzles: 'Puzzles', more: 'More' } as const;
export type GroupId = keyof typeof GROUPS;

export interface TitleEntry {
  readonly id: string;
  readonly label: string;
  readonly detail: string;
  readonly destination: Destination;
  /** A line more, of at most 78 columns, for while it is selected. */
  readonly note?: string;
  readonly group?: GroupId;
  /** An entry that comes and goes stands above the rest with this letter, so that no digit moves. */
  readonly letter?: string;
  /** It plays at the difficulty that is set on the title. */
  readonly tunable?: boolean;
}

/** What the entries depend on. */
export interface TitleFacts {
  readonly requested: RequestedOptions;
  readonly now: Date;
  /** The level that is set on the title. */
  readonly difficulty: number;
  /** A few words on the game that can be continued, if there is one. */
  readonly unfinished?: string;
  readonly puzzles?: PuzzleProgress;
}

/** Each level keeps the rules of those below it. */
export function ladderLines(): string[] {
  return DIFFICULTIES.map(({ name, text }, level) => `Difficulty ${level}, ${name}: ${text}`);
}

export function bestLevelsLine(bests: BestLevels): string {
  return `Highest difficulty won: ${HERO_IDS.map((id) => `${heroName(id)} ${bests[id] ?? 'none'}`).join(', ')}.`;
}

/** It is the same for everyone, so only `--difficulty` changes its level, and never the title's. */
function dailyRun({ requested, now }: TitleFacts): TitleEntry {
  const twist = runRules.find(twistOf(dailySeed(now)) ?? '');
  const terms = requested.difficulty ? `at difficulty ${requested.difficulty}` : 'the same for everyone';
  return {
    id: 'daily',
    label: 'Daily run',
    detail: `Today's campaign, ${terms}${twist ? `: ${twist.name}` : ''}`,
    note: twist?.text,
    destination: { to: 'game', mode: 'campaign', requested: { ...requested, daily: true } },
  };
}

function newGame(mode: ModeId, facts: TitleFacts): TitleEntry {
  const { requested, difficulty } = facts;
  const entry = { id: mode, label: MODES[mode].name, detail: MODES[mode].pitch };
  if (mode !== 'campaign') return { ...entry, destination: { to: 'game', mode, requested } };
  if (requested.daily) return { ...dailyRun(facts), id: entry.id, label: entry.label };
  return {
    ...entry,
    note: at(ladderLines(), difficulty),
    tunable: true,
    destination: { to: 'game', mode, requested: { ...requested, difficulty } },
  };
}

/** For a newcomer the lessons also stand in front, where Continue will. */
export const OFFER = 'first-lesson';

function puzzleEntries(progress: PuzzleProgress, { seed }: RequestedOptions): TitleEntry[] {
  const { length, lesson, lessonsSolved, newcomer } = progress;
  const puzzle = (requested: RequestedOptions): Destination => ({ to: 'game', mode: 'puzzle', requested });
  const next = `${lessonsSolved} of ${LESSON_COUNT} solved. Next: ${lessonOf(lesson).name}`;
  const lessons = { id: 'lessons', label: 'Lessons', destination: puzzle({ lesson }) };
  return [
    {
      id: 'puzzle',
      label: MODES.puzzle.name,
      detail: MODES.puzzle.pitch,
      note: seed ? undefined : `The next has ${length} turns. The length follows how you do.`,
      group: 'puzzles',
      destination: puzzle(seed ? { seed } : {}),
    },
    {
      id: 'daily-puzzle',
      label: 'Daily puzzle',
      detail: `The same for everyone: ${dailyPuzzleText(progress)}`,
      group: 'puzzles',
      destination: puzzle({ daily: true }),
    },
    {
      ...lessons,
      detail:
        lessonsSolved < LESSON_COUNT ? next : `All ${LESSON_COUNT} solved. Play them again from the first`,
      group: 'puzzles',
    },
    ...(newcomer
      ? [
          {
            ...lessons,
            id: OFFER,
            detail:
              lessonsSolved > 0 ? next : `New here? Learn to fight in ${LESSON_COUNT} one-minute lessons`,
            letter: 'l',
          },
        ]
      : []),
  ];
}

/** All that the title offers, in the plain title's order, whose first four numbers never change. */
export function titleEntries(facts: TitleFacts): TitleEntry[] {
  const { unfinished, requested } = facts;
  const entries: (TitleEntry | false)[] = [
    ...(['campaign', 'masher', 'adventure'] as const).map((mode) => newGame(mode, facts)),
    unfinished !== undefined && {
      id: 'continue',
      label: 'Continue',
      detail: unfinished,
      letter: 'c',
      destination: { to: 'continue' },
    },
    dailyRun(facts),
    ...puzzleEntries(facts.puzzles ?? NO_PROGRESS, requested),
    ...PAGES.map((page): TitleEntry => ({ ...page, group: 'more', destination: { to: page.id } })),
    { id: 'quit', label: 'Quit', detail: '', group: 'more', destination: { to: 'quit' } },
  ];
  return entries.filter((entry) => entry !== false);
}
