import { type Dice, pick } from '../../engine/dice.ts';
import { BASICS } from './content/basics.ts';
import { POTION_IDS } from './content/potions.ts';
import { type Rarity, RELIC_IDS, type RelicId, rarityOf } from './content/relics.ts';
import { deal } from './draws.ts';
import type { Hero, Prize } from './state.ts';

const PRIZES_OFFERED = 3;

export function drawRelics(hero: Hero, rarity: Rarity, count: number, dice: Dice): RelicId[] {
  const unowned = RELIC_IDS.filter((id) => !hero.relics.includes(id));
  const fitting = unowned.filter((id) => rarityOf(id) === rarity);
  return deal(dice, fitting.length >= count ? fitting : unowned, count, 'rewards');
}

/** An elite guards rare relics. Other fights offer common ones, and a potion if it can be carried. */
export function drawPrizes(hero: Hero, elite: boolean, dice: Dice): Prize[] {
  const relicCount = elite || hero.potions.length >= BASICS.beltSize ? PRIZES_OFFERED : PRIZES_OFFERED - 1;
  const prizes = drawRelics(hero, elite ? 'rare' : 'common', relicCount, dice).map(
    (id): Prize => ({ kind: 'relic', id }),
  );
  if (prizes.length < PRIZES_OFFERED) prizes.push({ kind: 'potion', id: pick(dice, POTION_IDS, 'rewards') });
  return prizes;
}

export function prizeChoice({ kind, id }: Prize): string {
  return `${kind}:${id}`;
}
