// Holds every pair of dice rules, with every move, to two promises. A rule that runs as a turn ends reads the die
// that was played, and "the next die" is the one that is really played next.
import { describe, expect, test } from 'vitest';
import { PIPS } from '../../../source/modes/campaign/battle/dice.ts';
import { moves, relics } from '../../../source/modes/campaign/content/catalog.ts';
import { amount } from '../../support/amount.ts';
import { Arena, type Given, hit, numbersIn } from './arena.ts';
import { diceOf, seeds } from './runs.ts';

const DICE_RELICS = relics.all.filter(({ build }) => build === 'dice').map(({ id }) => id);
const PAIRS = DICE_RELICS.flatMap((one, index) => DICE_RELICS.slice(index + 1).map((other) => [one, other]));
const DICE_MOVES = moves.all.filter(({ build }) => build === 'dice').map(({ id }) => id);
const MOVES = ['attack', 'defend', 'clobber', 'jab', ...DICE_MOVES];
/** Defend's jab kills the front monster, and so does any other hit. */
const FRAIL = { left: 1 };

/** Plays one move on these dice, whatever the relics did to the fight's first ones. */
function play(move: string, dice: readonly number[], held: readonly string[], given: Given = {}) {
  const drafted = moves.find(move);
  const arena = new Arena({ ...given, dice, hero: { relics: held, moves: drafted ? [move] : [] } });
  const { fight } = arena;
  fight.dice = dice.slice(0, 3);
  // The probe hears each moment among the relics, and after them.
  const read: number[][] = [];
  const listen = () => void read.push(fight.shown);
  for (const phase of [undefined, 'cap'] as const)
    fight.hero.add({ id: 'probe', name: '', text: '', phase, on: { turnEnd: listen, roundEnd: listen } }, 0);
  const changes = arena.turn(drafted?.choice ?? move);
  return { fight, changes, read, logged: fight.events.findLast(({ type }) => type === 'dice') };
}

const CASES = PAIRS.flatMap((pair) =>
  MOVES.flatMap((move) =>
    seeds(amount(2, 20)).map((seed) => {
      const roll = diceOf(`${pair} ${move} ${seed}`);
      const dice = seeds(9).map(() => roll(PIPS.min, PIPS.max));
      return { pair, move, dice, foes: seed % 2 === 0 ? [FRAIL] : [] };
    }),
  ),
);

describe('with any two dice relics and any move', () => {
  test('a rule that runs as the turn ends reads the dice that the move was made on', () => {
    for (const { pair, move, dice, foes } of CASES) {
      const { fight, read } = play(move, dice, pair, { foes });
      expect(read, `${pair}, ${move}`).toEqual(Array(4 * fight.round).fill(dice.slice(0, 3)));
    }
  });

  test('the log gives the dice that the next move really has', () => {
    const logs = CASES.map(({ pair, move, dice, foes }) => play(move, dice, pair, { foes }));
    const changed = logs.filter(({ logged }) => logged);
    expect(changed.length).toBeGreaterThan(200);
    for (const { fight, logged } of changed) expect(logged.dice).toEqual(fight.dice);
  });

  test('Bone Dice raise the die that is played next, and no other', () => {
    const [pips] = numbersIn(relics.get('bone-dice').text);
    for (const { pair, move, dice, foes } of CASES.filter(({ pair }) => pair.includes('bone-dice'))) {
      const others = pair.filter((id) => id !== 'bone-dice');
      const [next, ...later] = play(move, dice, others, { foes }).fight.dice;
      const { fight } = play(move, dice, pair, { foes });
      const raised = Math.min(PIPS.max, next + pips * fight.kills);
      expect(fight.dice, `${pair}, ${move}`).toEqual([raised, ...later]);
    }
  });
});

test("Duelist's Glove turns a 4 to a 6 for the next turn, so Ring of Strength gives no Might in this one", () => {
  const held = ['duelists-glove', 'ring-of-strength'];
  const [onFour, onFive] = [4, 5].map((die) => play('defend', [die, 1, 2], held));
  expect([onFour.fight.dice, onFour.changes['you might']]).toEqual([[6, 1, 2], undefined]);
  expect(onFive.changes['you might']).toBeGreaterThan(0);
});

test('after a kill that lets the hero move again, the log gives all three dice', () => {
  const { fight, logged } = play('clobber', [2, 2, 4], ['bone-dice'], { foes: [FRAIL] });
  expect([fight.round, logged.dice]).toEqual([0, [5, 2, 4]]);
});

test.each([
  ['hammer-gnome', 1],
  ['tax-collector', 3],
])('%s spoils the die that is played next, however many dice the move spent', (id, spoilt) => {
  for (const move of ['attack', 'meditate', 'all-in']) {
    const { fight } = play(move, Array(6).fill(5), [], { foes: [{}, { id, timer: 1 }] });
    expect(fight.dice, move).toEqual([spoilt, 5, 5]);
  }
});

test('All In spends every die even if the turn goes on', () => {
  const { fight } = play('all-in', [1, 1, 1, 6, 5, 4], ['butchers-scales'], { foes: [{ left: 9 }] });
  expect([fight.round, fight.dice]).toEqual([0, [6, 5, 4]]);
});

test('a kill that wins the fight changes no die', () => {
  const arena = new Arena({ length: 1, foes: [FRAIL], hero: { relics: ['bone-dice'] } });
  arena.turn(hit(1));
  expect(arena.fight.events.map(({ type }) => type)).not.toContain('dice');
});
