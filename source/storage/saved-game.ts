import { dailySeed, dateIn } from '../clock.ts';
import { Game, linesOf } from '../engine/game.ts';
import type { Lapse } from '../engine/mode.ts';
import { attempt, Refusal } from '../engine/refusal.ts';
import { attemptSoon, type Soon, whenReady } from '../engine/soon.ts';
import type { Setup } from '../game-setup.ts';
import { MODES } from '../modes/index.ts';
import { goesAtRun, isRunOf } from '../records/daily-run.ts';
import { type ClosedKits, earnsFeats } from '../records/feats/index.ts';
import { FeatWatch } from '../records/feats/watch.ts';
import type { Ghost } from '../records/ghost.ts';
import { goesAt, puzzleDeadline } from '../records/puzzles.ts';
import type { Summary } from '../records/summary.ts';
import { closedKitsIn } from './closed-kits.ts';
import { chronicleOf } from './journal/chronicle.ts';
import { splitLines } from './journal/lines.ts';
import { refuseUnplayable } from './journal/newer.ts';
import { practiceText } from './journal/practice.ts';
import { type Journal, parseJournal } from './journal/reader.ts';
import { endsOfText, ghostIn, summaryOf } from './journal/summary.ts';
import { amendmentLine, entryLine, headerLine, type Marks } from './journal/writer.ts';
import { ReadTips } from './read-tips.ts';
import { isCopyOf, isUnaided, storeHelpMark, unfinishedOnSeed } from './same-seed.ts';
import type { Keeper, Listing, Save, Store } from './store.ts';

/** For each store, the games that are being played or have unsaved turns. A game stays here after its screen has closed. */
const pending = new WeakMap<Store, Set<SavedGame>>();

function pendingIn(store: Store): Set<SavedGame> {
  const games = pending.get(store) ?? new Set<SavedGame>();
  pending.set(store, games);
  return games;
}

/** The refusal to resume a game that is already finished. */
export class GameOver extends Refusal {}

/** A game that saves itself. Each turn is handed to its store before anyone can see how it went. */
export class SavedGame {
  readonly game: Game;
  /** True once the player has had help: the coach, or a look ahead through another game on the same seed. */
  coached = false;
  /** True while the coach is switched on for this game. */
  coachOn = false;
  /** True if the game counts for no record. */
  practice = false;
  /** The run that this game is a race against. */
  ghost: Ghost | undefined;
  /**
   * Set when the player opens a daily run a second time: `resumed` if this is their first go again, and `later` if
   * it is a new go.
   */
  dailyGo: 'resumed' | 'later' | undefined;
  /** The player's other unfinished games on this seed. The next move shows their future, and marks them as helped. */
  spoils: readonly Summary[] = [];
  /** True once the game has been given to the store, unless it was withdrawn since. */
  kept = false;
  /** Why the latest turns could not be saved. Undefined while the store is up to date. */
  warning: string | undefined;
  /** Called when the warning comes or goes, which may be long after a choice. */
  onWarning: (() => void) | undefined;
  private readonly keeper: Keeper;
  private readonly save: Save;
  private watch: FeatWatch | undefined;
  private closed = false;
  /**
   * True if the game was resumed with help on its record, or has been marked since. Switching the coach on does not
   * set this.
   */
  private helped = false;
  private news: string[] = [];
  /** Marks that were set after the header was written. Every later line must repeat them. */
  private lateMarks: Pick<Marks, 'practice' | 'ghost'> = {};

  private constructor(keeper: Keeper, save: Save, game: Game) {
    this.keeper = keeper;
    this.save = save;
    this.game = game;
  }

  /** Starts a new game. With `again`, the game is a later go at a daily, and so is practice. */
  static begin(keeper: Keeper, setup: Setup, again = false, ghost?: Ghost): SavedGame {
    const now = keeper.clock();
    const saved = new SavedGame(keeper, keeper.store.create(now), new Game(MODES[setup.mode], setup));
    saved.save.add(headerLine(saved.id, saved.game, now, ghost) + entryLine(saved.game, now));
    saved.ghost = ghost;
    if (again) saved.becomePractice();
    saved.findSpoils();
    // A game that is still at character select is not stored until a choice is made.
    if (!saved.game.view.uncommitted) saved.flush();
    return saved;
  }

  /** Starts a practice game that is about to play `turn` of another game again. Nothing is stored until a choice is made. */
  static practise(keeper: Keeper, original: Journal, turn: number): SavedGame {
    const now = keeper.clock();
    const save = keeper.store.create(now);
    save.add(practiceText(save.id, original, turn, now));
    const saved = SavedGame.pickUp(keeper, save, parseJournal(save.text(), save.id));
    saved.findSpoils();
    return saved;
  }

