import type { Lock } from '../../../engine/facts/lock.ts';
import type { Fight } from './fight.ts';
import type { Move, Rule, Status } from './records.ts';
import type { Effect, FoeUnit, Unit } from './units.ts';

/** Damage that is about to land or has just landed. Hooks change a Hit in place. */
export interface Hit {
  /** The attacker. Null when the damage has none, as with poison. */
  readonly source: Unit | null;
  readonly target: Unit;
  /**
   * Where the damage comes from: `move` is the hero's own hit, `blow` the front monster's, `shot` a hit from
   * a monster further back, and `mash` overkill carried on. All other damage is an `effect`.
   */
  readonly kind: 'move' | 'blow' | 'shot' | 'mash' | 'effect';
  /** The move, monster, status or relic that causes the damage. */
  readonly by: Rule;
  amount: number;
  /** True if the hit ignores block and armour. */
  piercing: boolean;
  /** A cap on the damage, applied after every hook has changed `amount`. */
  ceiling: number;
  /** The damage that the hero's block stopped. */
  blocked: number;
}

/** What a move would cost just now. */
export interface Price {
  readonly move: Move;
  focus: number;
  cooldown: number;
  /** Why the move cannot be played, or null if it can. */
  lockedBy: Lock | null;
}

/** The front monster's attack just before it happens. Hooks can redirect or cancel it. */
export interface Blow {
  readonly foe: FoeUnit;
  target: Unit;
  /**
   * The rule that cancels this blow, if any. A monster that lost its last blow (is `wary`) strikes anyway.
   */
  lostTo: Rule | null;
}

/**
 * The hooks: every moment at which a relic, a status, a monster or a difficulty can step in, with the value
 * that the hook is passed. A rule's bearer is the hero or monster that has the rule. Hooks marked "Bearer
 * only" run for the unit concerned, and those marked "Hero only" for the hero. The others run for the hero,
 * and then for each living monster in view, front first. A unit's rules run in order of `phase`.
 */
export interface HookSubjects {
  /** Bearer only: the bearer enters the fight, or its second phase. */
  start: null;
  /** Hero only: a monster enters the fight. */
  meet: FoeUnit;
  /** A move's cost is being worked out. Menus run this hook too, so it must change only the price. */
  price: Price;
  /** A die is about to scale a strike or a guard. The hook must change only the pips. */
  sizing: { pips: number };
  /** A move picks its target. */
  aim: { readonly move: Move; target: FoeUnit };
  /** A move, a potion or a guess has been played. */
  played: Move;
  /**
   * Bearer only: the bearer deals a hit. Showing an intent runs this hook too, so it must change only the
   * hit.
   */
  dealing: Hit;
  /**
   * Bearer only: a hit is about to land on the bearer. Showing an intent runs the hero's hook too, so that
   * hook must change only the hit.
   */
  taking: Hit;
  /** Bearer only: a real hit is landing, so defences that get used up, such as Shield, absorb it now. */
  soaking: Hit;
  /** A hit has landed. */
  hit: Hit;
  /** Bearer only: the bearer has no health left. The hook can save the bearer by giving it health. */
  dying: Hit;
  /** Bearer only: the bearer has died. */
  slain: Hit;
  /** A monster has fallen. */
  fell: Hit;
  /** Hero only: overkill is about to carry into `target`. The hook can change the target, damage and gold. */
  mashing: { target: FoeUnit | undefined; amount: number; gold: number };
  /** The hero is about to move a monster. */
  moving: { readonly foe: FoeUnit; barredBy: Rule | null };
  /** The hero has moved a monster. */
  moved: FoeUnit;
  /** Hero only: the hero or a monster is about to get a status. */
  giving: { readonly unit: Unit; readonly status: Status; amount: number };
  /** Hero only: the hero is about to gain Focus. */
  focusing: { readonly by: Rule | null; amount: number };
  /** The hero's turn is over, and the monsters have not acted yet. */
  turnEnd: null;
  striking: Blow;
  /** The monsters have acted. The hook can set `kept` to carry that much block into the next round. */
  roundEnd: { kept: number };
  /** Hero only: the front monster is about to hint at its blow. Setting `exact` reveals the true damage. */
  hinting: { exact: boolean };
  /** Hero only: the fight is won. The hook can set `kept` to carry that much Focus into the next fight. */
  victory: { kept: number };
}

export type HookName = keyof HookSubjects;

export type Hooks = {
  readonly [Name in HookName]?: (fight: Fight, self: Effect, subject: HookSubjects[Name]) => void;
};

/** A hook's name and its bit in a mask. The mask lets a fight quickly skip units that lack the hook. */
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

/** The bit mask of the hooks that a rule defines. */
export function bitsOf(hooks: Hooks): number {
  let bits = listening.get(hooks);
  if (bits === undefined) {
    bits = (Object.keys(hooks) as HookName[]).reduce((all, moment) => all | ON[moment].bit, 0);
    listening.set(hooks, bits);
  }
  return bits;
}
