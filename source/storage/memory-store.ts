import type { Clock } from '../clock.ts';
import { knownAfter } from '../engine/game.ts';
import { at } from '../engine/lists.ts';
import { Refusal } from '../engine/refusal.ts';
import { MODES } from '../modes/index.ts';
import { type Discovered, discoveredIn, type Finds } from '../records/discovered.ts';
import { earnsFeats, type FeatIds, featsOf } from '../records/feats/index.ts';
import { latestFirst } from '../records/latest-first.ts';
import { quote } from '../text/outside.ts';
import { newId } from './journal/ids.ts';
import { splitLines } from './journal/lines.ts';
import { type Journal, parseJournal } from './journal/reader.ts';
import { storyOf } from './journal/story.ts';
import { endsOfText, isPractice, summaryOf } from './journal/summary.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';
import type { Listing, Save, Store, StoredSettings } from './store.ts';

/** Keeps games for as long as it lives. A pipe's games go here, since they must not touch the player's. */
export class MemoryStore implements Store {
  readonly place = 'memory';
  private readonly clock: Clock;
  private readonly journals: Map<string, string>;
  private readonly holders = new Map<string, Save>();
  private current = DEFAULT_SETTINGS;

  /** It starts with the texts of some `journals`, by id. */
  constructor(clock: Clock, journals: Iterable<readonly [string, string]> = []) {
    this.clock = clock;
    this.journals = new Map(journals);
  }

  list(): Listing {
    const games = Array.from(this.journals, ([id, text]) => summaryOf(id, id, endsOfText(text)));
    return { games: latestFirst(games.reverse(), ({ played }) => played, this.clock()), problems: [] };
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
      return featsOf(storyOf(setup, splitLines([text])));
    });
    return new Set(earned.map(({ id }) => id));
  }

  read(id: string): Journal {
    const text = this.journals.get(id);
    if (text === undefined) throw new Refusal(`no game has the id ${quote(id)}`);
    return parseJournal(text, id);
  }

  create(now: Date, wanted?: string): Save {
    return this.saveFor(
      newId(now, (id) => this.journals.has(id), wanted),
      '',
    );
  }

  claim(id: string): { readonly save: Save; readonly journal: Journal } {
    const journal = this.read(id);
    const save = this.saveFor(id, journal.text);
    this.hold(save);
    return { save, journal };
  }

  settings(): StoredSettings {
    return { settings: this.current };
  }

  changeSettings(change: Partial<Settings>): void {
    this.current = { ...this.current, ...change };
  }

  private hold(save: Save): void {
    if ((this.holders.get(save.id) ?? save) !== save)
      throw new Refusal(`game ${save.id} is open elsewhere: quit it there first`);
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
      flush: () => {
        this.hold(save);
        this.journals.set(id, text);
      },
      erase: () => void this.journals.delete(id),
      release: () => void (this.holders.get(id) === save && this.holders.delete(id)),
    };
    return save;
  }
}
