import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { Refusal } from '../../engine/refusal.ts';
import type { Card } from './cards.ts';

const VERSION = 1;
const ALL = ['cards', 'parts', 'notes'] as const;

interface Schema extends DBSchema {
  cards: { key: string; value: Card };
  /** A journal in the pieces that it was written in, each under its game's id and its offset. */
  parts: { key: [string, number]; value: string };
  notes: { key: 'settings' | 'playing'; value: unknown };
}

export interface Contents {
  readonly cards: readonly Card[];
  readonly settings?: unknown;
  /** The id of the game that was open when the page was last left. */
  readonly playing?: unknown;
}

const CAUSES: Readonly<Record<string, string>> = {
  QuotaExceededError: "this browser's storage is full",
  SecurityError: 'this browser does not let the page store anything',
  VersionError: "this browser's saves are from a newer version",
};

function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return "this browser's storage has failed (no reason given)";
  // Where site data is blocked, Chromium gives an UnknownError, and only its message says why.
  const name = error.message.includes('denied permission') ? 'SecurityError' : error.name;
  return CAUSES[name] ?? `this browser's storage has failed (${name})`;
}

function partsOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);
}

/** Sends requests to IndexedDB one after another, and turns the browser's errors into refusals. */
export class Database {
  private readonly name: string;
  private connection: IDBPDatabase<Schema> | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private readOnly = false;

  constructor(name: string) {
    this.name = name;
  }

  contents(): Promise<Contents> {
    return this.inTurn(async (database) => {
      const [cards, settings, playing] = await Promise.all([
        database.getAll('cards'),
        database.get('notes', 'settings'),
        database.get('notes', 'playing'),
      ]);
      return { cards, settings, playing };
    });
  }

  text(id: string): Promise<string> {
    return this.inTurn(async (database) => (await database.getAll('parts', partsOf(id))).join(''));
  }

  /** Adds what the stored journal lacks of `text`, and replaces its card, or does neither. */
  write(card: Card, text: string, playing: boolean): Promise<void> {
    return this.change(async (database) => {
      const { id } = card;
      const transaction = database.transaction(ALL, 'readwrite');
      const [cards, notes] = [transaction.objectStore('cards'), transaction.objectStore('notes')];
      const work = async (): Promise<void> => {
        const [old, wasPlaying] = await Promise.all([cards.get(id), notes.get('playing')]);
        const from = old?.length ?? 0;
        // If the stored last line is not ours, another tab has played on. That can happen without locks.
        if (old && !text.endsWith(old.lastLine, from))
          throw new Refusal('the game has gone on in another tab: reload this one');
        await Promise.all([
          from < text.length && transaction.objectStore('parts').put(text.slice(from), [id, from]),
          cards.put(card, id),
          playing ? notes.put(id, 'playing') : wasPlaying === id && notes.delete('playing'),
        ]);
      };
      await Promise.all([work(), transaction.done]);
    });
  }

  erase(id: string): Promise<void> {
    return this.change(async (database) => {
      const transaction = database.transaction(ALL, 'readwrite');
      await Promise.all([
        transaction.objectStore('cards').delete(id),
        transaction.objectStore('parts').delete(partsOf(id)),
        transaction.done,
      ]);
    });
  }

  writeSettings(settings: object): Promise<void> {
    return this.change(async (database) => void (await database.put('notes', settings, 'settings')));
  }

  /** Refuses every write from now on, even one that is already waiting. Call this when another tab has the game. */
  stopWriting(): void {
    this.readOnly = true;
  }

  /** Resolves once every request made so far has succeeded or failed. */
  async idle(): Promise<void> {
    await this.queue;
  }

  private change(request: (database: IDBPDatabase<Schema>) => Promise<void>): Promise<void> {
    return this.inTurn((database) => {
      if (this.readOnly) throw new Refusal('the game is open in another tab');
      return request(database);
    });
  }

  private inTurn<Value>(request: (database: IDBPDatabase<Schema>) => Promise<Value>): Promise<Value> {
    const answer = this.queue
      .then(async () => request(this.connection ?? (await this.connect())))
      .catch((error: unknown) => {
        if (error instanceof Refusal) throw error;
        // A browser may close a connection at any time, as when its data is cleared.
        this.disconnect();
        throw new Refusal(causeOf(error));
      });
    this.queue = answer.catch(() => {});
    return answer;
  }

  private async connect(): Promise<IDBPDatabase<Schema>> {
    this.connection = await openDB<Schema>(this.name, VERSION, {
      upgrade(database): void {
        for (const name of ALL) database.createObjectStore(name);
      },
      blocking: () => this.disconnect(),
      terminated: () => this.disconnect(),
    });
    return this.connection;
  }

  private disconnect(): void {
    this.connection?.close();
    this.connection = undefined;
  }
}
