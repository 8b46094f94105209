import { describe, expect, test } from 'vitest';
import { Refusal } from '../../source/engine/refusal.ts';
import { solutionOf } from '../../source/modes/puzzle/solution.ts';
import { gamesToContinue } from '../../source/records/unfinished.ts';
import { FolderStore } from '../../source/storage/folder/folder-store.ts';
import { MemoryStore } from '../../source/storage/memory-store.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { progressIn, startGame } from '../../source/storage/start-game.ts';
import { mount } from '../support/app.tsx';
import { browserStore } from '../support/browser-store.ts';
import { setupOf, wander } from '../support/games.ts';
import { act } from '../support/react.ts';
import { scratch } from '../support/scratch.ts';
import { slowStore } from '../support/stores.ts';

const STORES = {
  'a folder': () => new FolderStore(scratch()),
  memory: (clock) => new MemoryStore(clock),
  'a store that answers later': slowStore,
  IndexedDB: browserStore,
};

describe.each(Object.entries(STORES))('%s', (_, makeStore) => {
  /** Its clock is years behind the machine's, and gains a minute whenever it is read. */
  async function open() {
    let time = Date.parse('2021-03-04T05:00Z');
    const clock = () => {
      time += 60_000;
      return new Date(time);
    };
    const store = await makeStore(clock);
    const idle = async () => store.idle?.();
    async function keep(setup, most = Number.POSITIVE_INFINITY) {
      const saved = SavedGame.begin({ store, clock }, setup);
      const turns = wander(saved, 1, most);
      saved.close();
      await idle();
      return { id: saved.id, turns, result: saved.game.result };
    }
    return { store, keeper: { store, clock }, idle, keep };
  }

  test('gives back every turn of a game, dated by the clock that it was given', async () => {
    const { store, keep } = await open();
    const { id, turns } = await keep(setupOf('campaign'), 6);
    expect((await store.read(id)).turns).toEqual(turns);
    expect(id).toMatch(/^210304-/);
    expect(store.list('history').games).toMatchObject([
      { id, turns: 6, played: expect.stringMatching(/^2021-03-04/) },
    ]);
  });

  test('lists the latest first, and offers the latest unfinished run', async () => {
    const { store, keep } = await open();
    const games = [
      await keep(setupOf('masher'), 1),
      await keep(setupOf('masher', 2), 1),
      await keep(setupOf('adventure')),
    ];
    expect(store.list('history').games.map(({ id }) => id)).toEqual(games.map(({ id }) => id).reverse());
    for (const need of ['title', 'unfinished', 'continue'])
      expect(gamesToContinue(store.list(need).games)[0].id).toBe(games[1].id);
  });

  test('lets a game be played on to the end that it would have had', async () => {
    const { store, keeper, idle, keep } = await open();
    const whole = await keep(setupOf('masher'));
    const { id } = await keep(setupOf('masher'), 2);
    const saved = await SavedGame.resume(keeper, id);
    for (const { choice } of whole.turns.slice(3)) saved.choose(choice);
    saved.close();
    await idle();
    expect((await store.read(id)).turns).toEqual(whole.turns);
    await expect(async () => SavedGame.resume(keeper, id)).rejects.toThrow('is over');
  });

  test('keeps nothing of a game that was only looked at, or was taken back', async () => {
    const { store, keeper, idle } = await open();
    SavedGame.begin(keeper, setupOf('campaign')).close();
    const saved = SavedGame.begin(keeper, setupOf('campaign'));
    saved.choose('hero:rogue');
    saved.withdraw();
    saved.close();
    await idle();
    expect(store.list('history').games).toEqual([]);
  });

  test('refuses an id that it lacks', async () => {
    const { store } = await open();
    for (const ask of [() => store.read('nothing'), () => store.claim('nothing')])
      await expect(async () => ask()).rejects.toBeInstanceOf(Refusal);
  });

  test('knows what has been met, and how the puzzles stand', async () => {
    const { store, keeper, idle, keep } = await open();
    expect(progressIn(keeper).newcomer).toBe(true);
    const saved = await startGame(keeper, setupOf('puzzle', 20210304, { turns: 4, daily: true }));
    for (const { move } of solutionOf(saved.game.known)) saved.choose(move.choice);
    saved.close();
    await idle();
    await keep(setupOf('campaign', 1, { hero: 'rogue' }), 2);
    expect(progressIn(keeper)).toMatchObject({ streak: 1, newcomer: false });
    expect([...store.discovered().taken]).toContain('hero:rogue');
  });

  test('gives a new game the id that is wanted, unless that is taken', async () => {
    const { store, keeper, keep } = await open();
    const { id } = await keep(setupOf('masher'), 1);
    expect(store.create(keeper.clock(), 'mine').id).toBe('mine');
    expect(store.create(keeper.clock(), id).id).not.toBe(id);
  });

  test('keeps each change of the settings', async () => {
    const { store } = await open();
    await store.changeSettings({ coach: true });
    await store.changeSettings({ ascii: false });
    expect(store.settings().settings).toMatchObject({ coach: true, ascii: false, animation: true });
  });

  test('serves the whole app: a game is played, left, continued and watched', async () => {
    const { keeper, idle } = await open();
    const app = mount({ keeper, setup: setupOf('masher') });
    const press = async (...keys) => {
      for (const key of keys) await act(async () => [app.press(key), await idle()]);
      return app.frame;
    };
    const health = /\d+\/\d+/g;
    const left = (await press('2', '2')).match(health);
    expect(await press('t')).toContain('Continue');
    expect((await press('enter')).match(health)).toEqual(left);

    const history = mount({ keeper, route: { page: 'history' } });
    await act(async () => history.press('1'));
    await act(async () => [history.press('2'), await idle()]);
    expect(history.frame).toContain('turn 0 of 2');
  });
});

test('a write that fails later brings a warning by itself, and the next one that lands loses nothing', async () => {
  const store = slowStore();
  const app = mount({ keeper: { store, clock: () => new Date() }, setup: setupOf('masher') });
  await act(store.idle);
  store.full = true;
  expect(app.press('2').frame).not.toContain('Not saved');
  await act(store.idle);
  expect(app.frame).toContain('Not saved: the quota is used up');

  store.full = false;
  app.press('2');
  await act(store.idle);
  expect(app.frame).not.toContain('Not saved');
  expect((await store.read(app.saved.id)).turns).toHaveLength(3);
});

test('in memory, a game that is open cannot be claimed until it is closed', () => {
  const clock = () => new Date();
  const keeper = { store: new MemoryStore(clock), clock };
  const saved = SavedGame.begin(keeper, setupOf('masher'));
  expect(() => SavedGame.resume(keeper, saved.id)).toThrow('is open elsewhere');
  saved.close();
  expect(SavedGame.resume(keeper, saved.id).id).toBe(saved.id);
});
