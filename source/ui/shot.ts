import type { Fighter } from '../engine/facts/fighter.ts';
import type { BattleView } from '../engine/view.ts';

/** How a fighter looks at one moment, beyond what the view says. */
export interface Pose {
  /** The health that the bar shows, which lags while it drains. */
  readonly health: number;
  /** The health lost so far in this turn. `gained` is the health gained. */
  readonly lost: number;
  readonly gained: number;
  readonly flash: boolean;
  /** A foe's place in the queue, which is a fraction while it moves. */
  readonly place: number;
  /** How much of an arriving monster is still off the stage, from 0 to 1. */
  readonly offstage: number;
  /** How many pixels the fighter leans towards the enemy. A lunge is positive, and a flinch is negative. */
  readonly lean: number;
  /** The share of a boss that is below the ground, as it rises or falls. */
  readonly sunk: number;
}

export interface Mash {
  /** How many monsters the mash has hit so far. */
  readonly count: number;
  /** The place in the queue that the mash has reached. Set only while the mash travels. */
  readonly through?: number;
  /** The frame number of the shaking banner. Set only while the banner is shown. */
  readonly jolt?: number;
}

/** A shot is one frame of a battle's animation. */
export interface Shot {
  readonly view: BattleView;
  /** Each fighter's pose, by the fighter's key. */
  readonly poses: ReadonlyMap<string, Pose>;
  readonly mash?: Mash;
  /** The key of a boss that is being announced. */
  readonly announced?: string;
  /** How many of the turn's log lines have yet to appear. */
  readonly untold: number;
  /** How long the shot is shown. The still shot that stays after an animation has 0. */
  readonly ms: number;
}

export function standing(view: BattleView, fighter: Fighter): Pose {
  const place = Math.max(0, view.foes.indexOf(fighter));
  return { health: fighter.health, lost: 0, gained: 0, flash: false, place, offstage: 0, lean: 0, sunk: 0 };
}

export function poseOf({ view, poses }: Shot, fighter: Fighter): Pose {
  return poses.get(fighter.key) ?? standing(view, fighter);
}
