import type { Range } from '../../../engine/dice.ts';
import { at } from '../../../engine/lists.ts';
import { HINTS, type Hint, hintFor } from '../../hints.ts';
import { BASICS } from './basics.ts';
import { applyHit, hitOf } from './damage.ts';
import type { Fight } from './fight.ts';
import { type Blow, type Hit, ON } from './hooks.ts';
import { placeOf, summon } from './queue.ts';
import type { Countdown, Intent } from './records.ts';
import type { FoeUnit } from './units.ts';

const FIERCEST: Hint = at(HINTS, -1);

/** Blows can outgrow the hints, and are then all berserk. */
export function hintAbout(blow: number): Hint {
  return at(HINTS, hintFor(Math.min(blow, FIERCEST.max)));
}

/** What a monster will do when it is next at the front, or some rounds `later`. */
export function intentOf({ monster: { intents }, turns }: FoeUnit, later = 0): Intent {
  return at(intents, (turns + later) % intents.length);
}

function scaledBlow(fight: Fight, { blow }: Intent): Range {
  const [min, max] = [fight.scaled(blow.min), fight.scaled(blow.max)];
  return fight.setting.fixed ? { min: (min + max) >> 1, max: (min + max) >> 1 } : { min, max };
}

/** What a monster's damage comes to with its statuses, before the hero's block. */
export function dealtBy(fight: Fight, foe: FoeUnit, kind: Hit['kind'], amount: number): number {
  const hit = hitOf(foe, fight.hero, kind, foe.monster, amount);
  fight.tell(foe, ON.dealing, hit);
  return Math.max(0, hit.amount);
}

/** The size of a monster's blow as the player is shown it, now or some rounds `later`. */
export function threatOf(fight: Fight, foe: FoeUnit, later = 0): Range {
  const { min, max } = (later === 0 && foe.blow) || scaledBlow(fight, intentOf(foe, later));
  const fury = Math.floor((fight.round + later) / BASICS.furyRounds);
  return { min: dealtBy(fight, foe, 'blow', min + fury), max: dealtBy(fight, foe, 'blow', max + fury) };
}

/** The damage in one round that breaks a chant. */
export function breakingPoint(fight: Fight, breaksAt: number): number {
  return fight.scaled(breaksAt);
}

/** The front monster picks the size of its blow, and gives away as much as the hint does. */
export function giveHint(fight: Fight): void {
  const { front } = fight;
  if (front.blow) return;
  const range = scaledBlow(fight, intentOf(front));
  const size = fight.settle(range, 'monster');
  const sight = { exact: false };
  fight.tell(fight.hero, ON.hinting, sight);
  const bonus = dealtBy(fight, front, 'blow', size + fight.fury) - size;
  const band = hintAbout(size + bonus);
  const top = band === FIERCEST ? Infinity : band.max;
  front.blow = sight.exact
    ? { min: size, max: size }
    : { min: Math.max(range.min, band.min - bonus), max: Math.min(range.max, top - bonus) };
}

/** Whoever leads the queue once the hero has moved carries out its intent. */
export function answer(fight: Fight, foe: FoeUnit): void {
  const intent = intentOf(foe);
  const range = foe.blow ?? scaledBlow(fight, intent);
  const { wary } = foe;
  foe.turns++;
  foe.blow = null;
  foe.wary = false;
  if (intent.kind === 'guard') {
    const struck = fight.move.kind === 'attack';
    fight.events?.push({ type: 'guarded', who: foe.who, struck });
    if (!struck) return;
  }

  const blow: Blow = { foe, target: fight.hero, lostTo: null };
  fight.announce(ON.striking, blow);
  const broken = intent.kind === 'chant' && foe.wounds >= breakingPoint(fight, intent.breaksAt);
  if (!wary && (broken || blow.lostTo)) {
    foe.wary = true;
    fight.events?.push({ type: 'blow-lost', who: foe.who, by: broken ? null : (blow.lostTo?.id ?? null) });
  } else if (intent.kind === 'call') {
    for (const id of intent.help) summon(fight, id);
  } else {
    const size = fight.settle(range, 'monster') + fight.fury;
    for (let left = intent.kind === 'hit' ? intent.times : 1; left > 0 && foe.health > 0; left--) {
      const hit = hitOf(foe, blow.target, 'blow', foe.monster, size);
      hit.piercing = intent.kind === 'grab';
      applyHit(fight, hit);
    }
  }
}

/** A monster's countdown, if it is running where the monster stands. */
export function countdownOf(fight: Fight, foe: FoeUnit): Countdown | undefined {
  const { countdown } = foe.monster;
  if (!countdown || (!countdown.anywhere && placeOf(fight, foe) === 0)) return undefined;
  return (countdown.when?.(fight, foe) ?? true) ? countdown : undefined;
}

export function sizeOf(fight: Fight, { damage, amount = 0 }: Countdown): number {
  return damage === undefined ? amount : fight.scaled(damage);
}

/** One round of a monster's countdown. `led` is whether it has just had its turn at the front. */
export function countDown(fight: Fight, foe: FoeUnit, led: boolean): void {
  const { countdown } = foe.monster;
  if (!countdown) return;
  const running = countdown.anywhere || (!led && (countdown.when?.(fight, foe) ?? true));
  if (running && --foe.timer > 0) return;
  foe.timer = countdown.rounds;
  if (!running) return;
  fight.acted?.push(foe.serial);
  countdown.act(fight, foe, sizeOf(fight, countdown));
}
