import type { Dice, Stream } from '../../engine/dice.ts';

/** Up to `count` different items, in random order. */
export function deal<Item>(dice: Dice, items: readonly Item[], count: number, stream: Stream): Item[] {
  const deck = [...items];
  const hand: Item[] = [];
  while (hand.length < count && deck.length > 0)
    hand.push(...deck.splice(dice(0, deck.length - 1, stream), 1));
  return hand;
}
