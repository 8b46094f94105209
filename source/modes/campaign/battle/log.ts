import type { Hit } from './hooks.ts';
import type { Clue } from './runes.ts';

/** Identifies a monster in the log. In an event whose `who` may be null, null means the hero. */
export interface MonsterRef {
  readonly id: string;
  readonly serial: number;
}

/**
 * An entry in a fight's log. `by` is the id of the rule that caused it. `health` is what is left after it.
 */
export type BattleEvent =
  | { readonly type: 'met'; readonly monsters: readonly string[] }
  | { readonly type: 'played'; readonly move: string }
  | {
      readonly type: 'hit';
      readonly who: MonsterRef;
      readonly by: string;
      readonly kind: Hit['kind'];
      readonly damage: number;
      readonly soaked: number;
      readonly health: number;
    }
  | {
      readonly type: 'hurt';
      readonly by: string;
      readonly kind: Hit['kind'];
      readonly damage: number;
      readonly blocked: number;
    }
  | { readonly type: 'fell'; readonly who: MonsterRef }
  | { readonly type: 'fled'; readonly who: MonsterRef }
  | { readonly type: 'joined'; readonly who: MonsterRef }
  | { readonly type: 'stepped-up'; readonly who: MonsterRef }
  | { readonly type: 'moved'; readonly who: MonsterRef; readonly to: number }
  | { readonly type: 'held'; readonly who: MonsterRef; readonly by: string }
  /** A monster lost its blow to the rule `by`, or to a broken chant if `by` is null. */
  | { readonly type: 'blow-lost'; readonly who: MonsterRef; readonly by: string | null }
  | { readonly type: 'guarded'; readonly who: MonsterRef; readonly struck: boolean }
  | { readonly type: 'delayed'; readonly who: MonsterRef; readonly rounds: number }
  | {
      readonly type: 'status';
      readonly who: MonsterRef | null;
      readonly status: string;
      readonly amount: number;
    }
  | { readonly type: 'mended'; readonly who: MonsterRef; readonly by: string; readonly amount: number }
  /** A rule took effect. The rule's `says` supplies the wording. */
  | { readonly type: 'trick'; readonly by: string; readonly who: MonsterRef | null; readonly amount: number }
  | { readonly type: 'healed'; readonly amount: number; readonly health: number; readonly by: string | null }
  | { readonly type: 'focused'; readonly amount: number; readonly by: string | null }
  | { readonly type: 'gold'; readonly amount: number }
  /** A record changed the dice. `dice` are all that the hero has for the next move. */
  | { readonly type: 'dice'; readonly by: string; readonly dice: readonly number[] }
  | { readonly type: 'entrance'; readonly who: MonsterRef }
  /** A boss enters its second phase. `who` has the new phase's id. */
  | { readonly type: 'phase'; readonly who: MonsterRef }
  | { readonly type: 'last-words'; readonly who: MonsterRef }
  | { readonly type: 'readied' }
  | { readonly type: 'fury'; readonly fury: number }
  | { readonly type: 'guessed'; readonly guess: number; readonly answer: 'right' | 'higher' | 'lower' }
  | { readonly type: 'clue'; readonly index: number; readonly clue: Clue }
  | { readonly type: 'cleared' };
