import type { Hit } from './hooks.ts';
import type { Clue } from './runes.ts';

/** A monster, by its record and its serial. Where it may be null, that is the hero. */
export interface Who {
  readonly id: string;
  readonly serial: number;
}

/** `by` is a record's id. Wherever there is a `health`, it is what is left afterwards. */
export type BattleEvent =
  | { readonly type: 'met'; readonly monsters: readonly string[] }
  | { readonly type: 'played'; readonly move: string }
  | {
      readonly type: 'hit';
      readonly who: Who;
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
  | { readonly type: 'fell'; readonly who: Who }
  | { readonly type: 'fled'; readonly who: Who }
  | { readonly type: 'joined'; readonly who: Who }
  | { readonly type: 'stepped-up'; readonly who: Who }
  | { readonly type: 'moved'; readonly who: Who; readonly to: number }
  | { readonly type: 'held'; readonly who: Who; readonly by: string }
  /** With no `by`, its chant was broken. */
  | { readonly type: 'blow-lost'; readonly who: Who; readonly by: string | null }
  | { readonly type: 'guarded'; readonly who: Who; readonly struck: boolean }
  | { readonly type: 'delayed'; readonly who: Who; readonly rounds: number }
  | { readonly type: 'status'; readonly who: Who | null; readonly status: string; readonly amount: number }
  | { readonly type: 'mended'; readonly who: Who; readonly by: string; readonly amount: number }
  /** A record's own rule took effect, in the words of its `says`. */
  | { readonly type: 'trick'; readonly by: string; readonly who: Who | null; readonly amount: number }
  | { readonly type: 'healed'; readonly amount: number; readonly health: number; readonly by: string | null }
  | { readonly type: 'focused'; readonly amount: number; readonly by: string | null }
  | { readonly type: 'gold'; readonly amount: number }
  | { readonly type: 'readied' }
  | { readonly type: 'fury'; readonly fury: number }
  | { readonly type: 'guessed'; readonly guess: number; readonly answer: 'right' | 'higher' | 'lower' }
  | { readonly type: 'clue'; readonly index: number; readonly clue: Clue }
  | { readonly type: 'cleared' };
