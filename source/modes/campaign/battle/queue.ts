import { BASICS } from './basics.ts';
import type { Fight } from './fight.ts';
import { type HookSubjects, ON } from './hooks.ts';
import { counter } from './limits.ts';
import type { Monster, Move } from './records.ts';
import { FoeUnit, type Unit } from './units.ts';

/** The living monsters near enough to the front to take part, front first. */
export function inView(fight: Fight): FoeUnit[] {
  return fight.foes.filter((foe, place) => place < BASICS.inView && foe.health > 0);
}

export function isFoe(unit: Unit | null): unit is FoeUnit {
  return unit instanceof FoeUnit;
}

/** A monster's place in the queue, where 0 is the front. Returns -1 for the hero. */
export function placeOf(fight: Fight, unit: Unit): number {
  return isFoe(unit) ? fight.foes.indexOf(unit) : -1;
}

/** The next living monster in view behind the given one. */
export function behind(fight: Fight, unit: Unit): FoeUnit | undefined {
  const place = placeOf(fight, unit);
  return fight.foes.find((foe, other) => other > place && other < BASICS.inView && foe.health > 0);
}

/** The living monsters ahead of the given one, front first. */
export function ahead(fight: Fight, unit: Unit): FoeUnit[] {
  const place = placeOf(fight, unit);
  return fight.foes.filter((foe, other) => other < place && foe.health > 0);
}

/** The monsters on either side of the given one, back first, so overkill carries into one already hit. */
export function neighbours(fight: Fight, unit: Unit): FoeUnit[] {
  const place = placeOf(fight, unit);
  return inView(fight)
    .filter((foe) => Math.abs(placeOf(fight, foe) - place) === 1)
    .reverse();
}

export function lastPlace(fight: Fight): number {
  return Math.min(fight.foes.length, BASICS.inView) - 1;
}

export function reached(fight: Fight, reach: Move['reach']): FoeUnit {
  if (reach === 'front') return fight.front;
  if (reach === 'weakest')
    return inView(fight).reduce((least, foe) => (foe.health < least.health ? foe : least), fight.front);
  return fight.foes[reach === 'last' ? lastPlace(fight) : 1] ?? fight.front;
}

/** Moves a monster to another place in the queue without running hooks. Returns whether it moved. */
export function relocate(fight: Fight, foe: FoeUnit, place: number): boolean {
  const from = placeOf(fight, foe);
  const to = Math.min(place, fight.foes.length - 1);
  if (foe.health <= 0 || from < 0 || from === to) return false;
  fight.foes = fight.foes.toSpliced(from, 1).toSpliced(to, 0, foe);
  fight.events?.push({ type: 'moved', who: foe.who, to: ahead(fight, foe).length });
  return true;
}

/** The hero pulls or shoves a monster to a place in view, unless a hook bars it. Returns whether it moved. */
export function forceMove(fight: Fight, foe: FoeUnit, place: number): boolean {
  const to = Math.min(place, lastPlace(fight));
  if (foe.health <= 0 || placeOf(fight, foe) === to) return false;
  const attempt: HookSubjects['moving'] = { foe, barredBy: null };
  fight.announce(ON.moving, attempt);
  if (attempt.barredBy) fight.events?.push({ type: 'held', who: foe.who, by: attempt.barredBy.id });
  if (attempt.barredBy || !relocate(fight, foe, to)) return false;
  foe.moved = true;
  fight.announce(ON.moved, foe);
  return true;
}

/** Adds rounds to a monster's countdown, so that it acts later. */
export function delay(fight: Fight, foe: FoeUnit, rounds: number): void {
  const { countdown } = foe.monster;
  if (!countdown || foe.health <= 0 || (foe === fight.front && !countdown.anywhere)) return;
  foe.timer += rounds;
  fight.events?.push({ type: 'delayed', who: foe.who, rounds });
}

/** The rounds until a monster's countdown first acts. */
export function firstCount({ countdown }: Monster): number {
  return countdown?.first ?? countdown?.rounds ?? 0;
}

/** Adds a monster to the queue, at the end unless a place is given. */
export function addMonster(fight: Fight, id: string, place = fight.foes.length): FoeUnit {
  const { catalog, scale } = fight.setting;
  const monster = catalog.monster(id);
  const health = Math.max(1, Math.round((monster.health * scale.health) / 100));
  const foe = new FoeUnit(monster, {
    serial: counter(fight.nextSerial++),
    health,
    maxHealth: health,
    turns: 0,
    timer: firstCount(monster),
    blow: null,
    wounds: 0,
    moved: false,
    wary: false,
    loot: null,
  });
  if (monster.on) foe.add(monster, 0);
  fight.foes = fight.foes.toSpliced(place, 0, foe);
  // The statuses that a monster starts with are left out of the log.
  const { events } = fight;
  fight.events = null;
  fight.notify(foe, ON.start, null);
  fight.notify(fight.hero, ON.meet, foe);
  fight.events = events;
  return foe;
}

function helpCanCome({ foes, fury }: Fight): boolean {
  const living = foes.filter((foe) => foe.health > 0).length;
  return living < BASICS.longestQueue && fury < BASICS.furyThatStopsHelp;
}

/** A monster joins a fight that has begun, if help can still come. The Wizard's next form always joins. */
export function summon(fight: Fight, id: string, place?: number): void {
  if (!helpCanCome(fight) && fight.setting.catalog.monster(id).rank !== 'boss') return;
  const foe = addMonster(fight, id, place);
  fight.events?.push({ type: foe.monster.entrance ? 'entrance' : 'joined', who: foe.who });
}

/** A monster leaves the fight alive. */
export function flee(fight: Fight, foe: FoeUnit): void {
  fight.foes = fight.foes.filter((other) => other !== foe);
  fight.events?.push({ type: 'fled', who: foe.who });
}

/** Makes every living monster that is not a boss flee, as when one of the Wizard's forms dies. */
export function scatter(fight: Fight): void {
  for (const foe of fight.foes) if (foe.health > 0 && foe.monster.rank !== 'boss') flee(fight, foe);
}

/**
 * The rounds until a lone elite summons its escort, or undefined if none is coming. Escorts exist because
 * moves that use the queue are useless against one monster. Puzzles have no escorts.
 */
export function escortIn(fight: Fight): number | undefined {
  const [lone, other] = inView(fight);
  const isComing = lone?.monster.escort && !other && !fight.setting.fixed && helpCanCome(fight);
  return isComing ? 1 - (fight.round % 2) : undefined;
}
