import { describe, expect, test } from 'vitest';
import { priceOf } from '../../../source/modes/campaign/battle/actions.ts';
import { BASICS } from '../../../source/modes/campaign/battle/basics.ts';
import { strike, strikeAll } from '../../../source/modes/campaign/battle/damage.ts';
import { hintAbout, threatOf } from '../../../source/modes/campaign/battle/intents.ts';
import { summon } from '../../../source/modes/campaign/battle/queue.ts';
import { NO_CLUES, RUNES, Runes } from '../../../source/modes/campaign/battle/runes.ts';
import { monsters } from '../../../source/modes/campaign/content/catalog.ts';
import { calls, chants, grabs, hits, punishes } from '../../../source/modes/campaign/content/define.ts';
import {
  Arena,
  ATTACK,
  archer,
  brute,
  HERO,
  hit,
  numbersIn,
  PULL,
  pays,
  QUICK,
  SHOVE,
  STRIKE,
  testMove,
  WAIT,
} from './arena.ts';
import { type Case, check } from './promises.ts';
import { diceOf, seeds } from './runs.ts';

function cases(table: Record<string, Case>): void {
  test.each(Object.entries(table))('%s', (_, one) => check(one));
}

const doing = (...intents) => ({ intents });
const KILLED = 'BCDE';

describe('the front monster', () => {
  cases({
    'hits, and block takes its share': {
      foes: [brute()],
      block: 4,
      turn: WAIT,
      does: { you: -6, block: -4 },
    },
    'wears block down over several hits': {
      foes: [brute(3, 3)],
      block: 4,
      turn: WAIT,
      does: { you: -5, block: -4 },
    },
    'loses its blow if it is killed, and the next does not strike for it': {
      foes: [{ ...brute(), left: 5 }, brute()],
      turn: hit(5),
      does: { A: -5, order: KILLED },
    },
    'grabs through block': { foes: [doing(grabs(6, 6))], block: 9, turn: WAIT, does: { you: -6, block: -9 } },
    'on guard, punishes Attack': { foes: [doing(punishes(6, 6))], turn: ATTACK, does: { A: -10, you: -6 } },
    'on guard, does nothing to any other move': {
      foes: [doing(punishes(6, 6))],
      turn: hit(10),
      does: { A: -10 },
    },
    'finishes a chant under too little damage': {
      foes: [doing(chants(9, 9, 10))],
      turn: hit(9),
      does: { A: -9, you: -9 },
    },
    'loses a chant to a round of damage, quick moves and poison included': {
      foes: [{ ...doing(chants(9, 9, 10)), has: { poison: 2 } }],
      after: [hit(4, { quick: true })],
      turn: hit(4),
      does: { A: -6 },
    },
    "does not count the last round's damage against a chant": {
      foes: [doing(chants(9, 9, 10))],
      after: [hit(9)],
      turn: hit(9),
      does: { A: -9, you: -9 },
    },
    'is wary after a lost blow': {
      foes: [doing(chants(9, 9, 10))],
      after: [hit(10)],
      turn: hit(10),
      does: { A: -10, you: -9 },
    },
    'is wary for one blow only': {
      foes: [doing(chants(9, 9, 10))],
      after: [hit(10), hit(10)],
      turn: hit(10),
      does: { A: -10 },
    },
    'calls help to the end of the queue': {
      foes: [doing(calls('wolf'))],
      turn: WAIT,
      does: { joins: 'wolf', order: 'ABCDEF' },
    },
    'calls in vain when the queue is at its longest': {
      foes: [doing(calls('wolf'))],
      length: BASICS.longestQueue,
      turn: WAIT,
      does: {},
    },
    'goes round its intents': {
      foes: [doing(hits(1, 1), hits(2, 2))],
      after: [WAIT, WAIT, WAIT],
      turn: WAIT,
      does: { you: -2 },
    },
    'is whoever stands there after the move': {
      foes: [brute(9), {}, {}, brute(2)],
      turn: PULL,
      does: { you: -2, order: 'DABCE' },
    },
  });

  test('gives a hint of one phrase, which holds its blow', () => {
    for (let size = 0; size <= 20; size++) {
      const { fight } = new Arena({ foes: [doing(hits(0, 20))], luck: () => size });
      const { min, max } = threatOf(fight, fight.front);
      expect([min <= size && size <= max, hintAbout(fight, min), hintAbout(fight, max)]).toEqual([
        true,
        hintAbout(fight, size),
        hintAbout(fight, size),
      ]);
    }
  });

  test('is driven by fury, which rises without end', () => {
    const arena = new Arena({ foes: [brute(1)] });
    const rounds = Array.from({ length: 6 * BASICS.furyRounds }, (_, round) => round);
    expect(rounds.map(() => arena.turn(WAIT).you)).toEqual(
      rounds.map((round) => -1 - Math.floor(round / BASICS.furyRounds)),
    );
  });
});

