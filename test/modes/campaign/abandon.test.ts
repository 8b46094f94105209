import { expect, test } from 'vitest';
import { review } from '../../../source/coach/review.ts';
import { ABANDON } from '../../../source/engine/mode.ts';
import { MemoryStore } from '../../../source/storage/memory-store.ts';
import { SavedGame } from '../../../source/storage/saved-game.ts';
import { run } from '../../support/command.ts';
import { newGame, setupOf, wander } from '../../support/games.ts';

const clock = () => new Date(0);

test.each([2, 3, 4, 5])(
  'a run that is abandoned after %i choices is a stored loss, with no death to explain',
  (count) => {
    const saved = SavedGame.begin({ store: new MemoryStore(clock), clock }, setupOf('campaign'));
    wander(saved, 1, count);
    saved.choose(ABANDON);
    expect(saved.game.view).toMatchObject({
      result: 'lost',
      headline: expect.stringMatching(/ turns back$/),
    });
    const { result, verdict } = review(saved.recording());
    expect(result).toBe('lost');
    expect(verdict).not.toMatch(/luck|fatal/i);
  },
);

test('no menu offers it, and neither a classic nor a run that has not set out takes it', () => {
  const game = newGame(setupOf('campaign'));
  for (const other of [game, newGame(setupOf('masher'))])
    expect(() => other.choose(ABANDON)).toThrow('not a legal');
  wander(game, 1, 3);
  expect(game.mode.choices(game.known)).not.toContain(ABANDON);
});

test('plain mode asks first', () => {
  const play = (answer) =>
    run(['campaign', '--seed', '1'], { input: `1\n1\nabandon\n${answer}\nq\n` }).stdout;
  expect(play('no')).not.toContain('GAME OVER');
  expect(play('yes')).toMatch(/Rogue turns back\.\n[\s\S]*GAME OVER\n$/);
});
