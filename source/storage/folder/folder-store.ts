import type { Discovered } from '../../records/discovered.ts';
import type { FeatIds } from '../../records/feats/index.ts';
import { errorCode } from '../../text/files.ts';
import { newId } from '../journal/ids.ts';
import type { Journal } from '../journal/reader.ts';
import type { Settings, StoredSettings } from '../settings.ts';
import type { Inventory, Listing, Need, Save, Store } from '../store.ts';
import { bestWins } from './best-levels.ts';
import { readDiscovered } from './discoveries.ts';
import { readFeats } from './feats.ts';
import { findGame } from './folders.ts';
import { leaveHelpNote } from './help-notes.ts';
import { latestUnfinished, readHistory, readLatestGames, readUnfinished } from './history.ts';
import { readInventory } from './inventory.ts';
import { Lock } from './lock.ts';
import { copiesOf, openGame } from './lookup.ts';
import { PuzzleShelves } from './puzzle-shelves.ts';
import { SaveFile } from './save-file.ts';
import { loadSettings, storeSettings } from './settings-file.ts';

/** The store for a data folder, which has a file for each game. No method returns a promise. */
export class FolderStore implements Store {
  readonly place: string;
  private readonly puzzles: PuzzleShelves;

  constructor(home: string) {
    this.place = home;
    this.puzzles = new PuzzleShelves(home);
  }

  list(need: Need): Listing {
    const home = this.place;
    switch (need) {
      case 'history':
        return readHistory(home);
      case 'unfinished':
        return readUnfinished(home);
      case 'title':
        return readLatestGames(home);
      case 'continue': {
        const { game, problems } = latestUnfinished(home);
        return { games: game ? [game] : [], problems };
      }
      case 'puzzles':
        return this.puzzles.list();
      case 'best-levels':
        return { games: bestWins(home), problems: [] };
    }
  }

  inventory(): Inventory {
    return readInventory(this.place);
  }

  discovered(): Discovered {
    return readDiscovered(this.place);
  }

  feats(without?: string): FeatIds {
    return readFeats(this.place, without);
  }

  read(id: string): Journal {
    return openGame(this.place, id).journal;
  }

  /** Works like `read`, but refuses a game that is open in another process, since its file is about to change. */
  readAtRest(id: string): Journal {
    new Lock(this.place, id).refuseIfTaken();
    return this.read(id);
  }

  create(now: Date, wanted?: string): Save {
    return new SaveFile(
      this.place,
      newId(now, (id) => findGame(this.place, id) !== undefined, wanted),
    );
  }

  claim(id: string): { readonly save: Save; readonly journal: Journal } {
    copiesOf(this.place, id);
    const save = new SaveFile(this.place, id);
    try {
      save.lock.claim();
    } catch (error) {
      // If the folder cannot be written, play goes on, and the first flush gives the warning.
      if (errorCode(error) === undefined) throw error;
    }
    try {
      // The game is read after the lock is taken, since another process could add a turn until then.
      const { file, journal } = openGame(this.place, id);
      save.adopt(file, journal.text);
      return { save, journal };
    } catch (error) {
      save.release();
      throw error;
    }
  }

  leaveHelpNote(id: string): void {
    leaveHelpNote(this.place, id);
  }

  settings(): StoredSettings {
    return loadSettings(this.place);
  }

  changeSettings(change: Partial<Settings>): void {
    storeSettings(this.place, change);
  }
}
