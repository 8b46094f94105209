import type { Fighter } from '../engine/facts/fighter.ts';
import type { BattleView } from '../engine/view.ts';

/** How a fighter looks at one moment, beyond what the view says. */
export interface Pose {
  /** The health that the bar shows, which lags while it drains. */
  readonly health: number;
  /** Health lost in this exchange, and health gained. */
  readonly lost: number;
  readonly gained: number;
  readonly flash: boolean;
  /** A foe's place in the queue, which is a fraction while it moves. */
  readonly place: number;
  /** The share of a newcomer that is still out of sight. */
  readonly offstage: number;
  /** Pixels towards the other side, in a lunge. A flinch is negative. */
  readonly lean: number;
  /** The share of a boss that is below the ground, as it rises or falls. */
  readonly sunk: number;
}

export interface Mash {
  /** How many monsters it has gone through. */
  readonly count: number;
  /** While it travels: the place that it has reached. */
  readonly through?: number;
  /** While its banner is up: which frame of that this is. */
  readonly jolt?: number;
}

/** One frame of a battle. */
export interface Shot {
  readonly view: BattleView;
  /** By each fighter's key. */
  readonly poses: ReadonlyMap<string, Pose>;
  readonly mash?: Mash;
  /** The key of a boss that is being announced. */
  readonly entering?: string;
  /** How many of the turn's log lines have yet to appear. */
  readonly untold: number;
  /** How long it is shown. The shot that stays has 0. */
  readonly ms: number;
}

export function standing(view: BattleView, fighter: Fighter): Pose {
  const place = Math.max(0, view.foes.indexOf(fighter));
  return { health: fighter.health, lost: 0, gained: 0, flash: false, place, offstage: 0, lean: 0, sunk: 0 };
}

export function poseOf({ view, poses }: Shot, fighter: Fighter): Pose {
  return poses.get(fighter.key) ?? standing(view, fighter);
}
