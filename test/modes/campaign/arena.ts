import { legalMoves } from '../../../source/modes/campaign/battle/actions.ts';
import { BASICS } from '../../../source/modes/campaign/battle/basics.ts';
import { shoot, strike } from '../../../source/modes/campaign/battle/damage.ts';
import { PLAIN_DIE } from '../../../source/modes/campaign/battle/dice.ts';
import type { Fight, Luck } from '../../../source/modes/campaign/battle/fight.ts';
import { firstCount, forceMove, lastPlace } from '../../../source/modes/campaign/battle/queue.ts';
import type { Catalog, Monster, Move, Rule } from '../../../source/modes/campaign/battle/records.ts';
import { begin, emptyFight, exchange, regroup } from '../../../source/modes/campaign/battle/round.ts';
import { NO_CLUES } from '../../../source/modes/campaign/battle/runes.ts';
import type { Hero } from '../../../source/modes/campaign/battle/state.ts';
import type { FoeUnit } from '../../../source/modes/campaign/battle/units.ts';
import { CATALOG, monsters, playable, statuses } from '../../../source/modes/campaign/content/catalog.ts';
import { calls, hits } from '../../../source/modes/campaign/content/define.ts';

// A fight with round numbers of its own, so that no test here depends on how the game is balanced.
// The monsters are named A to E from the front, and E waits out of view.

export const STRENGTH = 12;
export const STRIKE = 20;
export const GUARD = 30;
export const HEALTH = 200;

export const HERO: Hero = {
  id: 'paladin',
  health: 600,
  maxHealth: 1000,
  strength: STRENGTH,
  weapon: STRIKE - STRENGTH,
  guard: GUARD,
  focus: 4,
  maxFocus: 12,
  gold: 0,
  moves: [],
  relics: [],
  potions: [],
};

/** A monster: a real one's rule if it has an `id`, and otherwise a dummy that does nothing. */
export interface Dummy extends Partial<Monster> {
  /** Its health as the test starts, if that is not full. */
  readonly left?: number;
  readonly has?: Record<string, number>;
  readonly timer?: number;
}

export interface Given {
  /** Dummies fill the queue up to `length`, which is 5 unless it is given. */
  readonly foes?: readonly Dummy[];
  readonly length?: number;
  readonly hero?: Partial<Hero>;
  /** The hero has the rule of its `id` and `kit`. */
  readonly trait?: boolean;
  readonly has?: Record<string, number>;
  readonly block?: number;
  /** The cooldowns of as many spare moves, in the first slots. */
  readonly resting?: readonly number[];
  readonly rules?: readonly string[];
  readonly luck?: Luck;
  /** The first dice. All others are plain ones, on which a strike is `STRIKE`. */
  readonly dice?: readonly number[];
}

export const brute = (blow = 10, times = 1): Dummy => ({ intents: [hits(blow, blow, times)] });

export const archer = (timer = 1, damage = 10): Dummy => ({
  timer,
  countdown: { verb: 'shoots', rounds: 3, damage, act: (fight, self, size) => void shoot(fight, self, size) },
});

export function testMove(choice: string, use: Move['use'] = () => {}, fields: Partial<Move> = {}): Move {
  return { ...CATALOG.attack, id: choice, choice, kind: 'drafted', use, ...fields };
}

export const WAIT = testMove('wait');
export const QUICK = testMove('quick', undefined, { quick: true });
export const PULL = testMove('pull', (fight, foe) => void forceMove(fight, foe, 0), { reach: 'last' });
export const SHOVE = testMove('shove', (fight, foe) => void forceMove(fight, foe, 1));
export const THROW = testMove('throw', (fight, foe) => void forceMove(fight, foe, lastPlace(fight)));
export const POTION = testMove('potion', undefined, { kind: 'potion', quick: true });
/** Moves of Attack's and Defend's kind, without their numbers. */
export const ATTACK = testMove('attack', (fight, foe) => strike(fight, foe, 10), { kind: 'attack' });
export const DEFEND = { ...ATTACK, choice: 'defend', kind: 'defend' } as const;

export function hit(damage: number, fields: Partial<Move> = {}, times = 1): Move {
  return testMove(
    'hit',
    (fight, foe) => {
      for (let left = times; left > 0; left--) strike(fight, foe, damage);
    },
    fields,
  );
}

/** What a mash of this size pays. */
export function pays(overkill: number) {
  return { gold: Math.ceil(overkill / BASICS.overkillPerGold), focus: overkill >= BASICS.bigMash ? 1 : 0 };
}

/** The numbers in a record's words, in order. */
export function numbersIn(text: string): number[] {
  return (text.match(/\d+/g) ?? []).map(Number);
}

/**
 * All that changed, and nothing else. `you` and a monster's letter are health, `you might` or
 * `B poison` a status, `order` the queue, `joins` those who joined it `rests` the cooldowns and `dice` the dice.
 */
export type Changes = Record<string, number | string | boolean | undefined>;

export function withoutBlanks(changes: Changes): Changes {
  return Object.fromEntries(Object.entries(changes).filter(([, value]) => value));
}

const letterOf = ({ serial }: FoeUnit) => String.fromCharCode(65 + serial);

export class Arena {
  readonly fight: Fight;
  /** What the records did as the fight began. */
  readonly opening: Changes;
  private readonly spare: number;
  private pausing = false;

