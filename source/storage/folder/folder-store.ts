import type { Discovered } from '../../records/discovered.ts';
import type { FeatIds } from '../../records/feats/index.ts';
import { errorCode } from '../../text/files.ts';
import { newId } from '../journal/ids.ts';
import type { Journal } from '../journal/reader.ts';
import type { Settings, StoredSettings } from '../settings.ts';
import type { Inventory, Listing, Need, Save, Store } from '../store.ts';
import { bestWins, mendLevels } from './best-levels.ts';
import { readDiscovered } from './discoveries.ts';
import { readFeats } from './feats.ts';
import { findGame } from './folders.ts';
import { latestUnfinished, readHistory, readLatestGames, readUnfinished } from './history.ts';
import { readInventory } from './inventory.ts';
import { Lock } from './lock.ts';
import { copiesOf, openGame } from './lookup.ts';
import { PuzzleShelves } from './puzzle-shelves.ts';
import { SaveFile } from './save-file.ts';
import { loadSettings, storeSettings } from './settings-file.ts';

/** A data folder, with a file for each game. It answers everything at once. */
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
      case 'history': {
        const history = readHistory(home);
        mendLevels(home, history.games);
        return history;
      }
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

  /** As `read`, but it is refused while the game is being played, and so is about to move on. */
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
      // A folder that cannot be written earns a warning at the first flush, and play goes on.
      if (errorCode(error) === undefined) throw error;
    }
    try {
      // Read only now: until the lock was ours, the game could still move on.
      const { file, journal } = openGame(this.place, id);
      save.adopt(file, journal.text);
      return { save, journal };
    } catch (error) {
      save.release();
      throw error;
    }
  }

  settings(): StoredSettings {
    return loadSettings(this.place);
  }

  changeSettings(change: Partial<Settings>): void {
    storeSettings(this.place, change);
  }
}
