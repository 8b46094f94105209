import { expect, test } from 'vitest';
import { drawRoads } from '../../source/ui/pictures/roads.ts';

const SPACING = { stride: 8, room: 1, rise: 2, top: 0 };
const THEME = { glyphs: { crossing: 'x', roads: ` ${'#'.repeat(15)}` } };

test('a lit road stays lit where an unlit one shares its way', () => {
  const floors = [
    { rooms: [{ lane: 0, exits: [0, 1] }] },
    { rooms: [0, 1].map((lane) => ({ lane, exits: [] })) },
  ];
  const [top] = drawRoads(floors, SPACING, 3, (_, to) => to.lane === 0, THEME);
  expect(top).toMatchObject([{ text: '#'.repeat(9), tone: 'accent' }]);
});
