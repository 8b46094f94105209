import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { SIZE_LIMIT } from '../../source/storage/archive/format.ts';
import { batchesOf, packArchive, toBlob } from '../../source/storage/archive/pack.ts';
import { FolderStore } from '../../source/storage/folder/folder-store.ts';
import { streamWhole } from '../../source/storage/folder/write-whole.ts';
import { MemoryStore } from '../../source/storage/memory-store.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { carry, gamesIn } from '../support/archives.ts';
import { browserStore } from '../support/browser-store.ts';
import { run } from '../support/command.ts';
import { spyOnFs } from '../support/fs-spy.ts';
import { setupOf, storeGame, wander } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';
import { clock } from '../support/stores.ts';

const FIXTURE = resolve('test/fixtures/saves-1/saves.gz');

const journalsIn = async (store) => (await gamesIn(store)).map(({ text }) => text).sort();

function begin(store, setup = setupOf('masher', 1, { monsters: 50 }), most = 1) {
  const saved = SavedGame.begin({ store, clock }, setup);
  wander(saved, 1, most);
  saved.close();
  return saved.id;
}

async function playOn(store, id, ...choices) {
  const saved = await SavedGame.resume({ store, clock }, id);
  for (const choice of choices) saved.choose(choice);
  saved.close();
}

describe.each([
  ['a folder', () => new FolderStore(scratch())],
  ['IndexedDB', () => browserStore()],
])('between memory and %s', (_, makeStore) => {
  async function bothWithAGame() {
    const [ours, theirs] = [await makeStore(), new MemoryStore(clock)];
    const id = begin(theirs);
    await carry(theirs, ours);
    return { ours, theirs, id };
  }

  test('every game goes there and back unchanged, and twice is the same as once', async () => {
    const [first, second, third] = [new MemoryStore(clock), await makeStore(), new MemoryStore(clock)];
    begin(first, setupOf('campaign'), 12);
    begin(first, setupOf('adventure'), 500);
    begin(first, setupOf('puzzle', 0, { lesson: 1 }));
    expect(await carry(first, second)).toMatchObject({ new: 3, known: 0 });
    expect(await carry(first, second)).toMatchObject({ new: 0, continues: 0, known: 3 });
    await carry(second, third);
    const byId = async (store) => Object.fromEntries((await gamesIn(store)).map((game) => [game.id, game]));
    expect(await byId(third)).toEqual(await byId(first));
  });

  test('the copy that has gone further wins, whichever side has it', async () => {
    const { ours, theirs, id } = await bothWithAGame();
    await playOn(theirs, id, 'defend', 'defend');
    expect(await carry(theirs, ours)).toMatchObject({ new: 0, continues: 1 });
    await playOn(ours, id, 'defend');
    expect(await carry(theirs, ours)).toMatchObject({ new: 0, continues: 0, known: 1 });
    expect(ours.list('history').games).toMatchObject([{ id, turns: 4 }]);
  });

  test('copies that went different ways are both kept, and do not multiply', async () => {
    const { ours, theirs, id } = await bothWithAGame();
    await playOn(ours, id, 'attack');
    await playOn(theirs, id, 'defend', 'defend');
    const both = [...(await journalsIn(ours)), ...(await journalsIn(theirs))].sort();
    expect(await carry(theirs, ours)).toMatchObject({ new: 0, forked: 1 });
    for (const [from, to] of [
      [theirs, ours],
      [ours, theirs],
      [theirs, ours],
      [ours, theirs],
    ])
      await carry(from, to);
    expect([await journalsIn(ours), await journalsIn(theirs)]).toEqual([both, both]);
    expect((await ours.read(id)).turns.at(-1).choice).toBe('attack');

    await playOn(theirs, id, 'defend');
    expect(await carry(theirs, ours)).toMatchObject({ new: 0, continues: 1, known: 1 });
  });
});

test('nothing is imported while a game that would gain turns is open', async () => {
  const [ours, theirs] = [new MemoryStore(clock), new MemoryStore(clock)];
  const id = begin(theirs);
  await carry(theirs, ours);
  begin(theirs, setupOf('masher', 2));
  await playOn(theirs, id, 'defend');
  const before = await journalsIn(ours);
  SavedGame.resume({ store: ours, clock }, id);
  await expect(carry(theirs, ours)).rejects.toThrow('is open elsewhere');
  expect(await journalsIn(ours)).toEqual(before);
});