  /** Stores an empty practice game on a daily's seed. A go that is begun later finds it, and counts as helped. */
  static recordLook(keeper: Keeper, seen: Journal): void {
    SavedGame.practise(keeper, seen, 1).flush().close();
  }

  static resume(keeper: Keeper, id: string): Soon<SavedGame> {
    const waiting = SavedGame.behind(keeper.store).find((saved) => saved.id === id);
    if (waiting?.game.result) throw new Refusal(`game ${id} is over, though its end is not saved yet`);
    if (waiting) return waiting.flush();
    return whenReady(keeper.store.claim(id), ({ save, journal }) => {
      const saved = attempt(() => SavedGame.pickUp(keeper, save, journal));
      if (!(saved instanceof Refusal)) return saved.catchUp(journal).flush();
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
    saved.coachOn = last.coachOn ?? false;
    saved.practice = journal.practice;
    saved.ghost = ghostIn(journal);
    saved.lateMarks = { practice: last.practice, ghost: last.ghost };
    const step = game.turn.past && game.mode.carryOver?.(game.known);
    if (step) saved.impose(step);
    // A puzzle can become practice while it is closed. Its log and its score have yet to show that.
    const { lapses } = game.mode;
    if (lapses && last.amends && last.practice) saved.impose(lapses.seen);
    saved.checkDaily();
    return saved;
  }

  /** Marks stored games as helped: a puzzle becomes practice, and any other game coached. */
  static markHelped(keeper: Keeper, [game, ...rest]: readonly Summary[]): Soon<void> {
    if (!game) return undefined;
    const open = [...pendingIn(keeper.store)].find(
      ({ id, closed, warning }) => id === game.id && (!closed || warning),
    );
    const marked = open ? open.takeHelpMark() : storeHelpMark(keeper.store, game.id);
    return whenReady(marked, () => SavedGame.markHelped(keeper, rest));
  }

  /** The games that have turns which their store lacks. */
  static behind(store: Store): SavedGame[] {
    return [...pendingIn(store)].filter(({ warning }) => warning);
  }

  /** Closes every open game before the program ends, with one more try at storing any unsaved turns. */
  static closeAll(store: Store): void {
    for (const saved of [...pendingIn(store)]) saved.close();
  }

  /** The stored puzzles, latest first. A puzzle with unsaved turns is listed as it stands in memory. */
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

  /**
   * The feats of this game, or undefined if it can earn none. The run so far is read on first use, to keep the first
   * frame quick.
   */
  get feats(): FeatWatch | undefined {
    const { setup } = this.game;
    if (!earnsFeats(setup, this.practice)) return undefined;
    this.watch ??= new FeatWatch(chronicleOf(setup, splitLines([this.save.text()])), () =>
      this.keeper.store.feats(this.id),
    );
    return this.watch;
  }

  choose(choice: string): void {
    this.checkDaily();
    this.checkForHelp();
    this.game.choose(choice);
    this.record();
    this.flush();
    this.markSpoiled();
  }

  /** Switches the coach for this game. The change is stored at once, since advice can be read with no move made. */
  setCoach(on: boolean): void {
    if (on === this.coachOn) return;
    this.coachOn = on;
    this.coached ||= on;
    this.amend();
  }

  markCoached(): void {
    this.helped = true;
    if (this.coached) return;
    this.coached = true;
    this.amend();
  }

  /** Makes a game that is already under way a race against `ghost`. */
  joinRace(ghost: Ghost): void {
    this.ghost = ghost;
    this.lateMarks = { ...this.lateMarks, ghost };
    this.amend();
  }

  /**
   * The log lines, since the last call, of steps that the player did not choose, such as a daily puzzle becoming
   * practice.
   */
  takeNews(): string[] {
    return this.news.splice(0);
  }

  readTips(): ReadTips {
    return new ReadTips(this.keeper.store);
  }

  closedKits(): ClosedKits {
    return closedKitsIn(this.keeper.store);
  }

  recording(): Journal {
    return parseJournal(this.save.text(), this.id);
  }

  /** Erases a game that the player backed out of before it really began. */
  withdraw(): void {
    this.checkForHelp();
    if (this.helped) this.rememberDailyHelp();
    this.kept = false;
    pendingIn(this.keeper.store).delete(this);
    this.save.erase();
    this.save.release();
  }

  close(): void {
    const games = pendingIn(this.keeper.store);
    if (games.has(this) && !this.closed) this.checkForHelp();
    // The game's file may have been deleted or replaced since the last turn.
    if (games.has(this)) this.flush(true);
    this.save.release();
  }

  /** Turns a daily into practice if its time is up, or if another go at it has come first. */
  private checkDaily(): void {
    if (this.practice) return;
    const { setup, count } = this.game;
    const { mode, daily, seed } = setup;
    const { store, clock } = this.keeper;
    const now = clock();
    if (mode === 'puzzle' && daily && dateIn(seed)) {
      if (now.getTime() >= puzzleDeadline(seed)) this.becomePractice('late');
      else if (goesAt(SavedGame.puzzlesIn(store).games, seed).some(({ id }) => id !== this.id))
        this.becomePractice();
    } else if (count === 0 && isRunOf(dailySeed(now), setup)) {
      // A second window may have begun the run while this one waited at character select.
      if (goesAtRun(store.list('history').games, seed, now).length === 0) return;
      this.becomePractice();
      this.findSpoils();
    }
  }

  /** Makes this game practice. A puzzle also plays the `lapse` as a turn, so that its log and its score show the change. */
  private becomePractice(lapse: Lapse = 'seen'): void {
    this.practice = true;
    this.lateMarks = { ...this.lateMarks, practice: true };
    const { lapses } = this.game.mode;
    if (lapses) this.impose(lapses[lapse]);
    else {
      this.dailyGo = 'later';
      this.amend();
    }
  }

  private takeHelpMark(): void {
    const { closed, game } = this;
    if (game.result) return;
    if (game.setup.mode !== 'puzzle') this.markCoached();
    else if (!this.practice) {
      this.becomePractice();
      this.flush();
    }
    if (closed) this.close();
  }

  /**
   * Looks for a note that says this game has had help. Another window that shows what lies ahead leaves such a
   * note, because only this window may write the game's file.
   */
  private checkForHelp(): void {
    if (this.save.takeHelpNote?.()) this.takeHelpMark();
  }

  /**
   * Marks a resumed game as coached or as practice when its own file does not say so. That happens if a synced or
   * imported copy was marked, or if the game had help while it was open in another window.
   */
  private catchUp({ header, setup }: Journal): this {
    this.kept = true;
    this.helped = this.coached;
    const onSeed = unfinishedOnSeed(this.keeper.store, setup);
    const copies = onSeed.filter((other) => isCopyOf(header, other));
    if (copies.some(({ coached }) => coached)) this.markCoached();
    if (!this.practice && copies.some(({ practice }) => practice)) this.becomePractice();
    this.checkForHelp();
    this.findSpoils(onSeed);
    return this;
  }

  /** Erasing a daily run would erase its mark too, and the player could begin it again as unaided. */
  private rememberDailyHelp(): void {
    const { setup } = this.game;
    if (!dateIn(setup.seed) || !isRunOf(setup.seed, setup)) return;
    const recorded = unfinishedOnSeed(this.keeper.store, setup).some(({ practice }) => practice);
    if (!recorded) SavedGame.recordLook(this.keeper, this.recording());
  }

  private findSpoils(onSeed = unfinishedOnSeed(this.keeper.store, this.game.setup)): void {
    const { header } = endsOfText(this.save.text());
    this.spoils = onSeed.filter((other) => isUnaided(other) && !isCopyOf(header, other));
  }

  /** Marks the games that the latest move has spoiled. If a mark cannot be stored, the next move tries again. */
  private markSpoiled(): void {
    if (this.spoils.length === 0) return;
    // Picking a hero shows nothing of the run.
    if (this.game.setup.mode !== 'puzzle' && this.game.view.uncommitted) return;
    this.findSpoils();
    const { spoils } = this;
    this.spoils = [];
    whenReady(
      attemptSoon(() => SavedGame.markHelped(this.keeper, spoils)),
      (outcome) => {
        if (outcome instanceof Refusal) this.spoils = spoils;
        // After a reload, the web page reopens the game that was written last, which must be this one.
        if (this.kept && !this.closed) this.flush();
      },
    );
  }

  private get marks(): Marks {
    return { ...this.lateMarks, coached: this.coached, coachOn: this.coachOn };
  }

  /** Stores the marks between two turns. A game that is not stored yet will have them on the line of its next turn. */
  private amend(): void {
    if (!this.kept || this.game.result) return;
    this.save.add(amendmentLine(endsOfText(this.save.text()).last, this.keeper.clock(), this.marks));
    this.flush();
  }

  private impose(step: string): void {
    const { beats } = this.game.impose(step);
    this.news.push(...linesOf(this.game.mode, beats).map(({ text }) => text));
    this.record();
  }

  private record(): void {
    // The feats are fetched before the line is added, or a new watch would read this turn twice.
    const { game, feats } = this;
    this.save.add(entryLine(game, this.keeper.clock(), this.marks));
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
