import { BASICS } from './basics.ts';
import type { Fight } from './fight.ts';
import { type Hit, type HookSubjects, ON } from './hooks.ts';
import { counter, LIMITS } from './limits.ts';
import { changePhase, stopAtHalf } from './phases.ts';
import { behind, inView, isFoe, placeOf } from './queue.ts';
import type { Rule } from './records.ts';
import type { FoeUnit, Unit } from './units.ts';

export function hitOf(source: Unit | null, target: Unit, kind: Hit['kind'], by: Rule, amount: number): Hit {
  return { source, target, kind, by, amount, piercing: false, ceiling: LIMITS.damage, blocked: 0 };
}

/** Hits a monster with the move that the hero is playing. */
export function strike(fight: Fight, target: FoeUnit, amount: number): void {
  applyHit(fight, hitOf(fight.hero, target, 'move', fight.move, Math.floor(amount)));
}

/** Strikes every monster in view. The back goes first, so overkill carries into monsters already struck. */
export function strikeAll(fight: Fight, amount: number): void {
  for (const foe of inView(fight).reverse()) strike(fight, foe, amount);
}

/** Deals damage from an effect, such as a relic, rather than an attack. Block and armour reduce it. */
export function dealDamage(
  fight: Fight,
  target: Unit,
  amount: number,
  by: Rule,
  source: Unit | null = null,
): void {
  if (amount > 0) applyHit(fight, hitOf(source, target, 'effect', by, amount));
}

/** Deals damage from an effect, as `dealDamage` does, but ignores block and armour. */
export function dealPiercing(
  fight: Fight,
  target: Unit,
  amount: number,
  by: Rule,
  source: Unit | null = null,
): void {
  if (amount <= 0) return;
  const hit = hitOf(source, target, 'effect', by, amount);
  hit.piercing = true;
  applyHit(fight, hit);
}

/**
 * Fires a shot from a monster in the queue. The shot hits the hero, unless the monster directly ahead of the
 * shooter was moved this round, in which case that monster takes it.
 */
export function shoot(fight: Fight, shooter: FoeUnit, amount: number, piercing = false): Hit {
  const next = fight.foes[placeOf(fight, shooter) - 1];
  const target = next?.moved && next.health > 0 ? next : fight.hero;
  const hit = hitOf(shooter, target, 'shot', shooter.monster, amount);
  hit.piercing = piercing;
  applyHit(fight, hit);
  return hit;
}

/**
 * Lets the attacker's hooks and then the target's change a hit's damage. Returns the damage as it was before
 * the target's hooks reduced it.
 */
export function applyModifiers(fight: Fight, hit: Hit): number {
  if (hit.source) fight.notify(hit.source, ON.dealing, hit);
  const force = hit.amount;
  fight.notify(hit.target, ON.taking, hit);
  hit.amount = Math.max(0, Math.min(hit.amount, hit.ceiling));
  return force;
}

/**
 * Applies a hit. All damage goes through here. `chain` has the serials of the monsters that a mash has
 * already passed through.
 */
export function applyHit(fight: Fight, hit: Hit, chain?: readonly number[]): void {
  const { target } = hit;
  // A monster that has just fled may still be in the caller's list of targets.
  if (target.health <= 0 || fight.death || (isFoe(target) && !fight.foes.includes(target))) return;
  const force = applyModifiers(fight, hit);
  const size = hit.amount;
  fight.notify(target, ON.soaking, hit);
  if (isFoe(target)) stopAtHalf(target, hit);
  if (isFoe(target)) applyToFoe(fight, hit, target, Math.max(0, force - hit.amount), chain);
  else applyToHero(fight, hit, size);
}

/** Applies a hit to the hero. `size` is the damage before Shield, so the log counts Shield as block. */
function applyToHero(fight: Fight, hit: Hit, size: number): void {
  const { hero } = fight;
  const { health } = hero;
  hit.blocked = hit.piercing ? 0 : Math.min(hit.amount, Math.max(0, fight.block));
  fight.block -= hit.blocked;
  hit.amount -= hit.blocked;
  const { by, kind, amount: damage } = hit;
  hero.health -= damage;
  fight.taken += damage;
  fight.events?.push({ type: 'hurt', by: by.id, kind, damage, blocked: size - damage });
  if (hero.health <= 0) fight.notify(hero, ON.dying, hit);
  if (hero.health <= 0) fight.death = { by: by.id, damage, health, escape: [] };
  else fight.announce(ON.hit, hit);
}

function applyToFoe(fight: Fight, hit: Hit, foe: FoeUnit, soaked: number, chain?: readonly number[]): void {
  const { by, kind, amount: damage } = hit;
  // Damage that monsters do to each other does not count as dealt by the hero.
  if (!('intents' in by)) fight.dealt += Math.min(damage, foe.health);
  foe.health -= damage;
  foe.wounds += damage;
  fight.events?.push({ type: 'hit', who: foe.who, by: by.id, kind, damage, soaked, health: foe.health });
  if (foe.health <= 0) fight.notify(foe, ON.dying, hit);
  // Decide now whether this hit killed, because a hook below may kill the monster with a hit of its own.
  const falls = foe.health <= 0;
  fight.announce(ON.hit, hit);
  if (!falls) {
    if (foe.health > 0 && !fight.death) changePhase(fight, foe);
    return;
  }

  const next = behind(fight, foe);
  fight.kills++;
  fight.events?.push({ type: 'fell', who: foe.who });
  if (foe.monster.lastWords) fight.events?.push({ type: 'last-words', who: foe.who });
  if (kind === 'mash') fight.ready();
  fight.notify(foe, ON.slain, hit);
  fight.announce(ON.fell, hit);
  if (foe.health < 0) mash(fight, foe, next, by, chain ?? [foe.serial]);
}

/** Carries a killing hit's excess damage into the next monster, and rewards the hero for it. */
function mash(
  fight: Fight,
  from: FoeUnit,
  next: FoeUnit | undefined,
  by: Rule,
  chain: readonly number[],
): void {
  const overkill = -from.health;
  const gold = Math.ceil(overkill / BASICS.overkillPerGold);
  const plan: HookSubjects['mashing'] = { target: next, amount: overkill, gold };
  fight.notify(fight.hero, ON.mashing, plan);
  const { target, amount } = plan;
  if (!target || target.health <= 0 || amount <= 0 || !fight.foes.includes(target)) return;

  const through = [...chain, target.serial];
  if (through.length > fight.chain.length) fight.chain = through;
  fight.bestMash = Math.max(fight.bestMash, counter(amount));
  applyHit(fight, hitOf(null, target, 'mash', by, amount), through);
  if (amount >= BASICS.bigMash) fight.gainFocus(1, null);
  fight.gainGold(plan.gold);
}