  constructor(given: Given = {}) {
    const { foes = [], length = 5, resting = [], rules = [] } = given;
    const dummies = Array.from({ length }, (_, place): Monster & Dummy => {
      const { id } = foes[place] ?? {};
      const blank = { id: `dummy-${place}`, name: 'Dummy', text: '', brief: '', art: CATALOG.attack.art };
      const base = id ? monsters.get(id) : { ...blank, rank: 'fighter' as const };
      // A call for nobody is a round spent doing nothing.
      return { ...base, health: HEALTH, intents: [calls()], ...foes[place] };
    });
    const pause: Rule = {
      ...{ id: 'pause', name: 'Pause', text: '' },
      on: {
        played: (fight) => {
          fight.free ||= this.pausing;
        },
      },
    };
    const moves = [...resting.map((_, slot) => `spare-${slot}`), ...(given.hero?.moves ?? [])];
    const hero = { ...HERO, ...given.hero, moves };
    const catalog: Catalog = {
      ...CATALOG,
      move: (id) => playable.find(id) ?? testMove(id, undefined, { cooldown: 2 }),
      monster: (id) => dummies.find((dummy) => dummy.id === id) ?? monsters.get(id),
      rule: (id) => (id === pause.id ? pause : CATALOG.rule(id)),
      trait: given.trait ? CATALOG.trait : ({ id }) => ({ id, name: 'Hero', text: '' }),
    };
    const terms = {
      scale: { health: 100, damage: 100, chants: 100 },
      rules: [...rules, pause.id],
      fixed: false,
      canSwap: true,
    };
    const fight = emptyFight(catalog, hero, terms, NO_CLUES);
    this.fight = fight;
    this.spare = resting.length;
    if (given.luck) fight.luck = given.luck;
    fight.deal = (index) => given.dice?.[index] ?? PLAIN_DIE;
    fight.dice = [0, 1, 2].map(fight.deal);
    fight.dealtDice = 3;
    const before = this.measure([], true);
    begin(
      fight,
      dummies.map(({ id }) => id),
    );
    for (const foe of fight.foes) {
      before[letterOf(foe)] = foe.monster.health;
      if (foe.monster.countdown) before[`${letterOf(foe)} timer`] = firstCount(foe.monster);
    }
    this.opening = { ...changesBetween(before, this.measure(fight.foes, true)), order: undefined };

    for (const [place, foe] of fight.foes.entries()) {
      const { left = foe.health, timer = foe.timer, has = {} } = foes[place] ?? {};
      Object.assign(foe, { health: left, timer });
      // A boss that a test puts straight into its second phase has been in it for a while.
      fight.reduce(foe, statuses.get('steeled'));
      for (const [id, count] of Object.entries(has)) foe.add(statuses.get(id), count, statuses.get(id));
    }
    for (const [id, count] of Object.entries(given.has ?? {}))
      fight.hero.add(statuses.get(id), count, statuses.get(id));
    fight.hero.focus = Math.min(fight.hero.focus, given.hero?.focus ?? Infinity);
    fight.block = given.block ?? 0;
    fight.cooldowns = fight.cooldowns.map((_, slot) => resting[slot] ?? 0);
  }

  get choices(): string[] {
    return legalMoves(this.fight).map(({ choice }) => choice);
  }

  /** Plays a move, and stops before the turn ends. Its price in Focus is not among the changes. */
  act(move: Move | string): Changes {
    this.pausing = true;
    const changes = this.turn(move);
    this.pausing = false;
    return changes;
  }

  /** Plays a move, or a legal choice, and all that follows it. */
  turn(chosen: Move | string): Changes {
    const { fight } = this;
    const move =
      typeof chosen === 'string' ? legalMoves(fight).find(({ choice }) => choice === chosen) : chosen;
    if (!move) throw new Error(`"${chosen}" cannot be played`);
    if (move.kind === 'potion' && !fight.hero.potions.includes(move.id))
      fight.hero.potions = [...fight.hero.potions, move.id];
    const { foes, nextSerial } = fight;
    const before = this.measure(foes, this.pausing);
    before.focus = fight.hero.focus - move.focus;
    fight.events = [];
    exchange(fight, move);
    regroup(fight);
    const joins = fight.foes.filter(({ serial }) => serial >= nextSerial).map(({ monster }) => monster.id);
    return withoutBlanks({
      ...changesBetween(before, this.measure(foes, this.pausing)),
      joins: joins.join(),
    });
  }

  /** Timers and cooldowns run down with every round, so they are measured only within one. */
  private measure(foes: readonly FoeUnit[], clocks: boolean): Changes {
    const { hero, block, cooldowns, foes: queue } = this.fight;
    const figures: Changes = {
      block,
      focus: hero.focus,
      gold: hero.gold,
      order: queue.map(letterOf).join(''),
    };
    for (const [name, unit] of [
      ['you', hero] as const,
      ...foes.map((foe) => [letterOf(foe), foe] as const),
    ]) {
      figures[name] = unit.health;
      for (const { status, count } of unit.effects) if (status) figures[`${name} ${status.id}`] = count;
    }
    if (!clocks) return figures;
    for (const foe of foes) if (foe.monster.countdown) figures[`${letterOf(foe)} timer`] = foe.timer;
    return { ...figures, dice: this.fight.dice.join(''), rests: cooldowns.slice(0, this.spare).join() };
  }
}

function changesBetween(before: Changes, after: Changes): Changes {
  return Object.fromEntries(
    Object.keys({ ...before, ...after }).map((key) => {
      const [from = 0, to = 0] = [before[key], after[key]];
      if (from === to) return [key, 0];
      return [key, typeof to === 'string' ? to || 'nobody' : Number(to) - Number(from)];
    }),
  );
}
