import { at } from '../engine/lists.ts';

/** How many letters must be added, dropped or changed to turn one text into the other. */
export function editDistance(one: string, other: string): number {
  let above = Array.from({ length: other.length + 1 }, (_, column) => column);
  for (let row = 0; row < one.length; row++) {
    const costs = [row + 1];
    for (let column = 0; column < other.length; column++) {
      const changed = at(above, column) + Number(one[row] !== other[column]);
      costs.push(Math.min(changed, at(above, column + 1) + 1, at(costs, column) + 1));
    }
    above = costs;
  }
  return at(above, -1);
}
