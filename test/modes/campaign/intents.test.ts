import { describe, expect, test } from 'vitest';
import { INTENT_RULES } from '../../../source/modes/campaign/battle/intent-kinds.ts';
import { trialsOf } from '../../../source/modes/campaign/battle/preview.ts';
import { CATALOG } from '../../../source/modes/campaign/content/catalog.ts';
import { calls, chants, grabs, hits, punishes } from '../../../source/modes/campaign/content/define.ts';
import { foeFighter } from '../../../source/modes/campaign/views/fighters.ts';
import { hintOf } from '../../../source/modes/campaign/views/intents.ts';
import { outcomesOf } from '../../../source/modes/campaign/views/outcomes.ts';
import { aboutLines, signOf } from '../../../source/words/fighters.ts';
import { captionOf } from '../../../source/words/hints.ts';
import { intentInFull } from '../../../source/words/intents.ts';
import { Arena, archer, hit, STRIKE } from './arena.ts';

/**
 * One entry for each kind of intent. A monster with that `intent` stands in front while the hero Attacks, which
 * blocks 2. `does` is all that must change, in the words of arena.ts. `A` is the monster's change of health, apart
 * from the hero's own strike.
 */
const KINDS = {
  hit: { intent: hits(5, 5, 2), short: 'hits 5 x2', full: 'hits 5 x2', does: { you: -8 } },
  grab: { intent: grabs(5, 5), short: 'grabs 5', full: 'grabs 5 through any block', does: { you: -5 } },
  punish: {
    intent: punishes(5, 5),
    short: 'punishes 5',
    full: 'punishes 5 if you Attack',
    does: { you: -3 },
  },
  chant: {
    intent: chants(9, 9, 99),
    short: 'chants 9',
    full: 'chants 9 unless it takes 99 damage',
    does: { you: -7 },
  },
  call: {
    intent: calls('wolf'),
    short: 'calls for help',
    full: 'calls Wolf',
    does: { joins: 'wolf', order: 'ABCDEF' },
  },
};

test('every kind of intent has an entry', () =>
  expect(Object.keys(KINDS)).toEqual(Object.keys(INTENT_RULES)));

describe.each(Object.entries(KINDS))('%s', (_, { intent, short, full, does }) => {
  const arena = () => new Arena({ foes: [{ intents: [intent] }] });

  test('is worded on the board and in full', () => {
    const { fight } = arena();
    const front = foeFighter(fight, fight.front);
    expect([signOf(front).text, intentInFull(front.intents[0])]).toEqual([short, full]);
  });

  test('does what it says', () => {
    const { A, ...changes } = arena().turn('attack');
    expect({ ...changes, A: A + STRIKE }).toEqual({ A: 0, ...does });
  });
});

test("a countdown's sign and its explanation count the same turns", () => {
  const { fight } = new Arena({ foes: [{}, archer(3)] });
  const foe = foeFighter(fight, fight.foes[1]);
  expect([signOf(foe).text, aboutLines(foe)[0]]).toEqual(['shoots in 2', expect.stringMatching(/\b2 turns/)]);
});

test('what it takes to break a chant goes down with each quick hit', () => {
  const arena = new Arena({ foes: [{ intents: [chants(20, 20, 15)] }] });
  const after = (damage) => {
    arena.turn(hit(damage, { quick: true }));
    const { fight } = arena;
    return captionOf({ hint: hintOf(fight), foes: [foeFighter(fight, fight.front)] }).text;
  };
  expect(after(6)).toMatch(/^Deal it 9 to break the chant\./);
  expect(after(9)).toMatch(/^Its chant will break\./);
});

test('a fall is sure only if it comes in every trial', () => {
  const { fight } = new Arena({ foes: [{ id: 'zombie', left: 5 }], length: 1 });
  const [fatal, harmless] = [trialsOf(fight, CATALOG.attack), trialsOf(fight, CATALOG.defend)];
  const sureness = (trials) => outcomesOf(fight, trials).find(({ kind }) => kind === 'falls')?.sure;
  expect([fatal, [...fatal, ...harmless], harmless].map(sureness)).toEqual([true, false, undefined]);
});