test('what one monster does to another is not dealt by the hero', () => {
  const arena = new Arena({ foes: [{}, {}, archer()] });
  expect([arena.turn(SHOVE).A, arena.fight.dealt]).toEqual([-10, 0]);
});

describe('a countdown', () => {
  test('of a newcomer starts in the round after it joins', () => {
    const arena = new Arena({ length: 1 });
    const { id, countdown } = monsters.all.find((monster) => monster.countdown?.rounds > 1);
    arena.turn(testMove('call', (fight) => summon(fight, id)));
    expect(arena.fight.foes[1].timer).toBe(countdown.rounds);
    arena.turn(WAIT);
    expect(arena.fight.foes[1].timer).toBe(countdown.rounds - 1);
  });

  test('goes off when it runs out, and starts again', () => {
    const arena = new Arena({ foes: [{}, archer(2)] });
    expect(seeds(5).map(() => arena.turn(WAIT).you ?? 0)).toEqual([0, -10, 0, 0, -10]);
  });

  cases({
    'does not run at the front': { foes: [archer()], turn: WAIT, does: {} },
    'does not run out of view': { foes: [{}, {}, {}, {}, archer()], turn: WAIT, does: {} },
    'does not run for a quick move': { foes: [{}, archer()], turn: QUICK, does: {} },
    'is stopped by a kill': {
      foes: [{}, { ...archer(), left: 5 }],
      turn: hit(5, { reach: 'second' }),
      does: { B: -5, order: 'ACDE' },
    },
    'is reset by a turn at the front': {
      foes: [{}, {}, {}, archer()],
      after: [PULL, PULL],
      turn: WAIT,
      does: {},
    },
    'shoots a monster that was just moved in its way': {
      foes: [{}, {}, archer()],
      turn: SHOVE,
      does: { A: -10, order: 'BACDE' },
    },
    'shoots past one that was moved a round ago': {
      foes: [{}, {}, archer(2)],
      after: [SHOVE],
      turn: WAIT,
      does: { you: -10 },
    },
  });
});

describe('the mash', () => {
  const [small, big] = [BASICS.bigMash - 1, BASICS.bigMash];
  const sweep = testMove('sweep', (fight) => strikeAll(fight, 10));
  cases({
    'carries overkill on, for gold': {
      foes: [{ left: 5 }],
      resting: [2],
      act: hit(5 + small),
      does: { A: -5 - small, B: -small, order: KILLED, gold: pays(small).gold },
    },
    'earns a Focus if it is big': {
      foes: [{ left: 5 }],
      act: hit(5 + big),
      does: { A: -5 - big, B: -big, order: KILLED, gold: pays(big).gold, focus: 1 },
    },
    'goes on through each that it kills, pays for each, and readies all moves': {
      foes: [{ left: 5 }, { left: 1 }, { left: 1 }],
      resting: [2, 3],
      act: hit(8),
      does: {
        A: -8,
        B: -3,
        C: -2,
        D: -1,
        order: 'DE',
        rests: '0,0',
        gold: pays(3).gold + pays(2).gold + pays(1).gold,
      },
    },
    'does not reach a monster out of view, and then pays nothing': {
      foes: [{}, {}, {}, { left: 1 }],
      act: hit(30, { reach: 'last' }),
      does: { D: -30, order: 'ABCE' },
    },
    'passes over the fallen': {
      foes: [{ left: 9 }, { left: 10 }],
      act: sweep,
      does: { A: -10, B: -10, C: -11, D: -10, order: 'CDE', ...pays(1) },
    },
    'comes of poison too': {
      foes: [{ left: 1, has: { poison: 3 } }],
      turn: WAIT,
      does: { A: -3, B: -2, order: KILLED, ...pays(2) },
    },
    'is not strengthened again by Might': {
      foes: [{ left: 5 }],
      has: { might: 4 },
      act: hit(2),
      does: { A: -6, B: -1, order: KILLED, ...pays(1) },
    },
  });

  test('is remembered by its longest chain and its best carry', () => {
    const arena = new Arena({ foes: [{ left: 5 }, { left: 4 }] });
    arena.act(hit(20));
    expect(arena.fight).toMatchObject({ chain: [0, 1, 2], bestMash: 15, kills: 2, dealt: 20 });
  });
});

