import type { Range } from '../dice.ts';

/** A name that is added here makes the compiler ask for its rule and for its row of words. */
export type IntentKind = 'hit' | 'grab' | 'punish' | 'chant' | 'call';

/** What a monster will do in one turn at the front of the queue. */
export interface Intent {
  readonly kind: IntentKind;
  /** The damage of one blow, before the hero's block. */
  readonly amount: Range;
  /** How many blows there are. */
  readonly times: number;
  /** True if the hero's block would not stop the blow. */
  readonly piercing?: boolean;
  /** The damage that the monster must still take in that turn to lose its blow. */
  readonly breaksAt?: number;
  /** True if the monster is Wary, so that nothing can cost it this blow. */
  readonly unstoppable?: boolean;
  /** True if the monster is stunned, and so will lose this blow. */
  readonly stunned?: boolean;
  /** The names of the monsters that it would bring into the fight. */
  readonly help?: readonly string[];
}

/** What a monster is counting down to, such as a shot from the back of the queue. */
export interface Countdown {
  /** The monster's own word for the deed, such as "shoots" or "heals". */
  readonly verb: string;
  readonly amount?: number;
  /** True if the amount is damage. */
  readonly hurts: boolean;
  /** The turns that will pass first. With 0, the monster acts after the hero's next move. */
  readonly inTurns: number;
  /** True if the countdown goes on when the monster is in front, so that a pull does not stop it. */
  readonly anywhere?: boolean;
}
