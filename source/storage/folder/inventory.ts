import { existsSync } from 'node:fs';
import { groupBy } from '../../engine/lists.ts';
import type { Summary } from '../../records/summary.ts';
import { OWN_SIZE_LIMIT } from '../journal/format.ts';
import type { Journal } from '../journal/reader.ts';
import type { Inventory, InventoryGame } from '../store.ts';
import { allFiles, idOf } from './folders.ts';
import { readGamesAndForks } from './history.ts';
import { openFurthest, openGame } from './lookup.ts';
import { readJournal } from './reading.ts';
import { sizeOf } from './summaries.ts';

function entryFor(summary: Summary, read: () => Journal): InventoryGame {
  return { summary, size: sizeOf(summary.file) ?? 0, read };
}

/** The folders are listed once for all the games, so reading every game takes time in step with their number. */
export function readInventory(home: string): Inventory {
  const { games, forks, problems } = readGamesAndForks(home);
  const forkFiles = new Set(forks.map(({ file }) => file));
  const filesById = groupBy(
    allFiles(home).filter((file) => !forkFiles.has(file)),
    idOf,
  );
  function read(id: string): Journal {
    const files = filesById.get(id);
    // A game that has been finished since the listing has moved to another folder.
    return (files?.every((file) => existsSync(file)) ? openFurthest(files) : openGame(home, id)).journal;
  }
  const listed = games.toReversed().map((game) => entryFor(game, () => read(game.id)));
  const hidden = forks.map((fork) => ({
    ...entryFor(fork, () => readJournal(fork.file, OWN_SIZE_LIMIT)),
    hidden: true,
  }));
  // An import gives an id to the first game that has it, so the forks come last.
  return { games: [...listed, ...hidden], problems };
}
