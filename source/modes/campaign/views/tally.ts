import type { Tally } from '../../../engine/mode.ts';
import type { BattleEvent } from '../battle/log.ts';

type Blow = Extract<BattleEvent, { readonly type: 'hit' | 'hurt' }>;

export function tally(events: readonly { readonly type: string }[]): Tally {
  const blows = events.filter((event): event is Blow => event.type === 'hit' || event.type === 'hurt');
  const sum = (counts: (blow: Blow) => boolean): number =>
    blows.filter(counts).reduce((total, { damage }) => total + damage, 0);
  return {
    dealt: sum(({ type }) => type === 'hit'),
    mashed: sum(({ type, kind }) => type === 'hit' && kind === 'mash'),
    taken: sum(({ type }) => type === 'hurt'),
  };
}
