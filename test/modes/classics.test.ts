import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { leaves } from '../../source/engine/facts/menu.ts';
import { knownAfter } from '../../source/engine/game.ts';
import { DICE_NAMES } from '../../source/game-setup.ts';
import { MODES } from '../../source/modes/index.ts';
import { amount } from '../support/amount.ts';
import { newGame, setupOf, wander } from '../support/games.ts';

/** Checks something of every turn of many random games. */
function everyTurn(mode, check) {
  fc.assert(
    fc.property(fc.integer(), fc.constantFrom(...DICE_NAMES), fc.nat(25), (seed, dice, monsters) => {
      const turns = wander(newGame(setupOf(mode, seed, { dice, monsters })), seed);
      for (const [index, turn] of turns.slice(1).entries()) check(knownAfter(turns[index]), turn);
    }),
    { numRuns: amount(30, 200) },
  );
}

describe.each(['masher', 'adventure'])('%s', (id) => {
  const mode = MODES[id];

  test('every game ends, and the same seed and answers give the same game', () => {
    fc.assert(
      fc.property(fc.integer(), fc.constantFrom(...DICE_NAMES), (seed, dice) => {
        const games = [1, 2].map(() => newGame(setupOf(id, seed, { dice })));
        for (const game of games) wander(game, seed, 100);
        expect(games[0].result).toBeDefined();
        expect(games[0].log).toEqual(games[1].log);
      }),
    );
  });

  test('the menu offers exactly the legal choices', () => {
    everyTurn(id, (known) =>
      expect(leaves(mode.view(known).menu).map((option) => option.id)).toEqual(mode.choices(known)),
    );
  });

  test('every real outcome lies within its preview', () => {
    everyTurn(id, (before, turn) => {
      const view = mode.view(before);
      const { preview } = leaves(view.menu).find((option) => option.id === turn.choice);
      if (view.screen !== 'battle') return;
      const last = turn.beats
        .map(({ known }) => mode.view(known))
        .findLast(({ foes }) => foes?.[0].key === view.foes[0].key);
      const [deal, take] = [view.foes[0].health - last.foes[0].health, view.hero.health - last.hero.health];
      expect(deal >= preview.deal.min && deal <= preview.deal.max).toBe(true);
      expect(take >= preview.take.min && take <= preview.take.max).toBe(true);
      expect(preview.kills).not.toBe(last.foes[0].health <= 0 ? 'no' : 'sure');
      expect(preview.fatal).not.toBe(mode.result(knownAfter(turn)) === 'lost' ? 'no' : 'sure');
    });
  });

  // The classics are frozen. If this fails, mend the rules and leave the snapshot alone.
  test('the catalogue of seeds is unchanged', () => {
    const catalogue = DICE_NAMES.flatMap((dice) =>
      [1, 2, 3, -4].map((seed) => {
        const game = newGame(setupOf(id, seed, { dice, monsters: 8 }));
        const turns = wander(game, seed);
        return `${dice} ${seed}: ${game.result}, health ${turns.map((turn) => knownAfter(turn).health).join(' ')}`;
      }),
    );
    expect(catalogue).toMatchSnapshot();
  });
});

test('health adds up in Masher', () => {
  everyTurn('masher', (before, turn) => {
    const [{ blow, defense }, ...rest] = turn.beats.flatMap(({ events }) => events);
    const bounty = rest.some(({ type }) => type === 'slain') ? 10 : 0;
    expect(knownAfter(turn).health).toBe(before.health - Math.max(0, blow - defense) + bounty);
  });
});

test('health adds up in the Adventure', () => {
  everyTurn('adventure', (before, turn) => {
    if (before.stage === 'hero') return;
    const blows = turn.beats.flatMap(({ events }) => events).filter(({ by }) => by === 'foe');
    const taken = blows.reduce((sum, { strength, damage }) => sum + strength + damage, 0);
    expect(knownAfter(turn).health).toBe(before.health - taken + (turn.choice === 'reward:potion' ? 10 : 0));
  });
});

test('an illegal choice is refused and rolls nothing', () => {
  const game = newGame(setupOf('masher'));
  const { turn } = game;
  expect(() => game.choose('guess:3')).toThrow('not a legal choice');
  expect(game.turn).toBe(turn);
});
