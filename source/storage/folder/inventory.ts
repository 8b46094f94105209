import { existsSync } from 'node:fs';
import type { Journal } from '../journal/reader.ts';
import type { Inventory } from '../store.ts';
import { allFiles, idOf } from './folders.ts';
import { readHistory } from './history.ts';
import { openFurthest, openGame } from './lookup.ts';
import { sizeOf } from './summaries.ts';

/** The folders are listed once for all the games, so reading every game takes time in step with their number. */
export function readInventory(home: string): Inventory {
  const { games, problems } = readHistory(home);
  const filesById = new Map<string | undefined, string[]>();
  for (const file of allFiles(home)) {
    const id = idOf(file);
    filesById.set(id, [...(filesById.get(id) ?? []), file]);
  }
  function read(id: string): Journal {
    const files = filesById.get(id);
    // A game that has been finished since the listing has moved to another folder.
    return (files?.every((file) => existsSync(file)) ? openFurthest(files) : openGame(home, id)).journal;
  }
  return {
    games: games.toReversed().map((summary) => ({
      summary,
      size: sizeOf(summary.file) ?? 0,
      read: () => read(summary.id),
    })),
    problems,
  };
}
