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
import {
  NOTHING_CHOSEN,
  type Settings,
  STORED,
  type StoredSettings,
  withDefaults,
} from '../../storage/settings.ts';
import type { Inventory, Listing, Save, Store } from '../../storage/store.ts';
import { TextSaves } from '../../storage/text-saves.ts';
import { quote } from '../../text/outside.ts';
import { type Card, cardOf, EDITION, fullCardOf, PLACE } from './cards.ts';
import type { Database } from './database.ts';

/** Lets a write finish unwatched. Use it only for a write whose failure loses no turn. */
function ignoreRefusal(write: Promise<void>): void {
  void attemptSoon(() => write);
}

/**
 * Games in IndexedDB. Every game's card is also kept in memory, and so is the journal of a game that is
 * open or could not be stored. Play therefore goes on even if the browser refuses every write.
 */
export class BrowserStore implements Store {
  readonly place = PLACE;
  /** The id of the game that was open when the page was last left. */
  interrupted: string | undefined;
  /** Called whenever a game is handed over to be stored. */
  onFlush: (() => void) | undefined;
  private readonly database: Database;
  private readonly clock: Clock;
  private readonly cards = new Map<string, Card>();
  private readonly texts = new Map<string, string>();
  private readonly saves = new TextSaves({
    write: (id, text, { result }) => this.write(id, text, !result),
    erase: (id) => this.erase(id),
    released: (id): void => {
      const flushed = this.texts.get(id);
      if (flushed !== undefined) this.putAway(id, flushed);
    },
  });
  /** For the id of each stored game that cannot be read, the reason. */
  private readonly unread = new Map<string, string>();
  private current: StoredSettings = withDefaults(NOTHING_CHOSEN);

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

  inventory(): Inventory {
    const { games, problems } = this.list();
    return {
      games: games.toReversed().map((summary) => ({
        summary,
        size: this.cards.get(summary.id)?.length ?? 0,
        read: () => this.read(summary.id),
      })),
      problems,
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
    return this.saves.create(newId(now, isTaken, wanted));
  }

  async claim(id: string): Promise<{ readonly save: Save; readonly journal: Journal }> {
    const journal = await this.read(id);
    return { save: this.saves.claim(id, journal.text), journal };
  }

  settings(): StoredSettings {
    return this.current;
  }

  async changeSettings(change: Partial<Settings>): Promise<void> {
    this.current = withDefaults({ ...this.current.chosen, ...change }, this.current.problem);
    await this.database.writeSettings(this.current.chosen);
  }

  private async load(): Promise<undefined> {
    const { cards, settings = {}, playing } = await this.database.contents();
    if (v.is(STORED, settings)) this.current = withDefaults(v.parse(STORED, settings));
    else this.current = { ...this.current, problem: 'the settings are damaged or from a newer version' };
    for (const card of cards) {
      const { id, totals } = card;
      this.cards.set(id, card);
      if (id === playing) this.interrupted = id;
      if (totals?.edition === EDITION) continue;
      const text = await this.database.text(id);
      // The interrupted game is about to be resumed, which checks it, so the start need not wait for that.
      if (id === playing) this.texts.set(id, text);
      else this.putAway(id, text);
    }
  }

  /** Checks a game that is not being played, stores its full card, and then drops its text from memory. */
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
    ignoreRefusal(this.database.write(card, text, false).then(forgetText));
  }

  private write(id: string, text: string, playing: boolean): Promise<void> {
    const card = cardOf(id, text);
    this.cards.set(id, card);
    this.texts.set(id, text);
    this.onFlush?.();
    return this.database.write(card, text, playing);
  }

  private erase(id: string): void {
    this.cards.delete(id);
    this.texts.delete(id);
    ignoreRefusal(this.database.erase(id));
  }
}
