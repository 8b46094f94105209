import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, Refusal } from '../../engine/refusal.ts';
import { KIT_IDS } from '../../modes/campaign/content/kits.ts';
import { setsLevel } from '../../records/best-levels.ts';
import type { Summary } from '../../records/summary.ts';
import { filesOn, namesIn, SHELVES } from './folders.ts';
import { IndexFile, indexFolder, nameKey, sizeKey } from './index-file.ts';
import { summarise } from './summaries.ts';

/** What each file's game won. */
const WINS = 'wins';
/** One file for each level won, and the listing that they were found in: a shortcut while that holds. */
const BESTS = 'bests';
const LISTING = 'listing';

/** Such as `cutthroat 3`, or empty. */
function winOf(game: Summary): string {
  return setsLevel(game) ? `${game.kit} ${game.difficulty ?? 0}` : '';
}

/** A finished game never grows, so its name is enough. Asking for 10,000 sizes would slow the title. */
function rowOf(home: string, game: Summary): [key: string, win: string] {
  return [(game.result === 'unfinished' ? sizeKey : nameKey)(home, game.file), winOf(game)];
}

/** Changes when a game comes, goes or is played on. */
function listingOf(home: string): string {
  const finished = attempt(() => namesIn(join(home, 'finished')));
  const unfinished = filesOn(home, 'unfinished').map((file) => sizeKey(home, file));
  return unfinished.concat(finished instanceof Refusal ? [] : finished).join('|');
}

/** Goes through every file, and opens those of which the index knows nothing, or all if it is in doubt. */
function findBests(home: string, listing: string, index: 'trusted' | 'doubted'): Map<string, string> {
  const wins = new IndexFile(home, WINS);
  const known = index === 'trusted' ? wins.rows : new Map<string, string>();
  const rows = new Map<string, string>();
  const bests = new Map([[LISTING, listing]]);
  for (const shelf of SHELVES) {
    for (const file of filesOn(home, shelf)) {
      const name = nameKey(home, file);
      let key = known.has(name) ? name : sizeKey(home, file);
      let win = known.get(key);
      if (win === undefined) {
        const game = attempt(() => summarise(file, 'quick'));
        if (!(game instanceof Refusal)) [key, win] = rowOf(home, game);
      }
      if (win !== undefined) rows.set(key, win);
      if (win) bests.set(win, name);
      // The rest of this file may yet arrive, and the listing would not show it.
      if (shelf === 'finished' && key !== name) bests.delete(LISTING);
    }
  }
  wins.store(rows);
  return bests;
}

/** Undefined if a best is not borne out by the game's own file. */
function checkedWins(home: string, bests: ReadonlyMap<string, string>): Summary[] | undefined {
  const games: Summary[] = [];
  for (const kit of KIT_IDS) {
    const won = [...bests.keys()].filter((win) => win.startsWith(`${kit} `));
    if (won.length === 0) continue;
    const level = Math.max(...won.map((win) => Number(win.slice(kit.length))));
    const file = join(home, bests.get(`${kit} ${level}`) ?? '');
    const game = attempt(() => summarise(file, 'quick'));
    if (game instanceof Refusal || winOf(game) !== `${kit} ${level}`) return undefined;
    games.push(game);
  }
  return games;
}

/** For each kit, a game that sets its best level. */
export function bestWins(home: string): Summary[] {
  const listing = listingOf(home);
  if (listing === '') return [];
  const index = new IndexFile(home, BESTS);
  let bests = index.rows.get(LISTING) === listing ? index.rows : findBests(home, listing, 'trusted');
  let games = checkedWins(home, bests);
  if (!games) {
    bests = findBests(home, listing, 'doubted');
    games = checkedWins(home, bests);
  }
  index.store(bests);
  return games ?? [];
}

/** Corrects the index from a look at every file, which alone finds a finished game replaced by another. */
export function mendLevels(home: string, games: readonly Summary[]): void {
  if (!existsSync(indexFolder(home))) return;
  const changed = new IndexFile(home, WINS).store(
    new Map(games.filter(({ mode }) => mode !== 'puzzle').map((game) => rowOf(home, game))),
  );
  if (changed) new IndexFile(home, BESTS).store(new Map());
}
