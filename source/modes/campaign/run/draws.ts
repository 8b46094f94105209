import type { Dice, Stream } from '../../../engine/dice.ts';
import type { Hero } from '../battle/state.ts';
import { baseOf } from '../content/catalog.ts';
import type { Drafted, Relic } from '../content/define.ts';
import { HEROES } from '../content/heroes.ts';
import { DRAFTABLE_MOVES } from '../content/moves/index.ts';
import { RELICS } from '../content/relics/index.ts';

/** Draws up to `count` items at random, without drawing any twice. */
export function deal<Item>(dice: Dice, items: readonly Item[], count: number, stream: Stream): Item[] {
  const deck = [...items];
  const hand: Item[] = [];
  while (hand.length < count && deck.length > 0)
    hand.push(...deck.splice(dice(0, deck.length - 1, stream), 1));
  return hand;
}

function suits(hero: Hero, { build, shared, retired }: Drafted): boolean {
  return !retired && (build === undefined || shared || HEROES[hero.id].builds.includes(build));
}

/** The ids of the moves that this hero can be offered: those that suit the hero and are not yet held. */
export function movePool(hero: Hero): string[] {
  const held = hero.moves.map(baseOf);
  return DRAFTABLE_MOVES.flatMap(({ base }) =>
    suits(hero, base) && !held.includes(base.id) ? [base.id] : [],
  );
}

export function relicPool(hero: Hero, rarity: Relic['rarity']): string[] {
  return RELICS.flatMap((relic) =>
    relic.rarity === rarity && suits(hero, relic) && !hero.relics.includes(relic.id) ? [relic.id] : [],
  );
}
