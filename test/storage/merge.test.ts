import { expect, test } from 'vitest';
import { mergeGames } from '../../source/storage/archive/merge.ts';
import { MemoryStore } from '../../source/storage/memory-store.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { carry, gamesIn } from '../support/archives.ts';
import { setupOf } from '../support/games.ts';

const clock = () => new Date('2027-01-31T12:00Z');

/** A store with one game, which always starts in the same way. */
function storeAfter(...choices) {
  const store = new MemoryStore(clock);
  const saved = SavedGame.begin({ store, clock }, setupOf('masher', 1, { monsters: 50 }));
  for (const choice of choices) saved.choose(choice);
  saved.close();
  return store;
}

test('of two copies that both go on from a stored game, one continues it and the other is kept beside it', async () => {
  const start = storeAfter('defend');
  const games = [];
  for (const choice of ['attack', 'defend']) {
    const store = new MemoryStore(clock);
    await carry(start, store);
    const saved = await SavedGame.resume({ store, clock }, store.list('history').games[0].id);
    saved.choose(choice);
    saved.close();
    games.push(...(await gamesIn(store)));
  }
  expect(await mergeGames(start, { games })).toEqual({ continues: 1, forked: 1, new: 0, known: 0 });
  const texts = (list) => list.map(({ text }) => text).sort();
  expect(texts(await gamesIn(start))).toEqual(texts(games));
});
