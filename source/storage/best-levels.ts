import { HERO_IDS, type HeroId } from '../engine/mode.ts';
import { attempt, Refusal } from '../engine/refusal.ts';
import { MODES } from '../modes/index.ts';
import { allFiles } from './folders.ts';
import { IndexFile, nameKey, sizeKey } from './index-file.ts';
import { type Summary, summarise } from './summary.ts';

/** A hero who has won nothing has no entry. */
export type BestLevels = Partial<Record<HeroId, number>>;

const INDEX = 'levels';

/** Such as `rogue 3`. Empty for any game but a campaign that was won under today's rules. */
function winOf({ mode, revision, result, hero, difficulty }: Summary): string {
  const counts = mode === 'campaign' && revision === MODES.campaign.revision && result === 'won';
  return counts ? `${hero} ${difficulty ?? 0}` : '';
}

/** A finished game never grows, so its name is enough. Asking for 10,000 sizes would slow the title. */
function rowOf(home: string, game: Summary): [key: string, win: string] {
  return [(game.result === 'unfinished' ? sizeKey : nameKey)(home, game.file), winOf(game)];
}

/** Undefined if the index claims a best that the game's own file does not bear out. */
function levelsFrom(
  home: string,
  index: IndexFile,
  trusted: ReadonlyMap<string, string>,
): BestLevels | undefined {
  const rows = new Map<string, string>();
  const witnesses = new Map<string, string>();
  for (const file of allFiles(home)) {
    let key = nameKey(home, file);
    if (!trusted.has(key)) key = sizeKey(home, file);
    let win = trusted.get(key);
    if (win === undefined) {
      const game = attempt(() => summarise(file, 'quick'));
      if (game instanceof Refusal) continue;
      [key, win] = rowOf(home, game);
    }
    rows.set(key, win);
    if (win !== '') witnesses.set(win, file);
  }

  const levels: BestLevels = {};
  for (const [win, file] of witnesses) {
    if (trusted.size > 0 && attempt(() => winOf(summarise(file, 'quick'))) !== win) return undefined;
    const [name, level] = win.split(' ');
    const hero = HERO_IDS.find((id) => id === name);
    if (hero) levels[hero] = Math.max(levels[hero] ?? 0, Number(level));
  }
  index.store(rows);
  return levels;
}

/** The highest difficulty at which each hero has won the campaign, under today's rules. */
export function bestLevels(home: string): BestLevels {
  const index = new IndexFile(home, INDEX);
  return levelsFrom(home, index, index.rows) ?? levelsFrom(home, index, new Map()) ?? {};
}

/** Corrects the index from a look at every file, which alone finds a finished game replaced by another. */
export function mendLevels(home: string, games: readonly Summary[]): void {
  const index = new IndexFile(home, INDEX);
  if (index.rows.size > 0) index.store(new Map(games.map((game) => rowOf(home, game))));
}
