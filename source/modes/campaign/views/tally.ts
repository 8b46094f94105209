import type { Tally } from '../../../engine/mode.ts';
import type { BattleEvent } from '../battle/log.ts';
import { monsters } from '../content/catalog.ts';

type Blow = Extract<BattleEvent, { readonly type: 'hit' | 'hurt' }>;

/**
 * Totals the damage dealt, mashed and taken in some events. Overkill is included, so that the totals match
 * the figures in the log.
 */
export function tally(events: readonly { readonly type: string }[]): Tally {
  const blows = events.filter((event): event is Blow => event.type === 'hit' || event.type === 'hurt');
  const sum = (counts: (blow: Blow) => boolean): number =>
    blows.filter(counts).reduce((total, blow) => total + blow.damage, 0);
  return {
    dealt: sum(({ type, by }) => type === 'hit' && !monsters.find(by)),
    mashed: sum(({ kind }) => kind === 'mash'),
    taken: sum(({ type }) => type === 'hurt'),
  };
}
