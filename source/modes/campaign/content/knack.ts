import type { Bout, Combatant } from '../battle/bout.ts';

/** The ways in which a hero's nature or a relic can bend the rules of battle. */
export interface Knack {
  /** The hint shows the exact blow. */
  readonly foresight?: boolean;
  /** Multiplies overkill. */
  readonly mash?: number;
  /** Taken off the monsters' fury. */
  readonly calm?: number;
  /** Added to the damage of this round's move. */
  damage?(bout: Bout): number;
  /** Added to the block of this round's move. */
  block?(bout: Bout): number;
  onStart?(bout: Bout): void;
  /** After Attack, Defend or the skill has landed, whether or not the foe still stands. */
  onStrike?(bout: Bout, foe: Combatant): void;
  onKill?(bout: Bout, foe: Combatant): void;
  /** After the hero has lived through a blow. */
  onBlow?(bout: Bout, blocked: number, wound: number): void;
  onDeath?(bout: Bout): void;
  onVictory?(bout: Bout): void;
}
