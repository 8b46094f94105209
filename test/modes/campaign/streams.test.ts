import { expect, test } from 'vitest';
import { knownAfter } from '../../../source/engine/game.ts';
import { newGame, setupOf, wander } from '../../support/games.ts';

test('a round of battle rolls only the combat dice, and no roll is without a stream', () => {
  const rounds = [1, 2, 3, 4, 5].flatMap((seed) => {
    const turns = wander(newGame(setupOf('campaign', seed)), seed);
    expect(turns.at(-1).draws.main).toBeUndefined();
    const fighting = (turn) => knownAfter(turn).stage.kind === 'battle';
    return turns
      .slice(1)
      .flatMap((turn, index) =>
        fighting(turns[index]) && fighting(turn) ? [[turns[index].draws, turn.draws]] : [],
      );
  });
  expect(rounds.length).toBeGreaterThan(50);
  for (const [before, after] of rounds) expect({ ...after, combat: 0 }).toEqual({ ...before, combat: 0 });
});
