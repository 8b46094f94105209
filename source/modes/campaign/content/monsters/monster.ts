import type { Range } from '../../../../engine/dice.ts';
import type { Art } from '../../../../engine/view.ts';
import type { Bout, Combatant } from '../../battle/bout.ts';
import type { RegionId } from '../regions.ts';

export interface Monster {
  readonly name: string;
  /** A supporter works from the queue, so it never starts in front. */
  readonly rank: 'fighter' | 'supporter' | 'elite' | 'boss';
  readonly haunts: readonly RegionId[];
  /** On the first floor. */
  readonly health: number;
  /** The size of its blow in each round at the front, over and over. */
  readonly blows: readonly Range[];
  /** Three rows of 19 columns at most. */
  readonly rule: string;
  /** The rule in a few words, for the queue. */
  readonly brief: string;
  /** Its status once a rule that works only once has been used. */
  readonly spentNote?: string;
  readonly art: Art;
  readonly armour?: number;
  /** Its blow lands a second time, past any block or dodge. */
  readonly strikesTwice?: boolean;
  /** Its blow cannot be blocked. */
  readonly ghostly?: boolean;
  /** Which of the Wizard's runes ends it. */
  readonly phase?: number;
  /** The log's line when its rule takes effect. */
  tell?(amount: number): string;
  /** How much of a hit it turns aside, beyond its armour. */
  parry?(bout: Bout, damage: number): number;
  onHit?(bout: Bout, self: Combatant): void;
  /** After its blow, with the damage that got through. */
  onBlow?(bout: Bout, self: Combatant, wound: number): void;
  /** After the blow of whoever is in front, wherever it stands itself. */
  afterBlows?(bout: Bout, self: Combatant): void;
  /** As it is cleared away. */
  onFall?(bout: Bout, self: Combatant): void;
  /** Once the queue has stepped forward over the `fallen`, and before the next hint. */
  betweenRounds?(bout: Bout, self: Combatant, fallen: number): void;
}

export function between(min: number, max: number): Range {
  return { min, max };
}
