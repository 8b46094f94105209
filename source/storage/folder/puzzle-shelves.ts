import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, Refusal } from '../../engine/refusal.ts';
import { latestFirst } from '../../records/latest-first.ts';
import { firstFinishes } from '../../records/puzzles.ts';
import type { Summary } from '../../records/summary.ts';
import type { Listing } from '../store.ts';
import { ALL_SHELVES, filesOn, idOf } from './folders.ts';
import { sizeKey } from './index-file.ts';
import { summarise } from './summaries.ts';

/** Ordinary puzzles are listed from the latest day backwards, until this many finished ones that count have been found. */
const RECENT = 12;

/** Lists the puzzles of a data folder. A daily puzzle needs the list at each move, so summaries are cached. */
export class PuzzleShelves {
  private readonly home: string;
  private readonly known = new Map<string, Summary | Refusal>();

  constructor(home: string) {
    this.home = home;
  }

  list(): Listing {
    const { home } = this;
    const games = [
      ...this.read([...filesOn(home, 'lessons'), ...filesOn(home, 'daily-puzzles')]),
      ...this.recent(),
    ];
    const partial = ALL_SHELVES.some((shelf) => shelf !== 'lessons' && existsSync(join(home, shelf)));
    return { games: latestFirst(games, ({ played }) => played, new Date()), problems: [], partial };
  }

  /**
   * The latest puzzles that are neither lessons nor dailies. An id starts with its day, so only the last days' files
   * need be opened.
   */
  private recent(): Summary[] {
    const byDay = new Map<string, string[]>();
    for (const file of filesOn(this.home, 'puzzles')) {
      const day = /^\d{6}/.exec(idOf(file) ?? '')?.[0] ?? '';
      byDay
        .set(day, byDay.get(day) ?? [])
        .get(day)
        ?.push(file);
    }
    const games: Summary[] = [];
    let counting = 0;
    for (const day of [...byDay.keys()].sort().reverse()) {
      if (counting >= RECENT) break;
      games.push(...this.read(byDay.get(day) ?? []));
      counting = firstFinishes(games).length;
    }
    return games;
  }

  /** Summarises puzzles' files. Unreadable files are skipped in silence, since the history names them. */
  private read(files: readonly string[]): Summary[] {
    return files.flatMap((file) => {
      const key = sizeKey(this.home, file);
      const game = this.known.get(key) ?? attempt(() => summarise(file, 'quick'));
      this.known.set(key, game);
      return game instanceof Refusal || game.mode !== 'puzzle' ? [] : game;
    });
  }
}
