import { attempt, Refusal } from '../../engine/refusal.ts';
import { setsLevel } from '../../records/best-levels.ts';
import type { Summary } from '../../records/summary.ts';
import { SHELVES } from './folders.ts';
import { summarise } from './summaries.ts';
import { findTags, type Topic } from './tags.ts';

/** A win that counts towards a best level has one index tag, made of its kit and its difficulty, such as `cutthroat:3`. */
function winTags(game: Summary): string[] {
  return setsLevel(game) && game.kit ? [`${game.kit}:${game.difficulty ?? 0}`] : [];
}

const WINS: Topic = {
  column: 'wins',
  shelves: SHELVES,
  tagsOf: (file) => winTags(summarise(file, 'quick')),
};

/**
 * Opens each kit's highest win. Returns undefined if a file does not hold the win that its tag names, which means
 * that the index is stale.
 */
function openBests(filesByTag: ReadonlyMap<string, string>): Summary[] | undefined {
  const bests = new Map<string, { readonly level: number; readonly tag: string; readonly file: string }>();
  for (const [tag, file] of filesByTag) {
    const [kit = '', difficulty] = tag.split(':');
    const level = Number(difficulty);
    if (level >= (bests.get(kit)?.level ?? 0)) bests.set(kit, { level, tag, file });
  }
  const games: Summary[] = [];
  for (const { tag, file } of bests.values()) {
    const game = attempt(() => summarise(file, 'quick'));
    if (game instanceof Refusal || !winTags(game).includes(tag)) return undefined;
    games.push(game);
  }
  return games;
}

/** For each kit, a game that sets its best level. */
export function bestWins(home: string): Summary[] {
  return openBests(findTags(home, WINS)) ?? openBests(findTags(home, WINS, { afresh: true })) ?? [];
}
