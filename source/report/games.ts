import { dequal } from 'dequal';
import { dailySeed } from '../clock.ts';
import { at } from '../engine/lists.ts';
import { type HeroId, LESSON_COUNT, type Setup } from '../game-setup.ts';
import { LABELS } from '../modes/labels.ts';
import { findKit, heroName, twistName } from '../modes/start-options.ts';
import { furthestCopies } from '../records/copies.ts';
import { goesAtRun, isRunOf } from '../records/daily-run.ts';
import type { Summary } from '../records/summary.ts';
import { type WinRecord, winRecords } from '../records/win-records.ts';
import { capitalised, counted, listed, percent, tabulate } from '../text/figures.ts';

const SEED_SHOWN = 12;

export function seedText(seed: string, most = SEED_SHOWN): string {
  return seed.length > most ? `${seed.slice(0, most - 3)}...` : seed;
}

/** The seed and the options that would start the same game again. */
export function setupText({ seed, dice, difficulty, daily, lesson, twists }: Setup): string {
  if (lesson) return `lesson ${lesson} of ${LESSON_COUNT}`;
  const marks = [
    daily ? 'daily' : '',
    twists?.length ? 'custom' : '',
    difficulty ? `difficulty ${difficulty}` : '',
    dice === 'seedrandom' ? '' : `${dice} dice`,
    `seed ${seedText(seed, 2 * SEED_SHOWN)}`,
  ];
  return marks.filter(Boolean).join(', ');
}

/** The setup as a screen's corner shows it, with a mark if the game is practice. */
export function cornerText(setup: Setup, practice: boolean): string {
  return `${practice ? 'practice, ' : ''}${setupText(setup)}`;
}

export function twistsText(twists: readonly string[]): string {
  return listed(twists.map(twistName));
}

/** A hero with their kit, such as `Rogue (Puppeteer)`. A hero's first kit is not named. */
export function heroText(hero: HeroId, id?: string | null): string {
  const kit = findKit(id ?? undefined);
  return kit && !kit.first ? `${heroName(hero)} (${kit.name})` : heroName(hero);
}

/** A moment in the player's own time zone, as a date such as `2026-03-14` and a time such as `09:26`. */
export function localMoment(iso: string): { readonly date: string; readonly time: string } {
  const moment = new Date(iso);
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString();
  return { date: local.slice(0, 10), time: local.slice(11, 16) };
}

export function localTime(iso: string): string {
  const { date, time } = localMoment(iso);
  return `${date} ${time}`;
}

export function gameName({ mode, hero }: Pick<Summary, 'mode' | 'hero'>): string {
  return hero ? `${LABELS[mode].name}, ${heroName(hero)}` : LABELS[mode].name;
}

/** The marks that a game can have, in the order that they are told. */
export function marksOf(game: Summary): string[] {
  return (['practice', 'race', 'coached', 'daily'] as const).filter((mark) => game[mark]);
}

/** An unfinished game as Continue names it, such as `Campaign, Rogue: Floor 3 (race)`. */
export function unfinishedText(game: Summary): string {
  const marks = marksOf({ ...game, coached: false });
  return `${gameName(game)}: ${game.place}${marks.length > 0 ? ` (${marks.join(', ')})` : ''}`;
}

export const GAME_COLUMNS: readonly string[] = ['Played', 'Mode', 'Hero', 'Result', 'Score', 'Notes'];

export function gameCells(game: Summary): string[] {
  const notes = [
    ...marksOf(game),
    game.twists.length > 0 ? 'custom' : '',
    game.lesson ? `lesson ${game.lesson}` : '',
    game.difficulty ? `D${game.difficulty}` : '',
  ];
  const { played, mode, hero, result, score } = game;
  return [
    localTime(played),
    // The mode and the hero go by their ids, since their full names are too wide for 80 columns.
    capitalised(mode),
    capitalised(hero ?? '-'),
    result,
    `${score}`,
    notes.filter(Boolean).join(' '),
  ];
}

const RECORD_COLUMNS: readonly string[] = ['Game', 'Difficulty', 'Won', 'Rate', 'Best', 'Streak'];

