import { at } from '../../../engine/dice.ts';
import { BASICS } from '../content/basics.ts';
import { HEROES } from '../content/heroes.ts';
import { MONSTERS } from '../content/monsters/index.ts';
import { POTION_IDS, type PotionId } from '../content/potions.ts';
import { type Battle, type CampaignKnown, type Foe, frontOf, type Hero, heroOf } from '../state.ts';

export type Action = { readonly choice: string } & (
  | { readonly move: 'attack' | 'defend' | 'skill' }
  | { readonly move: 'potion'; readonly potion: PotionId }
  | { readonly move: 'guess'; readonly rune: number; readonly phase: number }
);

export const ATTACK: Action = { choice: 'attack', move: 'attack' };
export const DEFEND: Action = { choice: 'defend', move: 'defend' };
export const SKILL: Action = { choice: 'skill', move: 'skill' };

export function drinking(potion: PotionId): Action {
  return { choice: `use:${potion}`, move: 'potion', potion };
}

export function guessing(rune: number, phase: number): Action {
  return { choice: `guess:${rune}`, move: 'guess', rune, phase };
}

export function canUseSkill(hero: Hero): boolean {
  return hero.focus >= HEROES[hero.id].skill.cost;
}

/** The phase whose rune the hero can guess at now, if any. */
export function phaseToGuess(hero: Hero, foe: Foe): number | undefined {
  return hero.focus >= BASICS.spellCost ? MONSTERS[foe.id].phase : undefined;
}

/** Everything that the hero may do now, in menu order. A rune that is ruled out cannot be guessed. */
export function actionsIn(known: CampaignKnown, battle: Battle): Action[] {
  const hero = heroOf(known);
  const phase = phaseToGuess(hero, frontOf(battle));
  return [
    ATTACK,
    DEFEND,
    ...(canUseSkill(hero) ? [SKILL] : []),
    // In the table's order, so that drinking one of two does not swap the digits.
    ...POTION_IDS.filter((potion) => hero.potions.includes(potion)).map(drinking),
    ...(phase === undefined ? [] : at(known.suspects, phase).map((rune) => guessing(rune, phase))),
  ];
}
