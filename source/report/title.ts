import { dailySeed } from '../clock.ts';
import type { RequestedOptions } from '../config/setup.ts';
import { at } from '../engine/lists.ts';
import { BASIC_LESSONS, HERO_IDS, LESSON_COUNT, type ModeId } from '../game-setup.ts';
import { LABELS } from '../modes/labels.ts';
import { DIFFICULTIES, dailyTwist, heroName, lessonName } from '../modes/start-options.ts';
import type { BestLevels } from '../records/best-levels.ts';
import { NO_PROGRESS, type PuzzleProgress } from '../records/puzzles.ts';
import type { Listing } from '../storage/store.ts';
import { dayLeftText } from './daily.ts';
import { unfinishedText } from './games.ts';
import { FIRST_RUN } from './lessons.ts';
import { dailyPuzzleText } from './puzzles.ts';

/** The pages under More. For a new row, the type checker asks for its component and its plain form. */
const PAGES = [
  { id: 'history', label: 'History', detail: 'Records, replays and reviews' },
  { id: 'compendium', label: 'Compendium', detail: 'Every hero, move, relic and monster' },
  { id: 'settings', label: 'Settings', detail: 'How the game looks, and the coach' },
  { id: 'feats', label: 'Feats', detail: 'Achievements, and the starting kits that they unlock' },
  { id: 'race', label: 'Race', detail: "Paste a friend's code, and race their ghost" },
  { id: 'custom', label: 'Custom run', detail: 'A campaign with twists that you pick' },
] as const;
/** The list of lessons is under Puzzles, and the other pages are under More. */
export type ListedPage = (typeof PAGES)[number]['id'] | 'lessons';

/** Where an entry leads. The full-screen title and the plain title both handle every destination. */
export type Destination =
  | { readonly to: 'game'; readonly mode: ModeId; readonly requested: RequestedOptions }
  | { readonly to: 'continue' | 'quit' | ListedPage };

/** The full-screen title shows each group as one row that opens a submenu. */
export const GROUPS = { puzzles: 'Puzzles', more: 'More' } as const;
export type GroupId = keyof typeof GROUPS;

export interface TitleEntry {
  readonly id: string;
  readonly label: string;
  readonly detail: string;
  readonly destination: Destination;
  /** A further line, of at most 78 columns, that is shown while the entry is selected. */
  readonly note?: string;
  /** True for the two games that follow their original specifications. */
  readonly classic?: boolean;
  readonly group?: GroupId;
  /** The letter that picks an entry which comes and goes. Such an entry takes no digit from the others on screen. */
  readonly letter?: string;
  /** For a daily, how much of its day is left. The detail says so too, but a narrow screen hides details. */
  readonly timeLeft?: string;
  /** True if the entry plays at the difficulty that is set on the title. */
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
  /** True if the player has won a campaign, and so needs no offer of the lessons. */
  readonly hasWon?: boolean;
}

/** A line for each difficulty, with the rule that it adds to the levels below it. */
export function ladderLines(): string[] {
  return DIFFICULTIES.map(({ name, text }, level) => `Difficulty ${level}, ${name}: ${text}`);
}

export function bestLevelsLine(bests: BestLevels): string {
  return `Highest difficulty won: ${HERO_IDS.map((id) => `${heroName(id)} ${bests[id] ?? 'none'}`).join(', ')}.`;
}

/** The detail of Continue: the game that is offered first, and how many more there are. Undefined if there is none. */
export function continueText({ games: [first, ...others], partial }: Listing): string | undefined {
  if (!first) return undefined;
  if (partial) return 'Pick one of your unfinished games';
  if (others.length === 0) return unfinishedText(first);
  return `${unfinishedText(first)}, or ${others.length} other ${others.length === 1 ? 'game' : 'games'}`;
}

/** The daily run is the same for everyone, so the level that is set on the title leaves it alone. Only `--difficulty` changes it. */
function dailyRun({ requested, now }: TitleFacts): TitleEntry {
  const twist = dailyTwist(dailySeed(now));
  const terms = requested.difficulty ? `Difficulty ${requested.difficulty}` : "Today's campaign";
  const timeLeft = dayLeftText(now);
  return {
    id: 'daily',
    label: 'Daily run',
    detail: `${terms}, ${timeLeft}${twist ? `: ${twist.name}` : ''}`,
    timeLeft,
    note: twist?.text,
    destination: { to: 'game', mode: 'campaign', requested: { ...requested, daily: true } },
  };
}

