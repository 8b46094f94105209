import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { furthestFirst } from '../../source/storage/folder/copies.ts';
import { findGame, gameFile } from '../../source/storage/folder/folders.ts';
import { latestUnfinished, readHistory, readLatestGames } from '../../source/storage/folder/history.ts';
import { openRecording } from '../../source/storage/folder/lookup.ts';
import { summarise } from '../../source/storage/folder/summaries.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { setupOf, storeGame, wander } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';
import { inFolder } from '../support/stores.ts';

const read = (file) => readFileSync(file, 'utf8');
const upToTurn = (text, turn) => `${text.split('\n', turn + 2).join('\n')}\n`;

function put(file, content) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return file;
}

function setClock(time) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(time) });
}

/** The file of a game that has been played on in a copy of its folder. */
function playedElsewhere(home, id, choices) {
  const other = scratch();
  cpSync(home, other, { recursive: true });
  const saved = SavedGame.resume(inFolder(other), id);
  for (const choice of choices) saved.choose(choice);
  saved.close();
  return read(findGame(other, id));
}

describe('of several copies of a game', () => {
  test.each([
    'unfinished/ID.jsonl',
    'unfinished/ID (conflicted copy 2020-01-01).jsonl',
    'unfinished/ID.sync-conflict-20200101-120000-ABCDEFG.jsonl',
    'finished/Copy of ID.jsonl',
  ])('an older one in %s neither is listed nor revives the hero', (name) => {
    const home = scratch();
    const { id, game } = storeGame(home, setupOf('masher'));
    put(join(home, name.replace('ID', id)), upToTurn(read(findGame(home, id)), 2));

    expect(readHistory(home)).toMatchObject({ games: [{ id, result: game.result }], problems: [] });
    expect(latestUnfinished(home)).toEqual({ game: undefined, problems: [] });
    expect(readLatestGames(home)).toMatchObject({ games: [], problems: [] });
    expect(() => SavedGame.resume(inFolder(home), id)).toThrow('is over');
    expect(openRecording(home, id).turns).toHaveLength(game.count + 1);
  });

  test('older ones are not offered by the title, however many there are', () => {
    const home = scratch();
    const text = read(findGame(home, storeGame(home, setupOf('masher')).id));
    for (let game = 0; game < 60; game++) {
      put(gameFile(home, 'finished', `game-${game}`), text);
      put(gameFile(home, 'unfinished', `game-${game}`), upToTurn(text, 2));
    }
    expect(readLatestGames(home).games[0]).toBeUndefined();
    const { id } = storeGame(home, setupOf('masher'), 1);
    expect(readLatestGames(home)).toMatchObject({ games: [{ id }] });
  });

  test('one that has ended leads one of as many turns that has not, whatever their names', () => {
    const [open, ended] = [
      { file: 'a', turns: 3, result: 'unfinished' },
      { file: 'a (copy)', turns: 3, result: 'lost' },
    ];
    expect(furthestFirst([open, ended])).toEqual([ended, open]);
  });

  test('the furthest is played on, and takes the place of one that is part of it', () => {
    const home = scratch();
    const { id } = storeGame(home, setupOf('masher'), 1);
    put(gameFile(home, 'unfinished', `${id} (1)`), playedElsewhere(home, id, ['defend', 'defend']));
    SavedGame.resume(inFolder(home), id).choose('defend');
    expect(readHistory(home)).toMatchObject({ games: [{ id, turns: 4 }], problems: [] });
    expect(readdirSync(join(home, 'unfinished'))).toEqual([`${id}.jsonl`]);
  });

  test('one with turns of its own is named, and outlives the end of the other', () => {
    const home = scratch();
    const { id } = storeGame(home, setupOf('masher'), 0);
    const theirs = playedElsewhere(home, id, ['attack']);
    put(findGame(home, id), playedElsewhere(home, id, ['defend', 'defend']));
    const file = put(gameFile(home, 'finished', id), theirs);

    const saved = SavedGame.resume(inFolder(home), id);
    wander(saved);
    expect(read(file)).toBe(theirs);
    expect(readHistory(home)).toMatchObject({
      games: [{ id, result: saved.game.result, file: gameFile(home, 'finished', `${id}.2`) }],
      problems: [`${file}: is a copy of ${id} with turns of its own: rename it to list it too`],
    });
  });

  test('a sound one stands in for a further one that is damaged, which is kept', () => {
    const home = scratch();
    const { id } = storeGame(home, setupOf('masher'));
    const file = findGame(home, id);
    put(gameFile(home, 'unfinished', id), upToTurn(read(file), 2));
    const damaged = read(put(file, read(file).replace('"turn":1', '"turn":')));

    expect(latestUnfinished(home).game).toMatchObject({ id, turns: 2 });
    wander(SavedGame.resume(inFolder(home), id));
    expect(read(file)).toBe(damaged);
  });
});

