import type { Lock } from '../../../engine/facts/lock.ts';
import type { Fight } from './fight.ts';
import type { Move, Rule, Status } from './records.ts';
import type { Effect, FoeUnit, Unit } from './units.ts';

/** Damage on its way, or just done. Hooks change it in place. */
export interface Hit {
  /** Null when no one in the fight is to blame, as with poison. */
  readonly source: Unit | null;
  readonly target: Unit;
  /**
   * `move` is the hero's own hit, `blow` the front monster's, `shot` one from the queue and `mash`
   * overkill. All else is an `effect`.
   */
  readonly kind: 'move' | 'blow' | 'shot' | 'mash' | 'effect';
  /** The record that does it. */
  readonly by: Rule;
  amount: number;
  /** Block and armour do not stop it. */
  piercing: boolean;
  /** The most that it can come to, whatever is added later. */
  ceiling: number;
  /** What the hero's block took off it. */
  blocked: number;
}

/** What a move would cost just now. */
export interface Price {
  readonly move: Move;
  focus: number;
  cooldown: number;
  /** Why the move cannot be played at all. */
  lockedBy: Lock | null;
}

/** The front monster is about to act. */
export interface Blow {
  readonly foe: FoeUnit;
  target: Unit;
  /** The record that costs it this blow, if any. A wary monster strikes all the same. */
  lostTo: Rule | null;
}

/**
 * Every moment at which a relic, a status, a monster or a difficulty can step in, with what it is
 * told. "Own" moments reach one bearer's records only. The others reach the hero's, and then those
 * of each monster standing in view, front first. A bearer's records hear by `phase`, and then by id.
 */
export interface HookSubjects {
  /** Own: the bearer enters the fight. */
  start: null;
  /** The hero's: a monster enters the fight. */
  meet: FoeUnit;
  /** Must change only the price, since menus ask too. */
  price: Price;
  /** A die is about to give a strike or a guard its size. Must change only the pips. */
  sizing: { pips: number };
  /** A move picks its target. */
  aim: { readonly move: Move; target: FoeUnit };
  /** A move, a potion or a guess has been played. */
  played: Move;
  /** Own: the bearer deals a hit. Must change only the hit, since intents are shown through it. */
  dealing: Hit;
  /** Own: a hit is about to land on the bearer. On the hero, likewise. */
  taking: Hit;
  /** Own: the hit's size is settled, and whatever is used up in stopping it may be. */
  soaking: Hit;
  /** A hit has landed. */
  hit: Hit;
  /** Own: the bearer has no health left. It lives if this gives it some. */
  dying: Hit;
  /** Own: the bearer has fallen. */
  slain: Hit;
  /** A monster has fallen. */
  fell: Hit;
  /** The hero's: overkill is about to carry on, and what it will pay. */
  mashing: { target: FoeUnit | undefined; amount: number; gold: number };
  /** The hero is about to move a monster. */
  moving: { readonly foe: FoeUnit; barredBy: Rule | null };
  /** The hero has moved a monster. */
  moved: FoeUnit;
  /** The hero's: someone is about to get a status. */
  giving: { readonly unit: Unit; readonly status: Status; amount: number };
  /** The hero's: Focus is about to be earned. */
  focusing: { readonly by: Rule | null; amount: number };
  /** The hero's turn is over, and the monsters have yet to answer. */
  turnEnd: null;
  striking: Blow;
  /** The monsters have answered. Whatever block is `kept` lasts into the next round. */
  roundEnd: { kept: number };
  /** The hero's: the front monster is about to give its hint. */
  hinting: { exact: boolean };
  /** The hero's: the fight is won, and all but the Focus that is `kept` will go. */
  victory: { kept: number };
}

export type HookName = keyof HookSubjects;

export type Hooks = {
  readonly [Name in HookName]?: (fight: Fight, self: Effect, subject: HookSubjects[Name]) => void;
};

/** A moment's name, with a bit of its own, so that a search can skip at a glance the bearers that do not listen. */
export interface HookKey<Name extends HookName> {
  readonly name: Name;
  readonly bit: number;
}

let keyCount = 0;
const hookKey = <Name extends HookName>(name: Name): HookKey<Name> => ({ name, bit: 1 << keyCount++ });

export const ON: { readonly [Name in HookName]: HookKey<Name> } = {
  start: hookKey('start'),
  meet: hookKey('meet'),
  price: hookKey('price'),
  sizing: hookKey('sizing'),
  aim: hookKey('aim'),
  played: hookKey('played'),
  dealing: hookKey('dealing'),
  taking: hookKey('taking'),
  soaking: hookKey('soaking'),
  hit: hookKey('hit'),
  dying: hookKey('dying'),
  slain: hookKey('slain'),
  fell: hookKey('fell'),
  mashing: hookKey('mashing'),
  moving: hookKey('moving'),
  moved: hookKey('moved'),
  giving: hookKey('giving'),
  focusing: hookKey('focusing'),
  turnEnd: hookKey('turnEnd'),
  striking: hookKey('striking'),
  roundEnd: hookKey('roundEnd'),
  hinting: hookKey('hinting'),
  victory: hookKey('victory'),
};

const listening = new WeakMap<Hooks, number>();

/** The bits of all the moments that some hooks listen for. */
export function bitsOf(hooks: Hooks): number {
  let bits = listening.get(hooks);
  if (bits === undefined) {
    bits = (Object.keys(hooks) as HookName[]).reduce((all, moment) => all | ON[moment].bit, 0);
    listening.set(hooks, bits);
  }
  return bits;
}
