import { expect, test } from 'vitest';
import { finishingLine } from '../../../source/modes/campaign/battle/finish.ts';
import { Arena, STRIKE } from './arena.ts';

test('Finish is not offered where a thief would get away with a potion', () => {
  const lineWith = (left) => {
    const { fight } = new Arena({ length: 2, foes: [{ left: 1 }, { id: 'goblin-thief', left, timer: 1 }] });
    fight.foes[1].loot = 'healing-potion';
    return finishingLine(fight);
  };
  expect([lineWith(1), lineWith(5 * STRIKE)]).toEqual([['attack'], undefined]);
});