describe('a file that during play is', () => {
  test.each([
    ['deleted', (file) => rmSync(file)],
    ['deleted with its data folder', (file) => rmSync(dirname(dirname(file)), { recursive: true })],
    ['emptied', (file) => put(file, '')],
    ['replaced by an older copy', (file) => put(file, upToTurn(read(file), 1))],
    ['given CRLF line ends', (file) => put(file, read(file).replaceAll('\n', '\r\n'))],
  ])('%s is written again, by the next turn or on leaving', (_, meddle) => {
    const home = scratch();
    const saved = SavedGame.resume(inFolder(home), storeGame(home, setupOf('masher'), 2).id);
    const file = findGame(home, saved.id);
    meddle(file);
    expect(saved.recording().turns).toHaveLength(3);
    saved.choose('defend');
    expect(readHistory(home)).toMatchObject({ games: [{ file, turns: 3 }], problems: [] });
    expect(readdirSync(join(home, 'locks'))).toHaveLength(1);

    meddle(file);
    saved.close();
    expect(saved.warning).toBeUndefined();
    expect(readHistory(home)).toMatchObject({ games: [{ file, turns: 3 }], problems: [] });
  });

  test.each([
    ['added to', (text) => `${text}theirs`],
    ['replaced by a copy of the same length', (text) => text.replace(/("turn":2,"at":")\d{4}/, '$11999')],
  ])('%s is kept, and the game is saved beside it', (_, change) => {
    const home = scratch();
    const saved = SavedGame.resume(inFolder(home), storeGame(home, setupOf('masher'), 2).id);
    const file = findGame(home, saved.id);
    const theirs = read(put(file, change(read(file))));
    saved.choose('defend');
    saved.choose('defend');
    expect(saved.warning).toBeUndefined();
    expect(read(file)).toBe(theirs);
    expect(openRecording(home, saved.id).turns).toHaveLength(5);
  });
});

describe('the latest game', () => {
  const latest = (home) => [
    readHistory(home).games[0].id,
    latestUnfinished(home).game.id,
    readLatestGames(home).games[0].id,
  ];

  test("does not follow the files' times", () => {
    const home = scratch();
    const [first, second] = ['2020-01-01', '2020-01-02'].map((day) => {
      setClock(day);
      return storeGame(home, setupOf('masher'), 1).id;
    });
    utimesSync(findGame(home, first), new Date('2030-01-01'), new Date('2030-01-01'));
    utimesSync(findGame(home, second), 0, 0);
    expect(latest(home)).toEqual([second, second, second]);
  });

  test.each([
    ['was ahead', '2099-01-01', '2020-01-01'],
    ['has been reset', '2020-01-01', '2001-01-01'],
  ])('is the one just played, when the clock %s', (_, before, now) => {
    const home = scratch();
    setClock(before);
    storeGame(home, setupOf('masher'), 1);
    setClock(now);
    const { id } = storeGame(home, setupOf('masher'), 1);
    expect(latest(home)).toEqual([id, id, id]);
  });

  test('may come from a machine whose clock is a minute ahead', () => {
    const home = scratch();
    setClock('2020-01-01T12:01Z');
    const { id } = storeGame(home, setupOf('masher'), 1);
    setClock('2020-01-01T11:00Z');
    storeGame(home, setupOf('masher'), 1);
    setClock('2020-01-01T12:00Z');
    expect(latest(home)).toEqual([id, id, id]);
  });
});

describe("a look at a file's two ends", () => {
  const long = (text) => text.replaceAll('"secret":', `"pad":"${'x'.repeat(70_000)}","secret":`);
  test.each([
    ['long lines', long, 3],
    ['a long line cut short', (text) => long(text).slice(0, -500), 2],
    ['a cut line that an editor ended', (text) => `${text.slice(0, -40)}\r\n\r\n`, 2],
    ['zeros from a power cut', (text) => text + '\0'.repeat(4096), 3],
    ['UTF-16 and CRLF', (text) => Buffer.from(`\ufeff${long(text).replaceAll('\n', '\r\n')}`, 'utf16le'), 3],
    ['a BOM, blank lines and CR', (text) => `\ufeff\r${text.replaceAll('\n', '\r \r')}`, 3],
    ['a seed of 100,000 digits', (text) => text.replace('"seed":"1', `"seed":"${'1'.repeat(100_000)}`), 3],
  ])('copes with %s, and reads nothing between them', (_, mangle, turns) => {
    const home = scratch();
    const file = findGame(home, storeGame(home, setupOf('masher'), 3).id);
    const text = read(file);
    expect(summarise(put(file, mangle(text)), 'thorough').turns).toBe(turns);
    expect(summarise(put(file, mangle(text.replace('"turn":1', '"turn":'))), 'quick').turns).toBe(turns);
  });

  test('is all that the history takes of a game with a very long queue', () => {
    const home = scratch();
    const file = findGame(home, storeGame(home, setupOf('masher', 1, { monsters: 20_000 }), 3).id);
    put(file, read(file).replace('"turn":1', '"turn":'));
    expect(readHistory(home)).toMatchObject({ games: [{ turns: 3 }], problems: [] });
    expect(latestUnfinished(home)).toEqual({
      game: undefined,
      problems: [expect.stringContaining('line 3')],
    });
  });
});

describe('a stray file', () => {
  test.each([
    ['with no header', () => '', 'it has no header'],
    ['after a sound start', (text) => text, 'its last turn is not valid'],
  ])('of 490 MB of junk %s is named without being read', (_, start, message) => {
    const home = scratch();
    const good = storeGame(home, setupOf('masher'), 1);
    truncateSync(put(gameFile(home, 'unfinished', 'junk'), start(read(findGame(home, good.id)))), 490 << 20);
    const { maxRSS } = process.resourceUsage();

    expect(readLatestGames(home)).toMatchObject({
      games: [{ id: good.id }],
      problems: [expect.stringContaining(message)],
    });
    expect(readHistory(home).problems).toHaveLength(1);
    expect(() => SavedGame.resume(inFolder(home), 'junk')).toThrow(message);
    expect((process.resourceUsage().maxRSS - maxRSS) / 1024).toBeLessThan(200);
  });

  test('that macOS adds to a copy is passed over', () => {
    const home = scratch();
    const { id } = storeGame(home, setupOf('masher'), 1);
    appendFileSync(gameFile(home, 'unfinished', `._${id}`), '\0\x05\x16\x07');
    expect(readHistory(home)).toMatchObject({ games: [{ id }], problems: [] });
  });

  test('that is a pipe is named, and not waited for', () => {
    const home = scratch();
    storeGame(home, setupOf('masher'), 1);
    spawnSync('mkfifo', [gameFile(home, 'unfinished', 'pipe')]);
    expect(readHistory(home).problems).toEqual([expect.stringContaining('found a pipe')]);
  });
});

describe('a game under later rules', () => {
  function later(change) {
    const home = scratch();
    const { id } = storeGame(home, setupOf('masher'), 3);
    const file = findGame(home, id);
    return {
      home,
      id,
      file,
      text: read(put(file, change(read(file).replace('"revision":1', '"revision":2')))),
    };
  }

  test.each([
    ['nothing new', (text) => text],
    ['a new setup', (text) => text.replace('"seedrandom"', '"loaded"')],
    ['a new state', (text) => text.replace('"slain":0', '"slain":"none"')],
    ['a new event', (text) => text.replace('"type":"hint"', '"type":"omen"')],
    ['a new standing', (text) => text.replaceAll('"depth":', '"deep":')],
  ])('with %s is called newer, and is not played on', (_, change) => {
    const { home, id, file, text } = later(change);
    const message = `${file}: is from a newer version (masher rules 2; this one has 1)`;
    expect(() => SavedGame.resume(inFolder(home), id)).toThrow(message);
    expect(latestUnfinished(home)).toEqual({ game: undefined, problems: [message] });
    expect(readLatestGames(home)).toMatchObject({ games: [], problems: [message] });
    expect(read(file)).toBe(text);
  });

  test('can be watched if all of it is understood', () => {
    const { home, id } = later((text) => text);
    expect(openRecording(home, id).turns).toHaveLength(4);
  });
});
