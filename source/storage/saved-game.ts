import { dailySeed } from '../clock.ts';
import { Game, linesOf } from '../engine/game.ts';
import { attempt, Refusal } from '../engine/refusal.ts';
import { attemptSoon, type Soon, whenReady } from '../engine/soon.ts';
import type { Setup } from '../game-setup.ts';
import { MODES } from '../modes/index.ts';
import { IMPOSED } from '../modes/puzzle/rules.ts';
import { type ClosedKits, earnsFeats } from '../records/feats/index.ts';
import { FeatWatch } from '../records/feats/watch.ts';
import type { Ghost } from '../records/ghost.ts';
import { goesAt } from '../records/puzzles.ts';
import { closedKitsIn } from './closed-kits.ts';
import { splitLines } from './journal/lines.ts';
import { refuseUnplayable } from './journal/newer.ts';
import { practiceText } from './journal/practice.ts';
import { type Journal, parseJournal } from './journal/reader.ts';
import { storyOf } from './journal/story.ts';
import { endsOfText, summaryOf } from './journal/summary.ts';
import { entryLine, headerLine } from './journal/writer.ts';
import type { Keeper, Listing, Save, Store } from './store.ts';

/** By store: the games that are being played, or have turns that are not stored. These outlive their screens. */
const pending = new WeakMap<Store, Set<SavedGame>>();

function pendingIn(store: Store): Set<SavedGame> {
  const games = pending.get(store) ?? new Set<SavedGame>();
  pending.set(store, games);
  return games;
}

/** It was to be played on, and is finished. */
export class GameOver extends Refusal {}

/** A game that saves itself. Each turn is handed to its store before anyone can see how it went. */
export class SavedGame {
  readonly game: Game;
  /** Once the coach has been on, the game counts as coached. */
  coached = false;
  /** It counts for no record. */
  practice = false;
  /** The run that it is a race against. */
  ghost: Ghost | undefined;
  /** It has been given to the store, and not taken back. */
  kept = false;
  /** Why the store is behind the game, if it is. */
  warning: string | undefined;
  /** Called when the warning comes or goes, which may be long after a choice. */
  onWarning: (() => void) | undefined;
  private readonly keeper: Keeper;
  private readonly save: Save;
  private watch: FeatWatch | undefined;
  private closed = false;
  private news: string[] = [];

  private constructor(keeper: Keeper, save: Save, game: Game) {
    this.keeper = keeper;
    this.save = save;
    this.game = game;
  }

  /** With `again`, it is a second go at a day's puzzle. */
  static begin(keeper: Keeper, setup: Setup, again = false, ghost?: Ghost): SavedGame {
    const now = keeper.clock();
    const saved = new SavedGame(keeper, keeper.store.create(now), new Game(MODES[setup.mode], setup));
    saved.save.add(headerLine(saved.id, saved.game, now, ghost) + entryLine(saved.game, now));
    saved.ghost = ghost;
    if (again) saved.lapse(IMPOSED.seen);
    // A look at character select is not yet a game worth keeping.
    if (!saved.game.view.uncommitted) saved.flush();
    return saved;
  }

  /** A new game that is about to play a stored game's `turn` again. It is kept once a choice is made. */
  static practise(keeper: Keeper, original: Journal, turn: number): SavedGame {
    const now = keeper.clock();
    const save = keeper.store.create(now);
    save.add(practiceText(save.id, original, turn, now));
    return SavedGame.pickUp(keeper, save, parseJournal(save.text(), save.id));
  }

  static resume(keeper: Keeper, id: string): Soon<SavedGame> {
    const waiting = SavedGame.behind(keeper.store).find((saved) => saved.id === id);
    if (waiting?.game.result) throw new Refusal(`game ${id} is over, though its end is not saved yet`);
    if (waiting) return waiting.flush();
    return whenReady(keeper.store.claim(id), ({ save, journal }) => {
      const saved = attempt(() => SavedGame.pickUp(keeper, save, journal));
      if (!(saved instanceof Refusal)) return saved.flush();
      save.release();
      throw saved;
    });
  }

