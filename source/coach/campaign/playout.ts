import { at } from '../../engine/dice.ts';
import {
  type Action,
  ATTACK,
  canUseSkill,
  DEFEND,
  drinking,
  guessing,
  phaseToGuess,
  SKILL,
} from '../../modes/campaign/battle/actions.ts';
import type { Bout } from '../../modes/campaign/battle/bout.ts';
import { exchange } from '../../modes/campaign/battle/exchange.ts';
import { regroup } from '../../modes/campaign/battle/queue.ts';
import { BASICS } from '../../modes/campaign/content/basics.ts';
import { MONSTERS } from '../../modes/campaign/content/monsters/index.ts';
import type { CampaignKnown } from '../../modes/campaign/state.ts';
import type { Daydream } from './daydream.ts';

const HEAL = drinking('healing-potion');
/** Fury ends a real fight long before this. It only guards against a doctored save. */
const MOST_ROUNDS = 60;
/** Too heavy to stand unguarded against for the sake of a guess. */
const RISKY_BLOW = 14;

/** Fights a bout to its end by the real rules: `opening` first, and by habit after that. */
export function playOut(bout: Bout, daydream: Daydream, dream: number, opening: Action = habit(bout)): void {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    daydream.turnTo(dream, 2 * round);
    exchange(bout, round === 0 ? opening : habit(bout));
    if (bout.death) return;
    daydream.turnTo(dream, 2 * round + 1);
    regroup(bout);
    if (bout.foes.length === 0) return;
  }
}

/** A miss on the middle suspect rules out the most. */
export function middleGuess(suspects: CampaignKnown['suspects'], phase: number): Action {
  const runes = at(suspects, phase);
  return guessing(at(runes, Math.floor(runes.length / 2)), phase);
}

/** A quick rule of thumb for the rounds beyond the one being weighed. */
function habit(bout: Bout): Action {
  const { hero, front, blow } = bout;
  const hit = bout.strength + (hero.weapon.min + hero.weapon.max) / 2 - front.armour + front.poison;
  if (hit > front.health) return ATTACK;

  const phase = phaseToGuess(hero, front);
  if (phase !== undefined) {
    const misses = at(bout.suspects, phase).length - 1;
    const worthTheRisk =
      blow.max < Math.min(hero.health, RISKY_BLOW) && front.health > hit * Math.min(misses, 2);
    if (misses === 0 || worthTheRisk) return middleGuess(bout.suspects, phase);
  }
  if (blow.min >= BASICS.realBlow) {
    if (canUseSkill(hero)) return SKILL;
    return MONSTERS[front.id].ghostly ? ATTACK : DEFEND;
  }
  return hero.health * 3 <= hero.maxHealth && hero.potions.includes('healing-potion') ? HEAL : ATTACK;
}