describe('the commands', () => {
  const text = gunzipSync(readFileSync(FIXTURE)).toString();

  test.each([
    ['as it was released', readFileSync(FIXTURE)],
    ['unpacked by a browser, and saved by an editor', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ])('import version 1 %s', (_, bytes) => {
    const home = scratch();
    writeFileSync(join(home, 'saves'), bytes);
    expect(run(['import', 'saves'], { home })).toEqual({
      status: 0,
      stdout: 'Imported 4 games: 4 new.\nSettings changed: coach is now on.\n',
      stderr: '',
    });
    expect(run(['import', FIXTURE], { home }).stdout).toBe('Imported 0 games: 4 already here.\n');
    const games = JSON.parse(run(['history', '--json'], { home }).stdout);
    expect(games.map(({ mode }) => mode).sort()).toEqual(['adventure', 'campaign', 'masher', 'puzzle']);
    expect(run(['settings', 'coach', '--plain'], { home }).stdout).toContain('coach is on');
  });

  const flipped = () => readFileSync(FIXTURE).map((byte, place) => (place === 2000 ? byte ^ 1 : byte));
  /** Gzip files that follow each other unpack as one, so a megabyte need be packed only once. */
  const bomb = () =>
    Buffer.concat([...Array(SIZE_LIMIT >> 20).fill(gzipSync(Buffer.alloc(1 << 20))), gzipSync('\0')]);
  const lastTurn = text.lastIndexOf('"turn":');
  test.each([
    ['is empty', () => ''],
    ['is damaged or cut short', () => readFileSync(FIXTURE).subarray(0, -9)],
    ['is damaged or cut short', flipped],
    ['is not a file of exported saves', () => gzipSync('hello')],
    ['is not a file of exported saves', () => `${'['.repeat(5 << 20)}`],
    ['is a single game', () => readFileSync('test/fixtures/format-1/masher-finished.jsonl')],
    ['is from a newer version (format 2', () => text.replace('"version":1', '"version":2')],
    ['its header is not valid', () => text.replace('"coach":true', '"coach":7')],
    ['expected a game', () => text.replace(/\n\{"id":"[^"]+"/, '\n{"id":"../../x"')],
    ['found turn 9', () => `${text.slice(0, lastTurn + 7)}9${text.slice(lastTurn + 7)}`],
    ['is cut short', () => text.slice(0, -20)],
    ['holds 3 of its 4 games', () => text.slice(0, text.lastIndexOf('\n{"id":') + 1)],
    ['it has no header', () => `${text.split('\n', 1)}\n{"id":"a","lines":9999999}\n${'{}\n'.repeat(1000)}`],
    ['expected at most 256 MB unpacked', bomb],
  ])('import changes nothing, and says: %s', (cause, contents) => {
    const home = scratch();
    writeFileSync(join(home, 'saves.gz'), contents());
    const { status, stderr } = run(['import', 'saves.gz'], { home });
    expect(stderr).toMatch(/^error: saves\.gz.*\n$/);
    expect(stderr).toContain(cause);
    expect([status, readdirSync(home)]).toEqual([2, ['saves.gz']]);
  });

  test('export replaces only an export that holds nothing more', () => {
    const home = scratch();
    storeGame(home, setupOf('masher'));
    const exportTo = (file) => run(['export', file], { home });
    expect(exportTo('ours.gz').stdout).toBe('Exported 1 game and the settings to ours.gz\n');
    storeGame(home, setupOf('masher', 2));
    expect(exportTo('ours.gz').stdout).toContain('2 games');

    for (const [contents, cause] of [
      [readFileSync(FIXTURE), 'holds turns of 4 games'],
      [Buffer.from('notes'), 'is no earlier export'],
    ]) {
      writeFileSync(join(home, 'other'), contents);
      expect(exportTo('other')).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
      expect(readFileSync(join(home, 'other'))).toEqual(contents);
    }
    expect(exportTo('.').stderr).toContain('found a folder');
    expect(exportTo('missing/saves.gz').stderr).toContain('cannot be written (no such file or directory)');
  });

  test('a damaged game is left out of an export under a warning, and left alone by an import', () => {
    const [home, other] = [scratch(), scratch()];
    const { id } = storeGame(other, setupOf('masher'));
    const damaged = join(home, 'finished', `${id}.jsonl`);
    mkdirSync(join(home, 'finished'));
    writeFileSync(damaged, 'junk');
    expect(run(['export', 'ours.gz'], { home })).toMatchObject({
      status: 0,
      stderr: expect.stringContaining(id),
    });
    run(['export', join(home, 'theirs.gz')], { home: other });
    for (const said of ['1 new', '1 already here'])
      expect(run(['import', 'theirs.gz'], { home }).stdout).toContain(said);
    expect(readFileSync(damaged, 'utf8')).toBe('junk');
  });
});

describe('a large export', () => {
  test('lists the folders no more often for 30 games than for 3, and so does importing it again', async () => {
    const listing = spyOnFs('readdirSync');
    async function listingsFor(count) {
      const home = scratch();
      for (let seed = 0; seed < count; seed++) storeGame(home, setupOf('masher', seed), 1);
      listing.mockClear();
      expect(await carry(new FolderStore(home), new FolderStore(home))).toMatchObject({ known: count });
      return listing.mock.calls.length;
    }
    expect(await listingsFor(30)).toBe(await listingsFor(3));
  });

  test('is refused by its size alone, with what to do instead', () => {
    const home = scratch();
    const { id } = storeGame(home, setupOf('masher'));
    const file = join(home, 'finished', `${id}.jsonl`);
    const lastLine = readFileSync(file, 'utf8').split('\n').at(-2);
    // The gap takes no room on disk. Reading the game would find it damaged, and leave it out.
    truncateSync(file, 300 << 20);
    writeFileSync(file, `\n${lastLine}\n`, { flag: 'a' });
    const { status, stderr } = run(['export', 'saves.gz'], { home });
    expect(status).toBe(2);
    expect(stderr).toMatch(/the games take 301 MB.* Copy the data folder instead/);
    expect(readdirSync(home)).not.toContain('saves.gz');
  });

  test('is divided into files that can each be imported, for the web page', () => {
    const megabytesIn = (...sizes) =>
      batchesOf(sizes.map((size) => ({ size: size << 20 }))).map((batch) =>
        batch.map(({ size }) => size >> 20),
      );
    expect(megabytesIn(100, 100, 100, 155, 1)).toEqual([[100, 100], [100, 155], [1]]);
    expect(megabytesIn()).toEqual([[]]);
  });

  test('leaves out a game that is damaged between its ends, and can still be imported', async () => {
    const store = new MemoryStore(clock);
    const [first, damaged, last] = [1, 2, 3].map((seed) => begin(store, setupOf('masher', seed), 3));
    const texts = [first, damaged, last].map((id) => [
      id,
      id === damaged ? store.read(id).text.replace('"turn":1', '"turn":') : store.read(id).text,
    ]);
    const ids = (await gamesIn(new MemoryStore(clock, texts))).map(({ id }) => id);
    expect(ids.sort()).toEqual([first, last].sort());
  });

  test('reports each game as it comes to it, and reads none ahead', async () => {
    const store = new MemoryStore(clock);
    for (const seed of [1, 2]) begin(store, setupOf('masher', seed));
    const steps = [];
    const games = store.inventory().games.map((game) => ({
      ...game,
      read() {
        steps.push('read');
        return game.read();
      },
    }));
    await packArchive(games, store.settings(), toBlob, (done, total) => steps.push(`${done} of ${total}`));
    expect(steps).toEqual(['0 of 2', 'read', '1 of 2', 'read']);
  });
});

test('a game with an amendment goes there and back with its mark', async () => {
  const [ours, theirs] = [new MemoryStore(clock), new MemoryStore(clock)];
  const saved = SavedGame.resume({ store: ours, clock }, begin(ours));
  await carry(ours, theirs);
  saved.markCoached();
  saved.close();
  expect(await carry(ours, theirs)).toMatchObject({ continues: 1 });
  expect(await carry(theirs, ours)).toMatchObject({ known: 1 });
  expect(theirs.list().games).toMatchObject([{ coached: true, turns: 1 }]);
});

test("a synced fork under its game's id is exported too, and a copy with no turns of its own is not", async () => {
  const home = scratch();
  const [ours, theirs] = [new FolderStore(home), new MemoryStore(clock)];
  const id = begin(ours);
  const sync = (name) =>
    writeFileSync(join(home, 'unfinished', `${id} (${name}).jsonl`), theirs.read(id).text);
  await carry(ours, theirs);
  sync('stale');
  await playOn(ours, id, 'defend', 'defend', 'defend');
  await playOn(theirs, id, 'attack');
  sync('fork');
  expect(run(['export', 'saves.gz'], { home })).toMatchObject({
    stderr: '',
    stdout: expect.stringContaining('2 games'),
  });
  expect(run(['import', 'saves.gz'], { home }).stdout).toContain('2 already here');
  const fresh = new FolderStore(scratch());
  await carry(ours, fresh);
  expect(await journalsIn(fresh)).toEqual([ours.read(id).text, theirs.read(id).text].sort());
  expect(fresh.read(id).text).toBe(ours.read(id).text);

  await playOn(theirs, id, 'defend');
  expect(await carry(theirs, ours)).toMatchObject({ forked: 1 });
});

test('an export hands over its first bytes before it has read its last game', async () => {
  let read = 0;
  const games = Array.from({ length: 40 }, (_, id) => ({
    summary: { id },
    read() {
      read++;
      return { text: randomBytes(1 << 16).toString('hex') };
    },
  }));
  const { file: readAtFirstBytes } = await packArchive(
    games,
    new MemoryStore(clock).settings(),
    async (pieces) => {
      let size = 0;
      for await (const piece of pieces) {
        size += piece.length;
        if (size > 1 << 16) return read;
      }
    },
  );
  expect(readAtFirstBytes).toBeLessThan(10);
});

test('an export that fails half way leaves the earlier file whole, and no draft', async () => {
  const folder = scratch();
  const file = join(folder, 'saves.gz');
  writeFileSync(file, 'earlier');
  const games = [{ read: () => Promise.reject(new Error('broken')) }];
  const packing = packArchive(games, new MemoryStore(clock).settings(), (pieces) =>
    streamWhole(file, pieces),
  );
  await expect(packing).rejects.toThrow('broken');
  expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['saves.gz'], 'earlier']);
});