function recordCells(record: WinRecord): string[] {
  const mark = (figure: keyof WinRecord['coached']): string => (record.coached[figure] ? '*' : '');
  return [
    gameName(record),
    `${record.difficulty ?? '-'}`,
    `${record.wins}/${record.games}${mark('games')}`,
    percent(record.wins / record.games, 0),
    `${record.bestScore}${mark('bestScore')}`,
    `${record.streak}${mark('streak')} (best ${record.bestStreak}${mark('bestStreak')})`,
  ];
}

function recordSentence(record: WinRecord): string {
  const { difficulty, wins, games, bestScore, streak, bestStreak, coached } = record;
  const level = difficulty === null ? '' : `, difficulty ${difficulty}`;
  const help = coached.games ? ', some with the coach' : '';
  return `${gameName(record)}${level}: won ${wins} of ${games}${help}. Best score ${bestScore}, streak ${streak}, best streak ${bestStreak}.`;
}

/** The rules that a record was set under. Records under the same rules share a heading. */
interface Rules {
  readonly twists: readonly string[];
  /** Undefined for today's revision. */
  readonly other?: { readonly revision: number; readonly age: 'older' | 'newer' };
}

function rulesOf({ mode, revision, twists }: WinRecord): Rules {
  const today = LABELS[mode].revision;
  return revision === today
    ? { twists }
    : { twists, other: { revision, age: revision < today ? 'older' : 'newer' } };
}

/** The heading over the records of older rules or of custom runs. Today's usual rules come first, and have none. */
function rulesHeading({ twists, other }: Rules): string | undefined {
  const custom = twists.length > 0 ? twistsText(twists) : undefined;
  if (!other) return custom && `With ${custom}:`;
  return `Under ${other.age} rules (revision ${other.revision})${custom ? `, with ${custom}` : ''}:`;
}

/** The player's win records as a table, or as sentences if they are to be `heard` through a screen reader. */
export function recordLines(games: readonly Summary[], now: Date, heard = false): string[] {
  const finished = furthestCopies(games).filter(
    ({ mode, result, practice }) => mode !== 'puzzle' && result !== 'unfinished' && !practice,
  ).length;
  if (finished === 0) {
    const others = [
      games.some(({ practice }) => practice) && 'practice',
      games.some(({ mode }) => mode === 'puzzle') && 'puzzles',
    ].filter(Boolean);
    return [`No game has been finished yet${others.length > 0 ? `, ${others.join(' and ')} aside` : ''}.`];
  }
  const records = winRecords(games, now);
  const rules = records.map(rulesOf);
  const uncounted = records.reduce((left, record) => left - record.games, finished);
  const [columns = '', ...rows] = heard
    ? ['Records:', ...records.map(recordSentence)]
    : tabulate([RECORD_COLUMNS, ...records.map(recordCells)]);
  return [
    ...(rows.length > 0 ? [columns] : []),
    ...rows.flatMap((row, index) => {
      const heading = rulesHeading(at(rules, index));
      return heading && !dequal(rules[index], rules[index - 1]) ? [heading, row] : [row];
    }),
    ...(!heard && records.some(({ coached }) => coached.games) ? ['* includes a coached game'] : []),
    ...(uncounted > 0
      ? [`Not counted: ${counted(uncounted, 'game')} on a seed played before, or with nothing to fight.`]
      : []),
  ];
}

/** How today's daily run went. The first go is the one that counts, even if it was started by its seed. */
export function dailyLine(games: readonly Summary[], now: Date): string {
  const seed = dailySeed(now);
  const [first] = goesAtRun(games, seed, now);
  const others = furthestCopies(games).filter(
    (game) => isRunOf(seed, game) && game.turns > 0 && game !== first,
  );
  const help = first?.coached ? ', with the coach' : '';
  const later = others.length > 0 ? `; ${counted(others.length, 'later run')} not counted` : '';
  const story = first
    ? `${first.result}, best score ${first.score} in 1 run${help}${later}`
    : 'not played yet';
  return `Today's daily (seed ${seed}): ${story}`;
}
