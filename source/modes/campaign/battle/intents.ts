import type { Range } from '../../../engine/dice.ts';
import { at } from '../../../engine/lists.ts';
import { HINTS, type Hint } from '../../hints.ts';
import { applyModifiers, hitOf } from './damage.ts';
import type { Fight } from './fight.ts';
import { type Blow, type Hit, ON } from './hooks.ts';
import { INTENT_RULES } from './intent-kinds.ts';
import type { BattleEvent } from './log.ts';
import { placeOf } from './queue.ts';
import type { Countdown, IntentRecord } from './records.ts';
import type { FoeUnit } from './units.ts';

/** The largest blow that each hint phrase describes, before the fight's scale. The last has no limit. */
const HINT_TOPS = [3.6, 5.6, 7.6, 10.6] as const;

/** The phrase that hints at a blow's size. Size is relative to the fight, so every act uses all five. */
export function hintAbout({ setting }: Fight, blow: number): Hint {
  let index = 0;
  for (const top of HINT_TOPS) if (100 * blow > top * setting.scale.damage) index++;
  return at(HINTS, index);
}

/** What a monster will do when it is next at the front, or some rounds `later`. */
export function intentOf({ monster: { intents }, turns }: FoeUnit, later = 0): IntentRecord {
  return at(intents, (turns + later) % intents.length);
}

function scaledBlow(fight: Fight, { blow }: IntentRecord): Range {
  const [min, max] = [fight.scaled(blow.min), fight.scaled(blow.max)];
  return fight.setting.fixed ? { min: (min + max) >> 1, max: (min + max) >> 1 } : { min, max };
}

/** A monster's blow as it would land on the hero, before block and Shield. */
export function landing(fight: Fight, foe: FoeUnit, size: number, intent = intentOf(foe)): Hit {
  const hit = hitOf(foe, fight.hero, 'blow', foe.monster, size + fight.fury);
  hit.piercing = INTENT_RULES[intent.kind].piercing ?? false;
  applyModifiers(fight, hit);
  return hit;
}

/** Copies a fight and one of its monsters as they will be some rounds later: more Fury, faded statuses. */
function roundsOn(fight: Fight, foe: FoeUnit, rounds: number): [Fight, FoeUnit] {
  const copy = fight.copy();
  copy.round += rounds;
  for (const unit of [copy.hero, ...copy.foes]) copy.fade(unit, rounds);
  return [copy, copy.foes[placeOf(fight, foe)] ?? foe];
}

/** The size of a monster's blow as the player is shown it, now or some rounds `later`. */
export function threatOf(fight: Fight, foe: FoeUnit, later = 0): Range {
  const intent = intentOf(foe, later);
  // Fury and Might add nothing to an intent that has no blow, such as a call.
  if (intent.blow.max === 0) return intent.blow;
  const { min, max } = (later === 0 && foe.blow) || scaledBlow(fight, intent);
  const [then, self] = later === 0 ? [fight, foe] : roundsOn(fight, foe, later);
  return { min: landing(then, self, min, intent).amount, max: landing(then, self, max, intent).amount };
}

/**
 * The size of a countdown's action as the player is shown it. Damage is found by running the action on a copy
 * of the fight, so that every modifier is counted.
 */
export function dueOf(fight: Fight, foe: FoeUnit, countdown: Countdown): number {
  const size = sizeOf(fight, countdown);
  if (countdown.damage === undefined) return size;
  const [then, self] = roundsOn(fight, foe, Math.max(0, foe.timer - 1));
  const stray = hitOf(self, self, 'shot', foe.monster, size);
  then.notify(self, ON.dealing, stray);
  const events: BattleEvent[] = [];
  then.events = events;
  countdown.act(then, self, size);
  const hurt = events.find((event) => event.type === 'hurt' && event.by === foe.monster.id);
  return hurt?.type === 'hurt' ? hurt.damage + hurt.blocked : stray.amount;
}

/** The damage that a monster must take in one round for its chant to break, at this fight's scale. */
export function breakingPoint(fight: Fight, breaksAt: number): number {
  return Math.round((breaksAt * fight.setting.scale.chants) / 100);
}

/** Rolls the front monster's next blow, and narrows its range to the sizes that share the same hint. */
export function giveHint(fight: Fight): void {
  const { front } = fight;
  if (front.blow) return;
  // The blows below are only trials, so `fired` is restored afterwards.
  const { fired } = fight;
  const range = scaledBlow(fight, intentOf(front));
  const size = fight.rollBlow(range);
  const sight = { exact: false };
  fight.notify(fight.hero, ON.hinting, sight);
  const band = (blow: number): Hint => hintAbout(fight, landing(fight, front, blow).amount);
  let [min, max] = [size, size];
  if (!sight.exact && range.min < range.max) {
    const heard = band(size);
    while (min > range.min && band(min - 1) === heard) min--;
    while (max < range.max && band(max + 1) === heard) max++;
  }
  front.blow = { min, max };
  fight.fired = fired;
}

/** The front monster's turn: it carries out its intent, unless its blow is cancelled or its chant broken. */
export function answer(fight: Fight, foe: FoeUnit): void {
  const intent = intentOf(foe);
  const range = foe.blow ?? scaledBlow(fight, intent);
  const { wary } = foe;
  foe.turns++;
  foe.blow = null;
  foe.wary = false;
  const rule = INTENT_RULES[intent.kind];
  if (rule.goesAhead && !rule.goesAhead(fight, foe)) return;

  const blow: Blow = { foe, target: fight.hero, lostTo: null };
  fight.announce(ON.striking, blow);
  const broken = intent.breaksAt !== undefined && foe.wounds >= breakingPoint(fight, intent.breaksAt);
  if (!wary && (broken || blow.lostTo)) {
    foe.wary = true;
    fight.events?.push({ type: 'blow-lost', who: foe.who, by: broken ? null : (blow.lostTo?.id ?? null) });
  } else rule.carryOut(fight, blow, intent, fight.rollBlow(range) + fight.fury);
}

/** A monster's countdown, if it is running. Most countdowns do not run while the monster is at the front. */
export function countdownOf(fight: Fight, foe: FoeUnit): Countdown | undefined {
  const { countdown } = foe.monster;
  if (!countdown || (!countdown.anywhere && placeOf(fight, foe) === 0)) return undefined;
  return (countdown.when?.(fight, foe) ?? true) ? countdown : undefined;
}

export function sizeOf(fight: Fight, { damage, amount = 0 }: Countdown): number {
  return damage === undefined ? amount : fight.scaled(damage);
}

/** Advances a monster's countdown by a round, and acts at zero. `led` is true if it was at the front. */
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