describe('a move', () => {
  test.each(['front', 'second', 'last'] as const)('that reaches the %s can be turned by a hook', (reach) => {
    const decoy = { on: { aim: (_fight, { unit }, aim) => void Object.assign(aim, { target: unit }) } };
    check({ foes: [{}, {}, decoy], act: hit(10, { reach }), does: { C: -10 } });
  });

  test('rests for as many rounds as its cooldown', () => {
    const arena = new Arena({ resting: [0] });
    const [spare] = arena.fight.setting.slots;
    const bars = [spare, WAIT, WAIT].map((move) => {
      arena.turn(move);
      return priceOf(arena.fight, spare).lockedBy;
    });
    expect(bars).toEqual([{ kind: 'cooldown', turns: 2 }, { kind: 'cooldown', turns: 1 }, null]);
  });

  test('costs its Focus, and is barred without it', () => {
    const arena = new Arena({ hero: { focus: 3 } });
    const costly = { ...WAIT, focus: 2 };
    arena.turn(costly);
    expect([arena.fight.hero.focus, priceOf(arena.fight, costly).lockedBy]).toEqual([
      1,
      { kind: 'needs-focus', amount: 2 },
    ]);
  });

  test('that is quick leaves the turn open, and is played once in it', () => {
    const arena = new Arena({ foes: [brute()] });
    expect([arena.turn(QUICK), priceOf(arena.fight, QUICK).lockedBy]).toEqual([
      {},
      { kind: 'used-this-turn' },
    ]);
    expect([arena.turn(WAIT), priceOf(arena.fight, QUICK).lockedBy]).toEqual([{ you: -10 }, null]);
  });

  test('that is a potion is used up, and only one is drunk a turn', () => {
    const arena = new Arena({ hero: { potions: ['elixir', 'iron-tonic', 'elixir'] } });
    arena.turn('use:elixir');
    expect(arena.choices).toEqual(['attack', 'defend', 'swap']);
    arena.turn(WAIT);
    expect(arena.fight.hero.potions).toEqual(['iron-tonic', 'elixir']);
    expect(arena.choices).toEqual(['attack', 'defend', 'use:iron-tonic', 'use:elixir', 'swap']);
  });

  cases({
    'reaches the nearest when the queue is too short': {
      length: 1,
      act: hit(5, { reach: 'second' }),
      does: { A: -5 },
    },
    'earns no Focus past the most': {
      hero: { focus: HERO.maxFocus },
      foes: [{ left: 1 }],
      act: hit(31),
      does: { A: -31, B: -30, order: KILLED, gold: pays(30).gold },
    },
    'does not hit those who ran when their boss fell': {
      foes: [{ left: 1 }, { id: 'raging-king', left: STRIKE }],
      act: testMove('sweep', (fight) => strikeAll(fight, STRIKE)),
      does: { B: -STRIKE, C: -STRIKE, D: -STRIKE, order: 'nobody', focus: -HERO.focus },
    },
  });

  test('that leaves the hero dead ends the round there', () => {
    const arena = new Arena({ foes: [brute(7, 2), archer()], hero: { health: 5 } });
    expect(arena.turn(WAIT)).toEqual({ you: -7 });
    expect(arena.fight.death).toMatchObject({ by: 'dummy-0', damage: 7, health: 5 });
  });
});

describe.each(monsters.all.filter(({ riddle }) => riddle))('$name', ({ id, riddle }) => {
  const [rounds, backfire] = numbersIn(riddle.text);
  function facing(given = {}) {
    const arena = new Arena({ foes: [{ id }], ...given });
    arena.fight.runes = new Runes(NO_CLUES, [4, 4, 4]);
    return arena;
  }
  const guesses = ({ choices }: Arena) => choices.filter((choice) => choice.startsWith('guess:'));

  test('loses his ward for a while to the right rune, which does him no harm', () => {
    const arena = facing();
    expect(arena.turn('guess:4')).toEqual({ 'A ward-broken': rounds });
    expect(arena.fight.hero.focus).toBe(HERO.focus - riddle.focus);
    // One form spins the queue, so the hit goes to wherever he is.
    const wizard = arena.fight.front;
    const aimed = testMove('aimed', (fight) => strike(fight, wizard, 10));
    expect(seeds(rounds + 1).map(() => arena.turn(aimed).A)).toEqual([...Array(rounds).fill(-10), -5]);
    expect(guesses(arena)).toEqual(['guess:4']);
  });

  test.each([
    [2, 'higher', [3, 4, 5]],
    [5, 'lower', [1, 2, 3, 4]],
  ])('hurts for a guess of %i, says %s, and takes one guess a turn', (guess, answer, left) => {
    const arena = facing({ block: 50 });
    expect(arena.turn(`guess:${guess}`)).toEqual({ you: -backfire });
    expect(arena.fight.events).toContainEqual({ type: 'guessed', guess, answer });
    expect(guesses(arena)).toEqual([]);
    arena.turn(WAIT);
    expect(guesses(arena)).toEqual(left.map((rune) => `guess:${rune}`));
  });

  test('cannot be guessed at from out of view', () =>
    expect(guesses(facing({ foes: [{}, {}, {}, {}, { id }] }))).toEqual([]));
});

test.each(RUNES)(
  'every clue to rune %i is true and rules something out, and two values are always left',
  (rune) => {
    for (const dice of seeds(20).map(diceOf)) {
      let runes = new Runes(NO_CLUES, [rune, 1, 1]);
      for (let clue = runes.drawClue(0, dice); clue; clue = runes.drawClue(0, dice)) {
        const before = runes.doubt;
        runes = runes.deduce(0, clue);
        expect(runes.doubt).toBeLessThan(before);
      }
      expect(runes.possible(0)).toContain(rune);
      expect(runes.possible(0)).toHaveLength(2);
    }
  },
);
