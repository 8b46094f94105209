import * as v from 'valibot';
import type { Clock } from '../../clock.ts';
import { attempt, Refusal } from '../../engine/refusal.ts';
import { attemptSoon } from '../../engine/soon.ts';
import type { Discovered } from '../../records/discovered.ts';
import type { FeatIds } from '../../records/feats/index.ts';
import { latestFirst } from '../../records/latest-first.ts';
import { newId } from '../../storage/journal/ids.ts';
import { type Journal, parseJournal } from '../../storage/journal/reader.ts';
import { MemoryStore } from '../../storage/memory-store.ts';
import { DEFAULT_SETTINGS, type Settings, STORED } from '../../storage/settings.ts';
import type { Listing, Save, Store, StoredSettings } from '../../storage/store.ts';
import { quote } from '../../text/outside.ts';
import { type Card, cardOf, EDITION, fullCardOf, PLACE } from './cards.ts';
import type { Database } from './database.ts';

/** For a write that loses no turn if it fails. */
function inPassing(write: Promise<void>): void {
  void attemptSoon(() => write);
}

/**
 * Games in IndexedDB. Every card is at hand, and so is the journal of a game that is open or could not be
 * stored. Where the browser stores nothing, it is thus a store in memory whose every write is refused.
 */
export class BrowserStore implements Store {
  readonly place = PLACE;
  /** The game that was open when the page was last left. */
  interrupted: string | undefined;
  /** Called whenever a game is handed over to be stored. */
  onFlush: (() => void) | undefined;
  private readonly database: Database;
  private readonly clock: Clock;
  private readonly cards = new Map<string, Card>();
  private readonly texts = new Map<string, string>();
  private readonly holders = new Map<string, Save>();
  /** By id, why a stored game cannot be read. */
  private readonly unread = new Map<string, string>();
  private current: StoredSettings = { settings: DEFAULT_SETTINGS };

  private constructor(database: Database, clock: Clock) {
    this.database = database;
    this.clock = clock;
  }

  static async open(database: Database, clock: Clock): Promise<BrowserStore> {
    const store = new BrowserStore(database, clock);
    const refusal = await attemptSoon(() => store.load());
    if (refusal) store.current = { ...store.current, problem: `Nothing is saved: ${refusal.message}` };
    return store;
  }

  list(): Listing {
    const games = Array.from(this.cards.values(), ({ summary }) => summary).reverse();
    return {
      games: latestFirst(games, ({ played }) => played, this.clock()),
      problems: [...this.unread.values()],
    };
  }

  discovered(): Discovered {
    const parts = [...this.cards.values()].flatMap(({ totals }) => totals?.discovered ?? []);
    for (const game of this.texts) {
      const part = attempt(() => new MemoryStore(this.clock, [game]).discovered());
      if (!(part instanceof Refusal)) parts.push(part);
    }
    const all = (kind: keyof Discovered): Set<string> => new Set(parts.flatMap((part) => [...part[kind]]));
    return { met: all('met'), taken: all('taken'), wonWith: all('wonWith') };
  }

  feats(without?: string): FeatIds {
    const others = [...this.cards.values()].filter(({ id }) => id !== without);
    const atHand = new MemoryStore(this.clock, this.texts).feats(without);
    return new Set([...atHand, ...others.flatMap(({ totals }) => [...(totals?.feats ?? [])])]);
  }

  async read(id: string): Promise<Journal> {
    if (!this.cards.has(id)) throw new Refusal(`no game has the id ${quote(id)}`);
    return parseJournal(this.texts.get(id) ?? (await this.database.text(id)), `game ${id}`);
  }

  create(now: Date, wanted?: string): Save {
    const isTaken = (id: string): boolean => this.cards.has(id) || this.unread.has(id);
    return this.saveFor(newId(now, isTaken, wanted), '');
  }

  async claim(id: string): Promise<{ readonly save: Save; readonly journal: Journal }> {
    const journal = await this.read(id);
    const save = this.saveFor(id, journal.text);
    this.hold(save);
    return { save, journal };
  }

  settings(): StoredSettings {
    return this.current;
  }

  async changeSettings(change: Partial<Settings>): Promise<void> {
    this.current = { ...this.current, settings: { ...this.current.settings, ...change } };
    await this.database.writeSettings(this.current.settings);
  }

  private async load(): Promise<undefined> {
    const { cards, settings = {}, playing } = await this.database.contents();
    if (v.is(STORED, settings)) this.current = { settings: v.parse(STORED, settings) };
    else this.current = { ...this.current, problem: 'the settings are damaged or from a newer version' };
    for (const card of cards) {
      const { id, totals } = card;
      this.cards.set(id, card);
      if (id === playing) this.interrupted = id;
      if (totals?.edition === EDITION) continue;
      const text = await this.database.text(id);
      // That one is about to be opened, and checked then.
      if (id === playing) this.texts.set(id, text);
      else this.putAway(id, text);
    }
  }

  private putAway(id: string, text: string): void {
    const card = attempt(() => fullCardOf(id, text, this.clock));
    if (card instanceof Refusal) {
      this.cards.delete(id);
      this.texts.delete(id);
      this.unread.set(id, card.message);
      return;
    }
    this.cards.set(id, card);
    const forgetText = (): void => {
      if (this.cards.get(id) === card) this.texts.delete(id);
    };
    inPassing(this.database.write(card, text, false).then(forgetText));
  }

  private hold(save: Save): void {
    if ((this.holders.get(save.id) ?? save) !== save) throw new Refusal(`game ${save.id} is open already`);
    this.holders.set(save.id, save);
  }

  private saveFor(id: string, stored: string): Save {
    let text = stored;
    const save: Save = {
      id,
      add: (lines) => {
        text += lines;
      },
      text: () => text,
      flush: ({ result }) => {
        this.hold(save);
        const card = cardOf(id, text);
        this.cards.set(id, card);
        this.texts.set(id, text);
        this.onFlush?.();
        return this.database.write(card, text, !result);
      },
      erase: () => {
        this.cards.delete(id);
        this.texts.delete(id);
        inPassing(this.database.erase(id));
      },
      release: () => {
        if (this.holders.get(id) !== save) return;
        this.holders.delete(id);
        const flushed = this.texts.get(id);
        if (flushed !== undefined) this.putAway(id, flushed);
      },
    };
    return save;
  }
}