const CLASSIC_NOTE = 'This is one of the two classics, which keep their original rules.';

function newGame(mode: ModeId, facts: TitleFacts): TitleEntry {
  const { requested, difficulty } = facts;
  const entry = { id: mode, label: LABELS[mode].name, detail: LABELS[mode].pitch };
  if (mode !== 'campaign')
    return { ...entry, classic: true, note: CLASSIC_NOTE, destination: { to: 'game', mode, requested } };
  if (requested.daily) return { ...dailyRun(facts), id: entry.id, label: entry.label };
  return {
    ...entry,
    note: at(ladderLines(), difficulty),
    tunable: true,
    destination: { to: 'game', mode, requested: { ...requested, difficulty } },
  };
}

/** The id of the entry that offers a newcomer a lesson or a first run, above the rest of the title. */
export const OFFER = 'first-lesson';

function nextLessonText({ solved, lesson }: PuzzleProgress): string {
  return `${solved.size} of ${LESSON_COUNT} solved. Next: ${lessonName(lesson)}`;
}

export function knowsTheBasics({ solved, lesson }: PuzzleProgress): boolean {
  return lesson > BASIC_LESSONS || solved.size === LESSON_COUNT;
}

function newcomerOffer(progress: PuzzleProgress): TitleEntry {
  const { solved, lesson } = progress;
  if (knowsTheBasics(progress)) {
    const { mode, requested, detail } = FIRST_RUN;
    return {
      id: OFFER,
      label: 'First run',
      detail,
      letter: 'f',
      destination: { to: 'game', mode, requested },
    };
  }
  return {
    id: OFFER,
    label: 'Lessons',
    detail:
      solved.size > 0
        ? nextLessonText(progress)
        : `New here? Play the first ${BASIC_LESSONS} of ${LESSON_COUNT} one-minute lessons`,
    letter: 'l',
    destination: { to: 'game', mode: 'puzzle', requested: { lesson } },
  };
}

function puzzleEntries({
  puzzles: progress = NO_PROGRESS,
  requested: { seed },
  now,
}: TitleFacts): TitleEntry[] {
  const { length, solved } = progress;
  const puzzle = (requested: RequestedOptions): Destination => ({ to: 'game', mode: 'puzzle', requested });
  return [
    {
      id: 'puzzle',
      label: LABELS.puzzle.name,
      detail: LABELS.puzzle.pitch,
      note: seed ? undefined : `The next has ${length} turns. The length follows how you do.`,
      group: 'puzzles',
      destination: puzzle(seed ? { seed } : {}),
    },
    {
      id: 'daily-puzzle',
      label: 'Daily puzzle',
      detail: `One go a day, ${dayLeftText(now)}: ${dailyPuzzleText(progress)}`,
      group: 'puzzles',
      destination: puzzle({ daily: true }),
    },
    {
      id: 'lessons',
      label: 'Lessons',
      detail: solved.size < LESSON_COUNT ? nextLessonText(progress) : `All ${LESSON_COUNT} solved`,
      group: 'puzzles',
      destination: { to: 'lessons' },
    },
  ];
}

/**
 * Every entry of the title, in the plain title's order. Continue comes and goes, so it follows the three games,
 * which a player then always finds under 1, 2 and 3.
 */
export function titleEntries(facts: TitleFacts): TitleEntry[] {
  const { unfinished, puzzles, hasWon } = facts;
  const entries: (TitleEntry | false)[] = [
    ...(['campaign', 'masher', 'adventure'] as const).map((mode) => newGame(mode, facts)),
    // A player who tried another game first may still need the lessons.
    puzzles !== undefined &&
      (puzzles.newcomer || !(hasWon || knowsTheBasics(puzzles))) &&
      newcomerOffer(puzzles),
    unfinished !== undefined && {
      id: 'continue',
      label: 'Continue',
      detail: unfinished,
      letter: 'c',
      destination: { to: 'continue' },
    },
    dailyRun(facts),
    ...puzzleEntries(facts),
    ...PAGES.map((page): TitleEntry => ({ ...page, group: 'more', destination: { to: page.id } })),
    { id: 'quit', label: 'Quit', detail: '', group: 'more', destination: { to: 'quit' } },
  ];
  return entries.filter((entry) => entry !== false);
}
