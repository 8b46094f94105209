import type { Range } from '../../../engine/dice.ts';
import type { HeroId } from '../../../game-setup.ts';
import type { Fight } from './fight.ts';
import { bitsOf, type HookKey, type HookName, type HookSubjects, type Hooks } from './hooks.ts';
import { counter, LIMITS } from './limits.ts';
import type { MonsterRef } from './log.ts';
import type { Catalog, Monster, Rule, Status } from './records.ts';
import type { Counts, Foe, Hero } from './state.ts';

/** A rule that is active in a fight, with the unit that bears it and a counter, such as a status's size. */
export interface Effect {
  readonly rule: Rule;
  readonly on: Hooks;
  /** The bit mask of the hooks that the rule defines. */
  readonly bits: number;
  /** The same record as `rule` if the rule is a status. A status ends when its count reaches 0. */
  readonly status: Status | undefined;
  readonly unit: Unit;
  count: number;
}

const PHASES = { add: 0, multiply: 2, cap: 4 } as const;

/** Orders a unit's effects by phase, then statuses last, then by id, so the order gained never matters. */
function comesAfter(one: Effect, other: Effect): boolean {
  const rank = ({ rule, status }: Effect): number => PHASES[rule.phase ?? 'add'] + (status ? 1 : 0);
  const lead = rank(one) - rank(other);
  return lead === 0 ? one.rule.id > other.rule.id : lead > 0;
}

/** A snapshot of all that a hook could visibly change. Comparing two shows whether the hook did anything. */
function traceOf(
  { events, block, cooldowns, spending, free, hero, foes }: Fight,
  subject: object | null,
): string {
  const figures = Object.values(subject ?? {}).filter((value) => typeof value !== 'object');
  const counts = [hero, ...foes].flatMap(({ effects }) =>
    effects.map(({ status, count }) => status && count),
  );
  return [events?.length, block, cooldowns, spending, free, hero.focus, figures, counts].join();
}

/** The board lights each relic that has done something this turn. A trace is slow, so no other rule is watched. */
function isWatched({ fired, hero }: Fight, { rule: { id } }: Effect): boolean {
  return fired ? hero.relics.includes(id) && !fired.includes(id) : false;
}

const NO_HOOKS: Hooks = {};
const NO_EFFECTS: readonly Effect[] = [];

/** A fighter, either the hero or a monster, in the mutable form that a Fight works on. */
export abstract class Unit {
  health: number;
  maxHealth: number;
  /** The unit's active rules. The array is replaced on change, so hooks can add and remove during a loop. */
  effects: readonly Effect[];
  /** The bit mask of the hooks that any of the unit's effects defines. */
  bits: number;

  constructor(health: number, maxHealth: number) {
    this.health = health;
    this.maxHealth = maxHealth;
    this.effects = NO_EFFECTS;
    this.bits = 0;
  }

  /** How the log refers to this unit. Null for the hero. */
  abstract get who(): MonsterRef | null;

  hear<Name extends HookName>(fight: Fight, { name, bit }: HookKey<Name>, subject: HookSubjects[Name]): void {
    for (const effect of this.effects) {
      if (!(effect.bits & bit)) continue;
      const before = isWatched(fight, effect) ? traceOf(fight, subject) : undefined;
      effect.on[name]?.(fight, effect, subject);
      if (before !== undefined && before !== traceOf(fight, subject))
        fight.fired &&= [...fight.fired, effect.rule.id];
    }
  }

  effectOf(rule: Rule): Effect | undefined {
    for (const effect of this.effects) if (effect.rule === rule) return effect;
    return undefined;
  }

  count(rule: Rule): number {
    return this.effectOf(rule)?.count ?? 0;
  }

  add(rule: Rule, count: number, status?: Status): void {
    const { on = NO_HOOKS } = rule;
    const bits = bitsOf(on);
    const effect = { rule, on, bits, status, unit: this, count };
    const place = this.effects.findLastIndex((other) => comesAfter(effect, other)) + 1;
    this.effects = this.effects.toSpliced(place, 0, effect);
    this.bits |= bits;
  }

