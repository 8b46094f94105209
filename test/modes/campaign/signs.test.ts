import { expect, test } from 'vitest';
import { outcomesOf } from '../../../source/modes/campaign/battle/preview.ts';
import { chants } from '../../../source/modes/campaign/content/define.ts';
import { captionOf, foeOnBoard } from '../../../source/modes/campaign/views/signs.ts';
import { gistOf } from '../../../source/modes/campaign/views/story.ts';
import { Arena, archer, hit, WAIT } from './arena.ts';

test("a countdown's sign and its explanation count the same turns", () => {
  const { fight } = new Arena({ foes: [{}, archer(3)] });
  const { sign, about } = foeOnBoard(fight, fight.foes[1]);
  expect([sign.text, about[0]]).toEqual(['shoots in 2', expect.stringMatching(/\b2 turns/)]);
});

test('what it takes to break a chant goes down with each quick hit', () => {
  const arena = new Arena({ foes: [{ intents: [chants(20, 20, 15)] }] });
  const after = (damage) => {
    arena.turn(hit(damage, { quick: true }));
    return captionOf(arena.fight).text;
  };
  expect(after(6)).toMatch(/^Deal it 9 to break the chant\./);
  expect(after(9)).toMatch(/^Its chant will break\./);
});

test("a move's row says that it kills only if it does so in every outcome", () => {
  const { fight } = new Arena({ foes: [{ left: 5 }] });
  const [fatal, harmless] = [outcomesOf(fight, hit(5)), outcomesOf(fight, WAIT)];
  expect([fatal, [...fatal, ...harmless], harmless].map(gistOf)).toEqual(['kills', 'may kill', undefined]);
});
