import { dailySeed } from '../clock.ts';
import { type HeroId, LESSON_COUNT, type Setup } from '../game-setup.ts';
import { nameOf } from '../modes/campaign/content/catalog.ts';
import { findKit, isFirstKit } from '../modes/campaign/content/kits.ts';
import { heroName, MODES } from '../modes/index.ts';
import { furthestCopies } from '../records/copies.ts';
import { latestFirst } from '../records/latest-first.ts';
import type { Summary } from '../records/summary.ts';
import { type WinRecord, winRecords } from '../records/win-records.ts';
import { capitalised, counted, listed, percent, tabulate } from '../text/figures.ts';

const SEED_SHOWN = 12;

export function seedText(seed: string, most = SEED_SHOWN): string {
  return seed.length > most ? `${seed.slice(0, most - 3)}...` : seed;
}

/** All that it takes to play a game again. */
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

/** The same, for the corner of a game that may be practice. */
export function cornerText(setup: Setup, practice: boolean): string {
  return `${practice ? 'practice, ' : ''}${setupText(setup)}`;
}

export function twistsText(twists: readonly string[]): string {
  return listed(twists.map(nameOf));
}

/** Such as `Rogue (Puppeteer)`. A hero's first kit goes unsaid. */
export function heroText(hero: HeroId, id?: string | null): string {
  const kit = findKit(id ?? undefined);
  return kit && !isFirstKit(kit) ? `${heroName(hero)} (${kit.name})` : heroName(hero);
}

/** In the player's own time zone. */
export function localTime(iso: string): string {
  const time = new Date(iso);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 16)
    .replace('T', ' ');
}

export function gameName({ mode, hero }: Pick<Summary, 'mode' | 'hero'>): string {
  return hero ? `${MODES[mode].name}, ${heroName(hero)}` : MODES[mode].name;
}

export const GAME_COLUMNS: readonly string[] = ['Played', 'Mode', 'Hero', 'Result', 'Score', 'Notes'];

export function gameCells(game: Summary): string[] {
  const notes = [
    game.practice ? 'practice' : '',
    game.coached ? 'coached' : '',
    game.daily ? 'daily' : '',
    game.twists.length > 0 ? 'custom' : '',
    game.lesson ? `lesson ${game.lesson}` : '',
    game.difficulty ? `D${game.difficulty}` : '',
  ];
  const { played, mode, hero, result, score } = game;
  return [
    localTime(played),
    // The ids, since the full names are too wide for a row of 80.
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

/** Nothing for today's usual rules, whose records come first. */
function rulesHeading(record: WinRecord | undefined): string | undefined {
  if (!record) return undefined;
  const { mode, revision, twists } = record;
  const today = MODES[mode].revision;
  const custom = twists.length > 0 ? twistsText(twists) : undefined;
  if (revision === today) return custom && `With ${custom}:`;
  return `Under ${revision < today ? 'older' : 'newer'} rules (revision ${revision})${custom ? `, with ${custom}` : ''}:`;
}

/** A table, or sentences if they are to be `heard`. */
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
  const uncounted = records.reduce((left, record) => left - record.games, finished);
  const [columns = '', ...rows] = heard
    ? ['Records:', ...records.map(recordSentence)]
    : tabulate([RECORD_COLUMNS, ...records.map(recordCells)]);
  return [
    ...(rows.length > 0 ? [columns] : []),
    ...rows.flatMap((row, index) => {
      const heading = rulesHeading(records[index]);
      return heading && heading !== rulesHeading(records[index - 1]) ? [heading, row] : [row];
    }),
    ...(!heard && records.some(({ coached }) => coached.games) ? ['* includes a coached game'] : []),
    ...(uncounted > 0
      ? [`Not counted: ${counted(uncounted, 'game')} on a seed played before, or with nothing to fight.`]
      : []),
  ];
}

/** The day's first run is the one that counts, however it was started. */
export function dailyLine(games: readonly Summary[], now: Date): string {
  const seed = dailySeed(now);
  const runs = furthestCopies(games).filter(
    (game) => game.mode === 'campaign' && game.seed === seed && !game.practice && game.twists.length === 0,
  );
  const first = latestFirst(runs, ({ started }) => started, now).at(-1);
  const help = first?.coached ? ', with the coach' : '';
  const later = runs.length > 1 ? `; ${counted(runs.length - 1, 'later run')} not counted` : '';
  const story = first
    ? `${first.result}, best score ${first.score} in 1 run${help}${later}`
    : 'not played yet';
  return `Today's daily (seed ${seed}): ${story}`;
}
