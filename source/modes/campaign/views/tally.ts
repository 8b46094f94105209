import type { Tally } from '../../../engine/mode.ts';
import type { BattleEvent } from '../battle/log.ts';
import { monsters } from '../content/catalog.ts';

type Blow = Extract<BattleEvent, { readonly type: 'hit' | 'hurt' }>;

/** The health that a blow took. Overkill is left out, since the mash that carries it on is counted too. */
export function healthTaken(blow: Blow): number {
  return blow.damage + (blow.type === 'hit' ? Math.min(0, blow.health) : 0);
}

/** Totals the damage in some events. `dealt` is the health that monsters lost, as in a move's preview. */
export function tally(events: readonly { readonly type: string }[]): Tally {
  const blows = events.filter((event): event is Blow => event.type === 'hit' || event.type === 'hurt');
  const sum = (counts: (blow: Blow) => boolean): number =>
    blows.filter(counts).reduce((total, blow) => total + blow.damage, 0);
  return {
    dealt: blows
      .filter(({ type, by }) => type === 'hit' && !monsters.find(by))
      .reduce((total, blow) => total + healthTaken(blow), 0),
    mashed: sum(({ kind }) => kind === 'mash'),
    taken: sum(({ type }) => type === 'hurt'),
  };
}
