// The rule of each kind of intent. A new kind needs a row here, and a row of words in
// source/words/intents.ts.
import type { IntentKind } from '../../../engine/facts/intent.ts';
import { applyHit, hitOf } from './damage.ts';
import type { Fight } from './fight.ts';
import type { Blow } from './hooks.ts';
import { summon } from './queue.ts';
import type { IntentRecord } from './records.ts';
import type { FoeUnit } from './units.ts';

interface IntentRule {
  /**
   * How dangerous bots and the puzzle maker judge this kind of blow, per point of damage. A plain hit is 1.
   */
  readonly weight: number;
  /** True if the hero's block does not stop the blow. */
  readonly piercing?: boolean;
  /** Whether the monster still acts, given the hero's move. If this is missing, the monster always acts. */
  goesAhead?(fight: Fight, foe: FoeUnit): boolean;
  /** What the monster does. `size` is the damage that it has rolled, with Fury added. */
  carryOut(fight: Fight, blow: Blow, intent: IntentRecord, size: number): void;
}

/** Deals each of an intent's blows in turn, and stops early if the monster dies. */
function dealBlows(
  fight: Fight,
  { foe, target }: Blow,
  { kind, times = 1 }: IntentRecord,
  size: number,
): void {
  for (let left = times; left > 0 && foe.health > 0; left--) {
    const hit = hitOf(foe, target, 'blow', foe.monster, size);
    hit.piercing = INTENT_RULES[kind].piercing ?? false;
    applyHit(fight, hit);
  }
}

export const INTENT_RULES: Readonly<Record<IntentKind, IntentRule>> = {
  hit: { weight: 1, carryOut: dealBlows },
  grab: { weight: 1.4, piercing: true, carryOut: dealBlows },
  punish: {
    weight: 0.3,
    goesAhead(fight, foe): boolean {
      const struck = fight.move.kind === 'attack';
      fight.events?.push({ type: 'guarded', who: foe.who, struck });
      return struck;
    },
    carryOut: dealBlows,
  },
  // A chant is a blow with a `breaksAt`, which `answer` checks.
  chant: { weight: 0.7, carryOut: dealBlows },
  call: {
    weight: 0,
    carryOut(fight, _blow, { help = [] }): void {
      for (const id of help) summon(fight, id);
    },
  },
};

/** How dangerous an intent is: its average damage, before the fight's scale, times its kind's weight. */
export function dangerOf({ kind, blow, times = 1 }: IntentRecord): number {
  return ((blow.min + blow.max) / 2) * times * INTENT_RULES[kind].weight;
}
