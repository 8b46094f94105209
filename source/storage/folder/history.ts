import { at, groupBy } from '../../engine/lists.ts';
import { attempt, Refusal } from '../../engine/refusal.ts';
import { withMarksOf } from '../../records/copies.ts';
import { latestFirst } from '../../records/latest-first.ts';
import type { Summary } from '../../records/summary.ts';
import { gamesToContinue } from '../../records/unfinished.ts';
import { refuseFile } from '../../text/outside.ts';
import { OWN_SIZE_LIMIT } from '../journal/format.ts';
import { refuseNewer } from '../journal/newer.ts';
import type { Listing } from '../store.ts';
import { furthestFirst, isPartOf } from './copies.ts';
import { allFiles, filesOn, gameFile, idOf } from './folders.ts';
import { withLines } from './reading.ts';
import { sizeOf, summarise } from './summaries.ts';

interface Unfinished {
  readonly game?: Summary;
  /** A line for each file that was passed over in the search for the game. */
  readonly problems: readonly string[];
}

/** Checking every turn is slow, so the history does it only for the latest games, up to this many bytes. */
const WHOLE_BYTES = 1 << 20;
/** A game with more monsters than this is slow to check, though its file is small. */
const WHOLE_MONSTERS = 10_000;
/** With more unfinished games than this, the title offers Continue without reading them all to find the latest. */
const TITLE_PATIENCE = 50;

function look(file: string, how: 'quick' | 'thorough', problems: string[]): Summary[] {
  const summary = attempt(() => summarise(file, how));
  if (!(summary instanceof Refusal)) return [summary];
  problems.push(summary.message);
  return [];
}

/** Summarises files, the latest first, and notes those that cannot be read. */
function summaries(files: readonly string[], wholeBytes: number, problems: string[]): Summary[] {
  const games = files.flatMap((file) => look(file, 'quick', problems));
  let allowance = wholeBytes;
  return latestFirst(games, ({ played }) => played, new Date()).flatMap((game) => {
    if (allowance <= 0 || (game.monsters ?? 0) > WHOLE_MONSTERS) return [game];
    const size = sizeOf(game.file) ?? 0;
    if (size > wholeBytes) return [game];
    allowance -= size;
    return look(game.file, 'thorough', problems);
  });
}

/** The copy of each id that has gone furthest, with the marks of the others, in the order given. */
function leaders(copies: readonly Summary[]): Summary[] {
  const byId = groupBy(copies, ({ id }) => id);
  return copies.flatMap((copy) => {
    const rivals = byId.get(copy.id) ?? [];
    return furthestFirst(rivals)[0] === copy ? [withMarksOf(rivals, copy)] : [];
  });
}

/** Given the files of one id, returns those that are not the furthest and yet have turns that it lacks. */
function forksAmong(copies: readonly Summary[]): Summary[] {
  const distinct: Summary[] = [];
  for (const copy of furthestFirst(copies)) {
    const holdsCopy = ({ file }: Summary): boolean =>
      attempt(() => withLines(file, OWN_SIZE_LIMIT, (lines) => isPartOf(copy.file, lines))) === true;
    if (!distinct.some(holdsCopy)) distinct.push(copy);
  }
  return distinct.slice(1);
}

/** Lists the furthest file of each id as a game. `forks` are the other files that hold turns of their own. */
export function readGamesAndForks(home: string): Listing & { readonly forks: readonly Summary[] } {
  const problems: string[] = [];
  const copies = summaries(allFiles(home, problems), WHOLE_BYTES, problems);
  const forks = [...groupBy(copies, ({ id }) => id).values()].flatMap(forksAmong);
  return { games: leaders(copies), forks, problems };
}

/** Lists each game once. The problems name each file that cannot be read, or holds turns that no listed game has. */
export function readHistory(home: string): Listing {
  const { games, forks, problems } = readGamesAndForks(home);
  const unlisted = forks.map(
    ({ id, file }) =>
      refuseFile(file, `is a copy of ${id} with turns of its own: rename it to list it too`).message,
  );
  return { games, problems: [...problems, ...unlisted] };
}

/** The games that can be played on, in the order that Continue offers them. */
function playable(copies: readonly Summary[], problems: string[]): Summary[] {
  return gamesToContinue(leaders(copies)).filter((game) => {
    if (game.mode === 'puzzle') return false;
    const newer = refuseNewer(game.file, game.mode, game.revision);
    if (newer) problems.push(newer.message);
    return !newer;
  });
}

/** The games in `files` that can be played on. The files must include every copy of their games. */
function playableAmong(files: readonly string[], problems: string[]): Summary[] {
  return playable(summaries(files, 0, problems), problems);
}

/** The first playable game in `files`. Every turn of it is checked, and a damaged game is passed over for the next. */
function latestSound(files: readonly string[], problems: string[]): Summary | undefined {
  // A copy that went further must not hide the others if it is damaged, so every turn of a copy is checked.
  const hasCopies = new Set(files.map(idOf)).size < files.length;
  let copies = summaries(files, hasCopies ? WHOLE_BYTES : 0, problems);
  for (;;) {
    const [game] = playable(copies, problems);
    if (!game || look(game.file, 'thorough', problems).length > 0) return game;
    copies = copies.filter(({ file }) => file !== game.file);
  }
}

/** The files among `all` that are `chosen`, or are copies of one that is. */
function withCopies(chosen: readonly string[], all: readonly string[]): string[] {
  const ids = new Set(chosen.map((file) => idOf(file) ?? file));
  return all.filter((file) => ids.has(idOf(file) ?? file));
}

/** The game that `continue` opens. A file in `finished/` that has lost its last turns is unfinished too. */
export function latestUnfinished(home: string): Unfinished {
  const problems: string[] = [];
  const unfinished = filesOn(home, 'unfinished', problems);
  const all = [...unfinished, ...filesOn(home, 'finished', problems)];
  const likely = new Set(withCopies(unfinished, all));
  const game =
    latestSound([...likely], problems) ??
    latestSound(
      all.filter((file) => !likely.has(file)),
      problems,
    );
  return { game, problems: [...new Set(problems)] };
}

/** Every game that can be played on, judged by the first and last lines of its file. */
export function readUnfinished(home: string): Listing {
  const problems: string[] = [];
  const unfinished = filesOn(home, 'unfinished', problems);
  const all = unfinished.length > 0 ? [...unfinished, ...filesOn(home, 'finished')] : [];
  return { games: playableAmong(withCopies(unfinished, all), problems), problems };
}

/** The games for the title to offer. Only a few files are opened, however many games there are. */
export function readLatestGames(home: string): Listing {
  const unfinished = filesOn(home, 'unfinished');
  if (unfinished.length > TITLE_PATIENCE) {
    // The title needs just one playable game to offer Continue, and nearly any file here is one.
    const [game] = look(at(unfinished, -1), 'quick', []);
    const games = game ? playableAmong([game.file, gameFile(home, 'finished', game.id)], []) : [];
    if (games.length > 0) return { games, problems: [], partial: true };
  }
  return readUnfinished(home);
}
