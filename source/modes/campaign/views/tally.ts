import type { Tally } from '../../../engine/mode.ts';
import type { BattleEvent } from '../battle/log.ts';
import { monsters } from '../content/catalog.ts';

type Blow = Extract<BattleEvent, { readonly type: 'hit' | 'hurt' }>;

/** Overkill is counted where it lands, and not twice. */
function lostTo(blow: Blow): number {
  return blow.type === 'hit' ? blow.damage + Math.min(0, blow.health) : blow.damage;
}

export function tally(events: readonly { readonly type: string }[]): Tally {
  const blows = events.filter((event): event is Blow => event.type === 'hit' || event.type === 'hurt');
  const sum = (counts: (blow: Blow) => boolean): number =>
    blows.filter(counts).reduce((total, blow) => total + lostTo(blow), 0);
  return {
    dealt: sum(({ type, by }) => type === 'hit' && !monsters.find(by)),
    mashed: blows.reduce((total, { kind, damage }) => total + (kind === 'mash' ? damage : 0), 0),
    taken: sum(({ type }) => type === 'hurt'),
  };
}
