import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, Refusal } from '../engine/refusal.ts';
import { HERO_IDS, type HeroId } from '../game-setup.ts';
import { MODES } from '../modes/index.ts';
import { filesOn, namesIn, SHELVES } from './folders.ts';
import { IndexFile, indexFolder, nameKey, sizeKey } from './index-file.ts';
import { type Summary, summarise } from './summary.ts';

/** A hero who has won nothing has no entry. */
export type BestLevels = Partial<Record<HeroId, number>>;

/** What each file's game won. */
const WINS = 'wins';
/** One file for each level won, and the listing that they were found in: a shortcut while that holds. */
const BESTS = 'bests';
const LISTING = 'listing';

/** Such as `rogue 3`. Empty for any game but a campaign that was won under today's rules, and not in practice. */
function winOf({ mode, revision, result, hero, difficulty, practice }: Summary): string {
  const counts = mode === 'campaign' && revision === MODES.campaign.revision && result === 'won';
  return counts && !practice ? `${hero} ${difficulty ?? 0}` : '';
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
function checkedLevels(home: string, bests: ReadonlyMap<string, string>): BestLevels | undefined {
  const levels: BestLevels = {};
  for (const hero of HERO_IDS) {
    const won = [...bests.keys()].filter((win) => win.startsWith(`${hero} `));
    if (won.length === 0) continue;
    const level = Math.max(...won.map((win) => Number(win.slice(hero.length))));
    const file = join(home, bests.get(`${hero} ${level}`) ?? '');
    if (attempt(() => winOf(summarise(file, 'quick'))) !== `${hero} ${level}`) return undefined;
    levels[hero] = level;
  }
  return levels;
}

/** The highest difficulty at which each hero has won the campaign, under today's rules. */
export function bestLevels(home: string): BestLevels {
  const listing = listingOf(home);
  if (listing === '') return {};
  const index = new IndexFile(home, BESTS);
  let bests = index.rows.get(LISTING) === listing ? index.rows : findBests(home, listing, 'trusted');
  let levels = checkedLevels(home, bests);
  if (!levels) {
    bests = findBests(home, listing, 'doubted');
    levels = checkedLevels(home, bests);
  }
  index.store(bests);
  return levels ?? {};
}

/** Corrects the index from a look at every file, which alone finds a finished game replaced by another. */
export function mendLevels(home: string, games: readonly Summary[]): void {
  if (!existsSync(indexFolder(home))) return;
  const changed = new IndexFile(home, WINS).store(new Map(games.map((game) => rowOf(home, game))));
  if (changed) new IndexFile(home, BESTS).store(new Map());
}
