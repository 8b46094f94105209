import type { NamedRule } from './fighter.ts';

/** Why an option is listed but cannot be picked. */
export type Lock =
  | { readonly kind: 'cooldown'; readonly turns: number }
  | { readonly kind: 'needs-focus' | 'needs-gold'; readonly amount: number }
  /** The hero must have more health, or more maximum health, than the amount. */
  | { readonly kind: 'needs-health' | 'needs-max-health'; readonly amount: number }
  | { readonly kind: 'needs-feat'; readonly feat: NamedRule }
  /** A monster, a relic or an event has a reason of its own, and its record words that reason. */
  | { readonly kind: 'own-rule'; readonly text: string }
  | {
      readonly kind:
        | 'empty-slot'
        | 'used-this-turn'
        | 'one-a-turn'
        | 'alone'
        | 'fits-no-move'
        | 'no-potions'
        | 'ruled-out'
        | 'belt-full'
        | 'owned'
        | 'all-upgraded'
        | 'heals-nothing'
        | 'sold'
        | 'nothing-to-undo'
        | 'puzzle-lost';
    };
