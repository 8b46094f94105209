import { cpSync, mkdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { MODES } from '../../source/modes/index.ts';
import { LABELS } from '../../source/modes/labels.ts';
import { bestLevels } from '../../source/records/best-levels.ts';
import { readDiscovered } from '../../source/storage/folder/discoveries.ts';
import { findGame, gameFile } from '../../source/storage/folder/folders.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { spyOnFs } from '../support/fs-spy.ts';
import { setupOf, storeGame } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';
import { inFolder } from '../support/stores.ts';

function gamesOpenedBy(action) {
  const openSync = spyOnFs('openSync');
  action();
  return openSync.mock.calls.filter(([file]) => file.endsWith('.jsonl')).length;
}

const edit = (file, change) => writeFileSync(file, change(readFileSync(file, 'utf8')));

const SPOILERS = [
  ['deleted', (file) => rmSync(file)],
  ['cut short', (file) => truncateSync(file, readFileSync(file).length - 30)],
  ['junk', (file) => writeFileSync(file, '\0\xff\t\n\n')],
  [
    'in a place that cannot be written',
    (file) => {
      rmSync(file);
      mkdirSync(file);
    },
  ],
];

describe("each hero's best level", () => {
  /** Only a campaign's first and last lines are read, so these need no rules. */
  function shelve(home, id, hero, difficulty, result, revision = MODES.campaign.revision) {
    const at = '2020-01-01T00:00:00.000Z';
    const setup = setupOf('campaign', 1, { difficulty });
    const standing = { result, hero, health: 1, score: 1, place: 'Somewhere', depth: 1 };
    const lines = [
      { format: 'monster-masher-game', version: 1, id, started: at, revision, setup },
      // Too large for the history to check whole.
      {
        turn: 9,
        at,
        beats: [{ events: [], known: {} }],
        secret: id === 'large' ? 'x'.repeat(1 << 20) : 0,
        draws: {},
        standing,
      },
    ];
    mkdirSync(join(home, 'finished'), { recursive: true });
    writeFileSync(gameFile(home, 'finished', id), lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  }

  function stocked() {
    const home = scratch();
    shelve(home, 'a', 'rogue', 1, 'won');
    shelve(home, 'b', 'rogue', 3, 'won');
    shelve(home, 'large', 'rogue', 5, 'lost');
    shelve(home, 'd', 'paladin', 0, 'won');
    shelve(home, 'e', 'jackie', 4, 'won', MODES.campaign.revision - 1);
    expect(bestLevels(inFolder(home).store.list('best-levels').games)).toEqual({ rogue: 3, paladin: 0 });
    return home;
  }

  test('is found again from one game for each hero, also in a copy of the folder', () => {
    const home = stocked();
    for (let game = 0; game < 20; game++) shelve(home, `more-${game}`, 'rogue', 3, 'won');
    bestLevels(inFolder(home).store.list('best-levels').games);
    const copy = scratch();
    cpSync(home, copy, { recursive: true });
    expect(gamesOpenedBy(() => bestLevels(inFolder(copy).store.list('best-levels').games))).toBe(2);
    shelve(copy, 'new', 'jackie', 1, 'lost');
    expect(gamesOpenedBy(() => bestLevels(inFolder(copy).store.list('best-levels').games))).toBe(3);
  });

  test('follows games that arrive, grow, go or are replaced', () => {
    const home = stocked();
    shelve(home, 'f', 'jackie', 4, undefined);
    shelve(home, 'new', 'paladin', 2, 'won');
    expect(bestLevels(inFolder(home).store.list('best-levels').games)).toEqual({ rogue: 3, paladin: 2 });
    shelve(home, 'f', 'jackie', 4, 'won');
    expect(bestLevels(inFolder(home).store.list('best-levels').games).jackie).toBe(4);
    rmSync(gameFile(home, 'finished', 'b'));
    expect(bestLevels(inFolder(home).store.list('best-levels').games)).toEqual({
      rogue: 1,
      paladin: 2,
      jackie: 4,
    });
    shelve(home, 'new', 'paladin', 2, 'lost');
    expect(bestLevels(inFolder(home).store.list('best-levels').games)).toEqual({
      rogue: 1,
      paladin: 0,
      jackie: 4,
    });
    shelve(home, 'large', 'rogue', 5, 'won');
    expect(bestLevels(inFolder(home).store.list('best-levels').games).rogue).toBe(5);
  });

  test('starts afresh under new rules', () => {
    const home = stocked();
    const { revision } = LABELS.campaign;
    const older = vi.spyOn(LABELS.campaign, 'revision', 'get').mockReturnValue(revision - 1);
    const levels = bestLevels(inFolder(home).store.list('best-levels').games);
    older.mockRestore();
    expect(levels).toEqual({ jackie: 4 });
  });

  test.each([...SPOILERS, ['made to boast', (file) => edit(file, (text) => text.replace(':3', ':9'))]])(
    'is the same with an index that is %s',
    (_, spoil) => {
      const home = stocked();
      spoil(join(home, 'index', 'games.tsv'));
      expect(bestLevels(inFolder(home).store.list('best-levels').games)).toEqual({ rogue: 3, paladin: 0 });
    },
  );
});

describe('what the player has discovered', () => {
  beforeEach(() => {
    MODES.masher.discoveries = ({ monsters, slain }) => ({
      met: [`queue:${monsters.length}`, `monster:${slain}`],
      taken: [`relic:${monsters.length}`],
    });
  });
  afterEach(() => {
    delete MODES.masher.discoveries;
  });

  const listed = (home) =>
    Object.fromEntries(Object.entries(readDiscovered(home)).map(([kind, ids]) => [kind, [...ids].sort()]));
  const FOUND = {
    met: ['monster:0', 'queue:0', 'queue:5'],
    taken: ['relic:0', 'relic:5'],
    wonWith: ['relic:0'],
  };

  function stocked() {
    const home = scratch();
    const won = storeGame(home, setupOf('masher', 1, { monsters: 0 }));
    const begun = storeGame(home, setupOf('masher'), 0);
    storeGame(home, setupOf('adventure'));
    expect(listed(home)).toEqual(FOUND);
    return { home, won, begun };
  }

  test('is found again without opening a game, also in a copy of the folder', () => {
    const copy = scratch();
    cpSync(stocked().home, copy, { recursive: true });
    expect(gamesOpenedBy(() => expect(listed(copy)).toEqual(FOUND))).toBe(0);
  });

  test('stays in the index while other questions are asked of it', () => {
    const { home } = stocked();
    const { store } = inFolder(home);
    storeGame(home, setupOf('puzzle', 0, { lesson: 1 }), 1);
    const askAll = () => [listed(home), store.feats(), store.list('best-levels')];
    const answers = askAll();
    expect(gamesOpenedBy(() => expect(askAll()).toEqual(answers))).toBe(0);
  });

  test("follows a game's last state, and forgets a deleted game", () => {
    const { home, won, begun } = stocked();
    const saved = SavedGame.resume(inFolder(home), begun.id);
    while (saved.game.known.slain < 2) saved.choose('defend');
    rmSync(findGame(home, won.id));
    expect(listed(home)).toEqual({ met: ['monster:2', 'queue:5'], taken: ['relic:5'], wonWith: [] });
  });

  test("is in a finished game's last line, and worked out from a file that lacks it", () => {
    const home = scratch();
    const { id, game } = storeGame(home, setupOf('masher'));
    const { met, taken } = MODES.masher.discoveries(game.known);
    const asked = vi.spyOn(MODES.masher, 'discoveries');
    expect(listed(home)).toMatchObject({ met: met.toSorted(), taken });
    expect(asked).not.toHaveBeenCalled();

    edit(findGame(home, id), (text) => text.replace(/,"discoveries":\{.*?\}/, ''));
    expect(listed(home)).toMatchObject({ met: met.toSorted(), taken });
    expect(asked).toHaveBeenCalledExactlyOnceWith(game.known);
  });

  test.each(SPOILERS)('is the same with an index that is %s', (_, spoil) => {
    const { home } = stocked();
    spoil(join(home, 'index', 'games.tsv'));
    expect(listed(home)).toEqual(FOUND);
  });
});