  remove(rule: Rule): void {
    this.effects = this.effects.filter((effect) => effect.rule !== rule);
  }

  /** Restores the unit's effects: the rules in `own`, and the statuses that `counts` names. */
  load(own: readonly Rule[], counts: Counts, catalog: Catalog): this {
    for (const rule of own) if (rule.on) this.add(rule, counts[rule.id] ?? 0);
    for (const [id, count] of Object.entries(counts)) {
      const status = catalog.status(id);
      if (status && count > 0) this.add(status, count, status);
    }
    return this;
  }

  counts(): Counts {
    return Object.fromEntries(
      this.effects.flatMap(({ rule, count }) => (count > 0 ? [[rule.id, counter(count)]] : [])),
    );
  }

  copyEffects(from: Unit): this {
    if (from.effects.length === 0) return this;
    const effects: Effect[] = [];
    for (const { rule, on, bits, status, count } of from.effects)
      effects.push({ rule, on, bits, status, unit: this, count });
    this.effects = effects;
    this.bits = from.bits;
    return this;
  }
}

export class HeroUnit extends Unit implements Hero {
  readonly id: HeroId;
  readonly kit: string | undefined;
  readonly strength: number;
  readonly weapon: number;
  readonly guard: number;
  readonly maxFocus: number;
  readonly moves: readonly string[];
  readonly charms: Hero['charms'];
  focus: number;
  gold: number;
  relics: readonly string[];
  potions: readonly string[];

  constructor(hero: Hero) {
    super(hero.health, hero.maxHealth);
    this.id = hero.id;
    this.kit = hero.kit;
    this.strength = hero.strength;
    this.weapon = hero.weapon;
    this.guard = hero.guard;
    this.maxFocus = hero.maxFocus;
    this.moves = hero.moves;
    this.charms = hero.charms;
    this.focus = hero.focus;
    this.gold = hero.gold;
    this.relics = hero.relics;
    this.potions = hero.potions;
  }

  get who(): null {
    return null;
  }

  save(): Hero {
    const { id, kit, health, maxHealth, strength, weapon, guard, focus, maxFocus, moves, charms, relics } =
      this;
    const [gold, potions] = [counter(this.gold), this.potions.slice(0, LIMITS.potions)];
    const stats = { health, maxHealth, strength, weapon, guard, focus, maxFocus };
    return { id, ...(kit && { kit }), ...stats, gold, moves, ...(charms && { charms }), relics, potions };
  }
}

export class FoeUnit extends Unit {
  /** The record changes when a boss enters its second phase. */
  monster: Monster;
  readonly serial: number;
  turns: number;
  timer: number;
  blow: Range | null;
  wounds: number;
  moved: boolean;
  wary: boolean;
  loot: string | null;

  constructor(monster: Monster, foe: Omit<Foe, 'id' | 'counts'>) {
    super(foe.health, foe.maxHealth);
    this.monster = monster;
    this.serial = foe.serial;
    this.turns = foe.turns;
    this.timer = foe.timer;
    this.blow = foe.blow;
    this.wounds = foe.wounds;
    this.moved = foe.moved;
    this.wary = foe.wary;
    this.loot = foe.loot;
  }

  get who(): MonsterRef {
    return { id: this.monster.id, serial: this.serial };
  }

  save(): Foe {
    const { blow, moved, wary, loot } = this;
    return {
      id: this.monster.id,
      serial: this.serial,
      health: Math.min(this.health, LIMITS.health),
      maxHealth: Math.min(this.maxHealth, LIMITS.health),
      turns: counter(this.turns),
      timer: counter(this.timer),
      blow,
      wounds: counter(this.wounds),
      moved,
      wary,
      loot,
      counts: this.counts(),
    };
  }
}
