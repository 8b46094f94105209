import { Game } from '../engine/game.ts';
import type { Setup } from '../engine/mode.ts';
import type { Recording } from '../engine/recording.ts';
import { Refusal } from '../engine/refusal.ts';
import { MODES } from '../modes/index.ts';
import { decode, errorCode, readBytes } from '../text/files.ts';
import { freshId } from './folders.ts';
import { OWN_SIZE_LIMIT } from './format.ts';
import { parseJournal, readJournal } from './journal-reader.ts';
import { entryLine, headerLine } from './journal-writer.ts';
import { Lock } from './lock.ts';
import { locateGame } from './lookup.ts';
import { SaveFile } from './save-file.ts';

function unfinishedGame(id: string, { setup, turns }: Recording): Game {
  const game = new Game(MODES[setup.mode], setup, turns);
  if (game.result) throw new Refusal(`game ${id} is over: watch it with "monster-masher replay ${id}"`);
  return game;
}

/** A game that saves itself. Each turn is on disk before anyone can see how it went. */
export class SavedGame {
  readonly id: string;
  readonly game: Game;
  /** Once the coach has been on, the game counts as coached. */
  coached = false;
  private readonly save: SaveFile;

  private constructor(id: string, game: Game, save: SaveFile) {
    this.id = id;
    this.game = game;
    this.save = save;
  }

  static begin(home: string, setup: Setup): SavedGame {
    const id = freshId(home);
    const saved = new SavedGame(id, new Game(MODES[setup.mode], setup), new SaveFile(home, id));
    saved.save.add(headerLine(id, saved.game) + entryLine(saved.game, false));
    // A look at character select is not yet a game worth keeping.
    if (!saved.game.view.uncommitted) saved.flush();
    return saved;
  }

  static resume(home: string, id: string): SavedGame {
    locateGame(home, id);
    const save = new SaveFile(home, id);
    try {
      save.lock.claim();
    } catch (error) {
      // A folder that cannot be written earns a warning below, and play goes on.
      if (errorCode(error) === undefined) throw error;
    }
    try {
      // Read only now: until the lock was ours, the game could still move on.
      const file = locateGame(home, id);
      const bytes = readBytes(file, OWN_SIZE_LIMIT);
      const journal = parseJournal(decode(bytes), file);
      const saved = new SavedGame(id, unfinishedGame(id, journal), save);
      saved.coached = journal.last.coached ?? false;
      save.adopt(file, bytes, journal.text);
      saved.flush();
      return saved;
    } catch (error) {
      save.lock.release();
      throw error;
    }
  }

  /** An unfinished game that will not be saved, for answers that come from a pipe. */
  static peek(home: string, id: string): Game {
    const file = locateGame(home, id);
    new Lock(home, id).refuseIfTaken();
    return unfinishedGame(id, readJournal(file, OWN_SIZE_LIMIT));
  }

  get warning(): string | undefined {
    return this.save.warning;
  }

  choose(choice: string): void {
    this.game.choose(choice);
    this.save.add(entryLine(this.game, this.coached));
    this.flush();
  }

  recording(): Recording {
    return parseJournal(this.save.text(), this.id);
  }

  /** Takes back a game in which nothing was committed. */
  withdraw(): void {
    this.save.erase();
    this.save.lock.release();
  }

  close(): void {
    if (this.warning) this.flush();
    this.save.lock.release();
  }

  private flush(): void {
    this.save.flush(this.game.result ? 'finished' : 'unfinished');
  }
}
