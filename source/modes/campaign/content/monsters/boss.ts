import type { Fight } from '../../battle/fight.ts';
import { flee } from '../../battle/queue.ts';

/** When a boss falls, all who served it run. */
export function scatter(fight: Fight): void {
  for (const foe of fight.foes) if (foe.health > 0 && foe.monster.rank !== 'boss') flee(fight, foe);
}
