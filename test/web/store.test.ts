import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { played } from '../../scripts/lib/played.ts';
import { mergeGames } from '../../source/storage/archive/merge.ts';
import { archived } from '../../source/storage/archive/unpack.ts';
import { parseJournal } from '../../source/storage/journal/reader.ts';
import { MemoryStore } from '../../source/storage/memory-store.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { BrowserStore } from '../../source/web/store/browser-store.ts';
import { Database } from '../../source/web/store/database.ts';
import { browserStore } from '../support/browser-store.ts';
import { setupOf, wander } from '../support/games.ts';
import { clock } from '../support/stores.ts';

const begin = (store) => SavedGame.begin({ store, clock }, setupOf('masher', 1, { monsters: 50 }));

function fillUp() {
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
}

test('a reload finds every turn and the settings, and knows which game was open', async () => {
  const store = await browserStore();
  const left = begin(store);
  const saved = begin(store);
  left.close();
  const turns = wander(saved, 1, 3);
  await expect.poll(() => store.list().games.find(({ id }) => id === left.id).coached).toBe(true);
  // Writes are made in order, so this one waits for the mark on the other game of the same seed.
  await store.changeSettings({ coach: false });
  await store.changeSettings({ coach: true });
  const later = await store.reload();
  expect(later.interrupted).toBe(saved.id);
  expect((await later.read(saved.id)).turns).toEqual(turns);
  expect(later.settings()).toEqual({
    settings: expect.objectContaining({ coach: true }),
    chosen: { version: 1, coach: true },
  });
  saved.close();
  expect((await store.reload()).interrupted).toBeUndefined();
});

test('feats and discoveries are known after a reload, for which no journal is read', async () => {
  const journal = parseJournal(readFileSync('test/fixtures/revision-2-replays/won.jsonl', 'utf8'), 'won');
  const [store, memory] = [await browserStore(), new MemoryStore(clock, [[journal.id, journal.text]])];
  await mergeGames(store, { games: [archived(journal.id, journal)] });
  await store.idle();
  const reading = vi.spyOn(Database.prototype, 'text');
  const later = await store.reload();
  expect(memory.feats().size).toBeGreaterThan(0);
  expect([later.feats(), later.discovered()]).toEqual([memory.feats(), memory.discovered()]);
  expect(later.feats(journal.id).size).toBe(0);
  expect(reading).not.toHaveBeenCalled();
});

test('when storage is full play goes on under a warning, and the next write that lands loses nothing', async () => {
  const store = await browserStore();
  const saved = begin(store);
  await store.idle();
  const full = fillUp();
  saved.choose('defend');
  saved.choose('defend');
  await store.idle();
  expect(saved.warning).toBe("Not saved: this browser's storage is full");
  expect((await store.read(saved.id)).turns).toHaveLength(3);
  full.mockRestore();
  saved.choose('defend');
  expect((await (await store.reload()).read(saved.id)).text).toBe(saved.recording().text);
  expect(saved.warning).toBeUndefined();
});

test('an import that did not fit is not taken for done', async () => {
  const store = await browserStore();
  const journal = played(setupOf('masher'));
  const archive = { games: [archived(journal.id, journal)] };
  const full = fillUp();
  await expect(mergeGames(store, archive)).rejects.toThrow('is full');
  full.mockRestore();
  expect(await mergeGames(store, archive)).toMatchObject({ new: 1 });
});

test('a tab that has given the game up writes nothing', async () => {
  const database = new Database('given up');
  const store = await BrowserStore.open(database, clock);
  const saved = begin(store);
  await database.idle();
  const before = await database.contents();
  saved.choose('defend');
  database.stopWriting();
  begin(store);
  saved.withdraw();
  await expect(store.changeSettings({ coach: true })).rejects.toThrow('open in another tab');
  expect(before.cards).toHaveLength(1);
  expect(await database.contents()).toEqual(before);
});

test('a tab that no lock kept out cannot overwrite the turns of another', async () => {
  const first = await browserStore();
  const ours = begin(first);
  const second = await first.reload();
  const theirs = await SavedGame.resume({ store: second, clock }, ours.id);
  theirs.choose('attack');
  await second.idle();
  ours.choose('defend');
  ours.choose('defend');
  ours.close();
  expect((await (await first.reload()).read(ours.id)).text).toBe(theirs.recording().text);
  expect(ours.warning).toContain('gone on in another tab');
});
