// Works out what a move would do to each fighter. A trial is a copy of the fight after one way that the move
// could go.
import type { Impact } from '../../../engine/facts/preview.ts';
import { howSure, spanOf } from '../../preview-action.ts';
import { BASICS } from '../battle/basics.ts';
import type { Fight } from '../battle/fight.ts';
import type { BattleEvent } from '../battle/log.ts';
import type { FoeUnit } from '../battle/units.ts';
import { foeKey, HERO_KEY } from './fighters.ts';

/** A monster's health after a trial. For a monster that has left the queue, the log's last hit gives it. */
export function healthIn(
  { foes, events }: Fight,
  { serial, health }: Pick<FoeUnit, 'serial' | 'health'>,
): number {
  const present = foes.find((foe) => foe.serial === serial);
  if (present) return present.health;
  const last = events?.findLast((event) => event.type === 'hit' && event.who.serial === serial);
  return last?.type === 'hit' ? last.health : health;
}

function standing({ foes }: Fight): number[] {
  return foes.flatMap(({ serial, health }) => (health > 0 ? serial : []));
}

/** Whether a monster's order changed relative to the others. Arrivals, escapes and deaths do not count. */
function changesPlaces({ serial }: FoeUnit, before: Fight, after: Fight): boolean {
  const rankIn = (own: Fight, other: Fight): number =>
    standing(own)
      .filter((one) => standing(other).includes(one))
      .indexOf(serial);
  return rankIn(before, after) !== rankIn(after, before);
}

/** The health that a fighter could lose and whether it would die, given its health after each trial. */
export function lossOf(before: number, afterwards: readonly number[]): Pick<Impact, 'loss' | 'falls'> {
  return {
    loss: spanOf(afterwards.map((health) => Math.max(0, before - Math.max(0, health)))),
    falls: howSure(afterwards.map((health) => health <= 0)),
  };
}

/** A monster's new place, if it goes to the same one in every trial. */
function newPlaceOf(foe: FoeUnit, fight: Fight, trials: readonly Fight[]): number | undefined {
  const { min, max } = spanOf(trials.map((trial) => standing(trial).indexOf(foe.serial)));
  const moves = min >= 0 && min === max && trials.every((trial) => changesPlaces(foe, fight, trial));
  return moves ? min : undefined;
}

function impactOn(foe: FoeUnit, fight: Fight, trials: readonly Fight[]): Impact {
  const healths = trials.map((trial) => healthIn(trial, foe));
  const isItsBlow = (event: BattleEvent): boolean =>
    event.type === 'hurt' && event.kind === 'blow' && event.by === foe.monster.id && event.damage > 0;
  const mashesIt = (event: BattleEvent): boolean =>
    event.type === 'hit' && event.kind === 'mash' && event.who.serial === foe.serial;
  return {
    key: foeKey(foe),
    ...lossOf(foe.health, healths),
    movesTo: newPlaceOf(foe, fight, trials),
    mashed: trials.every(({ events }) => events?.some(mashesIt)),
    strikes: foe === fight.front && trials.some(({ events }) => events?.some(isItsBlow)),
  };
}

export function impactsOf(fight: Fight, trials: readonly Fight[]): Impact[] {
  const healths = trials.map(({ hero }) => hero.health);
  const focusChange = Math.min(...trials.map(({ hero }) => hero.focus)) - fight.hero.focus;
  return [
    { key: HERO_KEY, ...lossOf(fight.hero.health, healths), focusChange },
    ...fight.foes.slice(0, BASICS.inView).map((foe) => impactOn(foe, fight, trials)),
  ];
}
