import { Game } from '../engine/game.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Setup } from '../game-setup.ts';
import { MODES } from '../modes/index.ts';
import { commandName } from '../text/command-name.ts';
import { errorCode } from '../text/files.ts';
import { freshId, shelfOf } from './folders.ts';
import { type Journal, parseJournal } from './journal-reader.ts';
import { entryLine, headerLine } from './journal-writer.ts';
import { Lock } from './lock.ts';
import { copiesOf, openGame, type StoredGame } from './lookup.ts';
import { practiceText } from './practice.ts';
import { refuseNewer } from './revisions.ts';
import { SaveFile } from './save-file.ts';

/** Games with turns that are not on disk. They outlive their screens, so that leaving one loses nothing. */
const unsaved = new Set<SavedGame>();
process.on('exit', () => {
  for (const saved of [...unsaved]) saved.close();
});

function unfinishedGame(id: string, { file, journal: { setup, revision, last, turns } }: StoredGame): Game {
  const newer = refuseNewer(file, setup.mode, last.revision ?? revision);
  if (newer) throw newer;
  const game = new Game(MODES[setup.mode], setup, turns);
  if (game.result) throw new Refusal(`game ${id} is over: watch it with "${commandName()} replay ${id}"`);
  return game;
}

/** A game that saves itself. Each turn is on disk before anyone can see how it went. */
export class SavedGame {
  readonly id: string;
  readonly game: Game;
  /** Once the coach has been on, the game counts as coached. */
  coached = false;
  /** It was taken from a turn of another game. */
  practice = false;
  /** It is practice in which nothing has been chosen yet, and so has no file. */
  untried = false;
  private readonly save: SaveFile;
  /** Whether it is being played, and has a file that must be there when it is closed. */
  private open = false;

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

  /** A new game that is about to play a stored game's `turn` again. It is kept once a choice is made. */
  static practise(home: string, original: Journal, turn: number): SavedGame {
    const id = freshId(home);
    const text = practiceText(id, original, turn);
    const { setup, turns, last } = parseJournal(text, id);
    const saved = new SavedGame(id, new Game(MODES[setup.mode], setup, turns), new SaveFile(home, id));
    saved.coached = last.coached ?? false;
    saved.practice = true;
    saved.untried = true;
    saved.save.add(text);
    return saved;
  }

  static resume(home: string, id: string): SavedGame {
    const waiting = [...unsaved].find((saved) => saved.save.home === home && saved.id === id);
    if (waiting?.game.result) throw new Refusal(`game ${id} is over, though its end is not saved yet`);
    if (waiting) {
      waiting.flush();
      return waiting;
    }
    copiesOf(home, id);
    const save = new SaveFile(home, id);
    try {
      save.lock.claim();
    } catch (error) {
      // A folder that cannot be written earns a warning below, and play goes on.
      if (errorCode(error) === undefined) throw error;
    }
    try {
      // Read only now: until the lock was ours, the game could still move on.
      const stored = openGame(home, id);
      const saved = new SavedGame(id, unfinishedGame(id, stored), save);
      saved.coached = stored.journal.last.coached ?? false;
      saved.practice = stored.journal.practice;
      save.adopt(stored.file, stored.journal.text);
      saved.flush();
      return saved;
    } catch (error) {
      save.lock.release();
      throw error;
    }
  }

  /** An unfinished game that will not be saved, for answers that come from a pipe. */
  static peek(home: string, id: string): Game {
    new Lock(home, id).refuseIfTaken();
    return unfinishedGame(id, openGame(home, id));
  }

  /** Closes the games that could not be saved, which tries once more, and gives those that still are not. */
  static stillUnsaved(home: string): SavedGame[] {
    const games = [...unsaved].filter((saved) => saved.save.home === home);
    for (const saved of games) saved.close();
    return games.filter((saved) => saved.warning);
  }

  get warning(): string | undefined {
    return this.save.warning;
  }

  choose(choice: string): void {
    this.game.choose(choice);
    this.untried = false;
    this.save.add(entryLine(this.game, this.coached));
    this.flush();
  }

  recording(): Journal {
    return parseJournal(this.save.text(), this.id);
  }

  /** Takes back a game in which nothing was committed. */
  withdraw(): void {
    this.open = false;
    unsaved.delete(this);
    this.save.erase();
    this.save.lock.release();
  }

  close(): void {
    if (this.open || unsaved.has(this)) this.flush();
    this.open = false;
    this.save.lock.release();
  }

  private flush(): void {
    this.save.flush(shelfOf(this.game.setup, this.game.result));
    this.open = true;
    if (this.warning) unsaved.add(this);
    else unsaved.delete(this);
  }
}
