import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findGame } from '../../source/storage/folder/folders.ts';
import { latestUnfinished, readHistory, readLatestGames } from '../../source/storage/folder/history.ts';
import { openRecording } from '../../source/storage/folder/lookup.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { amount } from '../support/amount.ts';
import { spyOnFs } from '../support/fs-spy.ts';
import { newGame, setupOf, storeGame, wander } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';
import { inFolder } from '../support/stores.ts';

const SETUPS = [
  setupOf('campaign', 6),
  ...['seedrandom', 'python', 'mars'].flatMap((dice) => [
    setupOf('masher', 6, { dice }),
    setupOf('adventure', 42, { dice }),
  ]),
];

test.each(SETUPS)(
  '$mode with $dice dice, resumed after every turn, is the game it would have been',
  (setup) => {
    const home = scratch();
    const undisturbed = newGame(setup);
    let saved = SavedGame.begin(inFolder(home), setup);
    for (const { choice } of wander(undisturbed, 1, amount(25, 60)).slice(1)) {
      saved.choose(choice);
      saved.close();
      if (!saved.game.result) saved = SavedGame.resume(inFolder(home), saved.id);
    }
    expect(saved.game.log).toEqual(undisturbed.log);
    expect(saved.game.turn).toEqual(undisturbed.turn);
  },
);

test("a turn's line is as short with 100,000 monsters as with 5, also after resuming", () => {
  const home = scratch();
  const saved = SavedGame.resume(
    inFolder(home),
    storeGame(home, setupOf('masher', 1, { monsters: 100_000 }), 2).id,
  );
  saved.choose('defend');
  const lines = readFileSync(findGame(home, saved.id), 'utf8').trim().split('\n');
  expect(lines.slice(2).map((line) => line.length < 800)).toEqual([true, true, true]);
});

test('a new game leaves the unfinished ones alone, and a finished one is not offered', () => {
  const home = scratch();
  const ids = [1, 2].map((seed) => storeGame(home, setupOf('masher', seed), 1).id);
  storeGame(home, setupOf('masher', 3));
  expect(readHistory(home).games).toHaveLength(3);
  expect(ids).toContain(latestUnfinished(home).game.id);
  expect(readLatestGames(home).games[0]).toEqual(latestUnfinished(home).game);
});

test('a coached game stays coached when it is resumed', () => {
  const home = scratch();
  const first = SavedGame.begin(inFolder(home), setupOf('masher'));
  first.coached = true;
  first.choose('defend');
  first.close();
  SavedGame.resume(inFolder(home), first.id).choose('defend');
  expect(readHistory(home).games).toMatchObject([{ turns: 2, coached: true }]);
});

test('a look at character select stores nothing', () => {
  const home = scratch();
  SavedGame.begin(inFolder(home), setupOf('adventure')).close();
  expect(readdirSync(home)).toEqual([]);
});

test.each([
  ['cut short', (text) => text.slice(0, -40), 2],
  ['cut short and ended by an editor', (text) => `${text.slice(0, -40)}\n`, 2],
  ['without its last newline', (text) => text.trimEnd(), 3],
  ['saved by Notepad', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'), 3],
])('a game whose file is %s can be played on', (_, mangle, turns) => {
  const home = scratch();
  const { id } = storeGame(home, setupOf('masher'), 3);
  writeFileSync(findGame(home, id), mangle(readFileSync(findGame(home, id), 'utf8')));
  SavedGame.resume(inFolder(home), id).choose('defend');
  expect(readHistory(home)).toMatchObject({ games: [{ turns: turns + 1 }], problems: [] });
});

test.each([
  ['empty', () => '', 'is empty'],
  ['damaged', (text) => text.replace('"turn":1', '"turn":'), 'is damaged at line 3'],
  ['newer', (text) => text.replace('"version":1', '"version":2'), 'is from a newer version'],
])('a file that is %s is named, kept, and blocks nothing', (_, mangle, message) => {
  const home = scratch();
  const good = storeGame(home, setupOf('masher', 2), 1);
  const { id } = storeGame(home, setupOf('masher'), 3);
  const file = findGame(home, id);
  const content = mangle(readFileSync(file, 'utf8'));
  writeFileSync(file, content);

  expect(() => SavedGame.resume(inFolder(home), id)).toThrow(`${file}: ${message}`);
  expect(readHistory(home)).toMatchObject({
    games: [{ id: good.id }],
    problems: [expect.stringContaining(file)],
  });
  expect(latestUnfinished(home).game.id).toBe(good.id);
  expect(readFileSync(file, 'utf8')).toBe(content);
});

test('an id cannot name a path outside the data folder', () => {
  const home = scratch();
  const { id } = storeGame(home, setupOf('masher'), 1);
  mkdirSync(join(home, 'inner', 'unfinished'), { recursive: true });
  expect(() => SavedGame.resume(inFolder(join(home, 'inner')), `../../unfinished/${id}`)).toThrow(
    'no game has the id',
  );
});

describe('when saving fails, play goes on under a warning', () => {
  test('and catches up once the folder can be written', () => {
    const home = join(scratch(), 'data');
    writeFileSync(home, 'a file is in the way');
    const saved = SavedGame.begin(inFolder(home), setupOf('masher'));
    saved.choose('defend');
    expect(saved.warning).toMatch(/^Not saved: not a directory/);
    expect(saved.recording().turns).toHaveLength(2);

    rmSync(home);
    saved.choose('defend');
    expect(saved.warning).toBeUndefined();
    expect(openRecording(home, saved.id).turns).toHaveLength(3);
  });

  test('and mends the half line that a full disk left', () => {
    const home = scratch();
    const saved = SavedGame.begin(inFolder(home), setupOf('masher'));
    const writeSync = spyOnFs('writeSync');
    const write = writeSync.getMockImplementation();
    writeSync
      .mockImplementationOnce((handle, bytes, from, _, position) => write(handle, bytes, from, 30, position))
      .mockImplementationOnce(() => {
        throw Object.assign(new Error('full'), { code: 'ENOSPC', errno: -28 });
      });
    saved.choose('defend');
    expect(saved.warning).toMatch(/^Not saved: no space left on device/);
    expect(openRecording(home, saved.id).turns).toHaveLength(1);

    saved.close();
    expect(openRecording(home, saved.id).turns).toHaveLength(2);
  });
});
