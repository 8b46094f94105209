import type { Clock } from '../clock.ts';
import { knownAfter } from '../engine/game.ts';
import { at } from '../engine/lists.ts';
import { Refusal } from '../engine/refusal.ts';
import { MODES } from '../modes/index.ts';
import { type Discovered, discoveredIn, type Finds } from '../records/discovered.ts';
import { earnsFeats, type FeatIds, featsOf } from '../records/feats/index.ts';
import { latestFirst } from '../records/latest-first.ts';
import { quote } from '../text/outside.ts';
import { chronicleOf } from './journal/chronicle.ts';
import { newId } from './journal/ids.ts';
import { splitLines } from './journal/lines.ts';
import { type Journal, parseJournal } from './journal/reader.ts';
import { endsOfText, isPractice, summaryOf } from './journal/summary.ts';
import { NOTHING_CHOSEN, type Settings, type StoredSettings, withDefaults } from './settings.ts';
import type { Inventory, Listing, Save, Store } from './store.ts';
import { TextSaves } from './text-saves.ts';

/** A store that writes nothing to disk. Games played through a pipe go here, and so stay out of the history. */
export class MemoryStore implements Store {
  readonly place = 'memory';
  private readonly clock: Clock;
  private readonly journals: Map<string, string>;
  private readonly saves = new TextSaves({
    write: (id, text) => void this.journals.set(id, text),
    erase: (id) => void this.journals.delete(id),
  });
  private chosen = NOTHING_CHOSEN;

  /** `journals` are the games that the store starts with, each as an id and a text. */
  constructor(clock: Clock, journals: Iterable<readonly [string, string]> = []) {
    this.clock = clock;
    this.journals = new Map(journals);
  }

  list(): Listing {
    const games = Array.from(this.journals, ([id, text]) => summaryOf(id, id, endsOfText(text)));
    return { games: latestFirst(games.reverse(), ({ played }) => played, this.clock()), problems: [] };
  }

  inventory(): Inventory {
    const games = this.list().games.map((summary) => ({
      summary,
      size: this.journals.get(summary.id)?.length ?? 0,
      read: () => this.read(summary.id),
    }));
    return { games: games.reverse(), problems: [] };
  }

  discovered(): Discovered {
    const finds = [...this.journals.keys()].map((id): Finds => {
      const { setup, turns, last, practice } = this.read(id);
      const found = MODES[setup.mode].discoveries?.(knownAfter(at(turns, -1)));
      return { met: [], taken: [], ...found, won: last.standing.result === 'won' && !practice };
    });
    return discoveredIn(finds);
  }

  feats(without?: string): FeatIds {
    const earned = [...this.journals].flatMap(([id, text]) => {
      const ends = endsOfText(text);
      const { setup } = ends.header;
      if (id === without || !earnsFeats(setup, isPractice(ends))) return [];
      return featsOf(chronicleOf(setup, splitLines([text])));
    });
    return new Set(earned.map(({ id }) => id));
  }

  read(id: string): Journal {
    const text = this.journals.get(id);
    if (text === undefined) throw new Refusal(`no game has the id ${quote(id)}`);
    return parseJournal(text, id);
  }

  create(now: Date, wanted?: string): Save {
    return this.saves.create(newId(now, (id) => this.journals.has(id), wanted));
  }

  claim(id: string): { readonly save: Save; readonly journal: Journal } {
    const journal = this.read(id);
    return { save: this.saves.claim(id, journal.text), journal };
  }

  settings(): StoredSettings {
    return withDefaults(this.chosen);
  }

  changeSettings(change: Partial<Settings>): void {
    this.chosen = { ...this.chosen, ...change };
  }
}