  private static pickUp(keeper: Keeper, save: Save, journal: Journal): SavedGame {
    const { setup, turns, last } = journal;
    refuseUnplayable(journal, journal.file);
    const game = new Game(MODES[setup.mode], setup, turns);
    if (game.result) throw new GameOver(`game ${save.id} is over`);
    const saved = new SavedGame(keeper, save, game);
    saved.coached = last.coached ?? false;
    saved.practice = journal.practice;
    saved.ghost = journal.header.ghost;
    const step = game.turn.past && game.mode.carryOver?.(game.known);
    if (step) saved.impose(step);
    saved.checkDaily();
    return saved;
  }

  /** The games that have turns which their store lacks. */
  static behind(store: Store): SavedGame[] {
    return [...pendingIn(store)].filter(({ warning }) => warning);
  }

  /** Before the program ends. It tries once more to store what could not be. */
  static closeAll(store: Store): void {
    for (const saved of [...pendingIn(store)]) saved.close();
  }

  /** The stored puzzles, latest first, with those that could not be stored as they really stand. */
  static puzzlesIn(store: Store): Listing {
    const unsaved = SavedGame.behind(store)
      .filter(({ game }) => game.setup.mode === 'puzzle')
      .map(({ id, save }) => summaryOf(id, id, endsOfText(save.text())));
    const listing = store.list('puzzles');
    const stored = listing.games.filter(({ id }) => !unsaved.some((game) => game.id === id));
    return { ...listing, games: [...unsaved.reverse(), ...stored] };
  }

  get id(): string {
    return this.save.id;
  }

  /** Undefined for a game that can earn none. Reading the run so far is kept out of the first frame. */
  get feats(): FeatWatch | undefined {
    const { setup } = this.game;
    if (!earnsFeats(setup, this.practice)) return undefined;
    this.watch ??= new FeatWatch(storyOf(setup, splitLines([this.save.text()])), () =>
      this.keeper.store.feats(this.id),
    );
    return this.watch;
  }

  choose(choice: string): void {
    this.checkDaily();
    this.game.choose(choice);
    this.record();
    this.flush();
  }

  /** The lines of the steps that the player did not choose, since this was last asked. */
  takeNews(): string[] {
    return this.news.splice(0);
  }

  closedKits(): ClosedKits {
    return closedKitsIn(this.keeper.store);
  }

  recording(): Journal {
    return parseJournal(this.save.text(), this.id);
  }

  /** Takes back a game in which nothing was committed. */
  withdraw(): void {
    this.kept = false;
    pendingIn(this.keeper.store).delete(this);
    this.save.erase();
    this.save.release();
  }

  close(): void {
    const games = pendingIn(this.keeper.store);
    // Its file may have been deleted or replaced since the last turn.
    if (games.has(this)) this.flush(true);
    this.save.release();
  }

  /** A daily puzzle counts only on its day, and only while it is the one go at it. */
  private checkDaily(): void {
    const { mode, daily, seed } = this.game.setup;
    if (mode !== 'puzzle' || !daily || this.practice) return;
    const { store, clock } = this.keeper;
    if (dailySeed(clock()) > seed) this.lapse(IMPOSED.late);
    else if (goesAt(SavedGame.puzzlesIn(store).games, seed).some(({ id }) => id !== this.id))
      this.lapse(IMPOSED.seen);
  }

  private lapse(step: string): void {
    this.practice = true;
    this.impose(step);
  }

  private impose(step: string): void {
    const { beats } = this.game.impose(step);
    this.news.push(...linesOf(this.game.mode, beats).map(({ text }) => text));
    this.record();
  }

  private record(): void {
    // The feats are taken first, so that they have not yet read this turn.
    const { game, coached, feats } = this;
    // Only a puzzle can become practice on the way. Any other game's header says so.
    const practice = this.practice && game.setup.mode === 'puzzle';
    this.save.add(entryLine(game, this.keeper.clock(), { coached, practice }));
    feats?.add(game.turn);
  }

  private flush(closing = false): this {
    const games = pendingIn(this.keeper.store).add(this);
    this.kept = true;
    this.closed = closing;
    whenReady(
      attemptSoon(() => this.save.flush(this.game)),
      (outcome) => {
        const warning = outcome instanceof Refusal ? `Not saved: ${outcome.message}` : undefined;
        if (warning && this.kept) games.add(this);
        else if (this.closed) games.delete(this);
        if (warning === this.warning) return;
        this.warning = warning;
        this.onWarning?.();
      },
    );
    return this;
  }
}
