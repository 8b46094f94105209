import { BASICS } from '../content/basics.ts';
import { HEROES } from '../content/heroes.ts';
import { MONSTERS } from '../content/monsters/index.ts';
import type { PotionId } from '../content/potions.ts';
import { RUNES } from '../runes.ts';
import type { Foe, Hero } from '../state.ts';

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

/** Everything that the hero may do against the foe in front, in menu order. */
export function actionsAgainst(hero: Hero, foe: Foe): Action[] {
  const phase = phaseToGuess(hero, foe);
  return [
    ATTACK,
    DEFEND,
    ...(canUseSkill(hero) ? [SKILL] : []),
    ...[...new Set(hero.potions)].map(drinking),
    ...(phase === undefined ? [] : RUNES.map((rune) => guessing(rune, phase))),
  ];
}
