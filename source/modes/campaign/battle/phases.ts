// A boss changes into its second phase at half health.
import type { Fight } from './fight.ts';
import { type Hit, ON } from './hooks.ts';
import { firstCount } from './queue.ts';
import type { FoeUnit } from './units.ts';

function halfOf({ maxHealth }: FoeUnit): number {
  return Math.floor(maxHealth / 2);
}

/** Caps a hit so that it cannot take a boss in its first phase below half health. */
export function stopAtHalf(foe: FoeUnit, hit: Hit): void {
  if (foe.monster.secondPhase) hit.amount = Math.min(hit.amount, Math.max(0, foe.health - halfOf(foe)));
}

/** Starts a boss's second phase at half health. The boss keeps its statuses and loses this round's turn. */
export function changePhase(fight: Fight, foe: FoeUnit): void {
  const { secondPhase } = foe.monster;
  if (!secondPhase || foe.health > halfOf(foe)) return;
  const monster = fight.setting.catalog.monster(secondPhase);
  foe.remove(foe.monster);
  foe.monster = monster;
  if (monster.on) foe.add(monster, 0);
  foe.turns = 0;
  foe.timer = firstCount(monster);
  foe.blow = null;
  foe.wounds = 0;
  fight.changed = [...fight.changed, foe];
  fight.events?.push({ type: 'phase', who: foe.who });
  fight.notify(foe, ON.start, null);
}
