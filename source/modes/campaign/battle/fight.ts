import { type Dice, LOWEST, type Range, roll } from '../../../engine/dice.ts';
import { at } from '../../../engine/lists.ts';
import { BASICS } from './basics.ts';
import { withCharm } from './charms.ts';
import { type Deal, DICE_ON_SHOW, type DiceChange, MIDDLING, onDie, PLAIN_DIE, UNSEEN } from './dice.ts';
import { type HookKey, type HookName, type HookSubjects, ON } from './hooks.ts';
import { counter, LIMITS } from './limits.ts';
import type { BattleEvent } from './log.ts';
import type { Catalog, Move, Riddle, Rule, Status } from './records.ts';
import { Runes } from './runes.ts';
import type { Battle, Death, Position, Scale } from './state.ts';
import { FoeUnit, HeroUnit, type Unit } from './units.ts';

/** Picks a blow's damage from its range: by a real roll, or as the average, worst or best case. */
export type Luck = (range: Range) => number;

export const AVERAGE: Luck = ({ min, max }) => (min + max) >> 1;
export const BAD_LUCK: Luck = ({ max }) => max;
export const GOOD_LUCK: Luck = ({ min }) => min;

export function luckOf(dice: Dice): Luck {
  return (range) => roll(dice, range, 'combat');
}

const NO_DICE_CHANGES: readonly DiceChange[] = [];

/** What stays the same through a fight, and is shared by its copies. */
interface Setting {
  readonly catalog: Catalog;
  readonly scale: Scale;
  readonly rules: readonly string[];
  readonly fixed: boolean;
  readonly canSwap: boolean;
  /** The hero's Attack, Defend and slotted moves, each with its charm applied. */
  readonly attack: Move;
  readonly defend: Move;
  readonly slots: readonly Move[];
}

const NOBODY: readonly FoeUnit[] = [];

type Progress = Pick<
  Battle,
  'round' | 'nextSerial' | 'block' | 'cooldowns' | 'quick' | 'lastChoice' | 'death' | 'dice' | 'dealtDice'
>;

/**
 * A mutable working copy of a battle, which the rules and hooks change in place. The arrays in a Fight are
 * replaced rather than changed, so that copies can share them.
 */
export class Fight {
  readonly setting: Setting;
  readonly hero: HeroUnit;
  /** The queue of monsters, front first. Dead monsters keep their places until `regroup` removes them. */
  foes: readonly FoeUnit[];
  round: number;
  nextSerial: number;
  block: number;
  cooldowns: readonly number[];
  quick: readonly string[];
  lastChoice: string | null;
  death: Death | null;
  runes: Runes;
  dice: readonly number[];
  dealtDice: number;

  luck: Luck = AVERAGE;
  /** The dice that pick clues. They are separate from `luck`, so that a preview need not try every clue. */
  clueDice: Dice = LOWEST;
  /** The source of the hero's new dice. Only the real game uses the room's true dice. */
  deal: Deal = MIDDLING;
  /** The log of what has happened. Null in a bot's search, which needs no log. */
  events: BattleEvent[] | null = null;

  // The latest move. The fields below hold its results.
  move: Move;
  /** True if a rule has made the latest move free, so that it does not end the turn. */
  free = false;
  /** The Focus that the latest move cost. */
  paid = 0;
  dealt = 0;
  taken = 0;
  kills = 0;
  bestMash = 0;
  chain: readonly number[] = [];
  /**
   * The bosses that the latest move has brought to their second phase. They do nothing more in this round.
   */
  changed: readonly FoeUnit[] = NOBODY;
  /**
   * The serials of the monsters whose countdowns went off. Recorded only if the caller sets this to a list.
   */
  acted: number[] | undefined;
  /** The ids of the rules that have had an effect. Recorded only if the caller sets this to a list. */
  fired: readonly string[] | undefined;
  /** How many dice the move spends, if a rule has set that. See `diceSpent`. */
  spending: number | undefined;
  /** The changes to the dice that are waiting for the move to be over. */
  diceChanges = NO_DICE_CHANGES;
  /** True if a rule read a face-down die. Finish and the escape search reject such sequences of moves. */
  guessedAtDice = false;

  constructor(setting: Setting, hero: HeroUnit, foes: readonly FoeUnit[], from: Progress, runes: Runes) {
    this.setting = setting;
    this.hero = hero;
    this.foes = foes;
    this.round = from.round;
    this.nextSerial = from.nextSerial;
    this.block = from.block;
    this.cooldowns = from.cooldowns;
    this.quick = from.quick;
    this.lastChoice = from.lastChoice;
    this.death = from.death;
    this.runes = runes;
    this.dice = from.dice;
    this.dealtDice = from.dealtDice;
    this.move = setting.catalog.attack;
  }

  /** Builds a fight from a stored position. By default it has average luck, no log and imagined runes. */
  static load(catalog: Catalog, position: Position): Fight {
    const { hero, battle } = position;
    const runes = new Runes(position);
    const { scale, rules, fixed, canSwap } = battle;
    const charms = new Set(Object.values(hero.charms ?? {}));
    const own = [catalog.trait(hero), ...[...hero.relics, ...charms, ...rules].map((id) => catalog.rule(id))];
    const foes = battle.foes.map((foe) => {
      const monster = catalog.monster(foe.id);
      return new FoeUnit(monster, foe).load([monster], foe.counts, catalog);
    });
    const held = (id: string): Move => withCharm(catalog.move(id), catalog.charmOn(hero, id));
    const moves = {
      attack: held(catalog.attack.id),
      defend: held(catalog.defend.id),
      slots: hero.moves.map(held),
    };
    const setting = { catalog, scale, rules, fixed, canSwap, ...moves };
    return new Fight(setting, new HeroUnit(hero).load(own, battle.counts, catalog), foes, battle, runes);
  }

  /** A copy to try a move on, with no log. */
  copy(luck: Luck = this.luck): Fight {
    const foes: FoeUnit[] = [];
    for (const foe of this.foes) foes.push(new FoeUnit(foe.monster, foe).copyEffects(foe));
    const copy = new Fight(
      this.setting,
      new HeroUnit(this.hero).copyEffects(this.hero),
      foes,
      this,
      this.runes,
    );
    copy.luck = luck;
    copy.deal = this.deal;
    return copy;
  }

  /**
   * A copy that is fair to show a bot: it has average luck, and neither the real runes nor the dice to come.
   */
  asSeen(): Fight {
    const seen = this.copy(AVERAGE);
    seen.deal = MIDDLING;
    seen.runes = new Runes(this.runes.known);
    return seen;
  }

  save(exchanged: boolean): Position {
    const { quick, lastChoice, death } = this;
    const { scale, rules, fixed, canSwap } = this.setting;
    const battle: Battle = {
      kind: 'battle',
      foes: this.foes.map((foe) => foe.save()),
      scale,
      rules,
      fixed,
      canSwap,
      dice: this.dice,
      dealtDice: counter(this.dealtDice),
      finishing: [],
      round: counter(this.round),
      nextSerial: counter(this.nextSerial),
      block: counter(this.block),
      cooldowns: this.cooldowns.map(counter),
      quick,
      lastChoice,
      counts: this.hero.counts(),
      exchanged,
      chain: exchanged ? this.chain : [],
      death,
    };
    return { hero: this.hero.save(), battle, ...this.runes.known };
  }

  /** Runs a hook on one unit: the hero or a single monster. */
  notify<Name extends HookName>(unit: Unit, hook: HookKey<Name>, subject: HookSubjects[Name]): void {
    if (unit.bits & hook.bit) unit.hear(this, hook, subject);
  }

  /** Runs a hook on the hero, and then on every living monster in view. */
  announce<Name extends HookName>(hook: HookKey<Name>, subject: HookSubjects[Name]): void {
    this.notify(this.hero, hook, subject);
    const { foes } = this;
    for (let place = 0; place < foes.length && place < BASICS.inView; place++) {
      const foe = foes[place];
      if (foe && foe.health > 0) this.notify(foe, hook, subject);
    }
  }

  /** Logs that a rule took effect. The rule's `says` supplies the wording. */
  say(rule: Rule, amount = 0, unit?: Unit): void {
    this.events?.push({ type: 'trick', by: rule.id, who: unit?.who ?? null, amount });
  }

  get front(): FoeUnit {
    return this.foes[0] ?? at(this.foes, 0);
  }

  get won(): boolean {
    return !this.death && this.foes.every((foe) => foe.health <= 0);
  }

  /** Fury is extra damage on every monster's blow. Fury rises without limit, so every fight ends. */
  get fury(): number {
    return Math.floor(this.round / BASICS.furyRounds);
  }

  /**
   * The pips of the die at a place in the row. Rules must read dice through this method, which notes when a
   * face-down die was read so that Finish never relies on one.
   */
  read(place: number): number {
    const pips = this.dice[place] ?? PLAIN_DIE;
    this.guessedAtDice ||= pips === UNSEEN;
    return pips;
  }

  /** The die that the current move uses. No rule changes it until the monsters have acted. */
  get die(): number {
    return this.read(0);
  }

  get shown(): number[] {
    return this.dice.slice(0, DICE_ON_SHOW).map((_, place) => this.read(place));
  }

  /** The damage of a basic strike: Strength plus weapon, scaled by a die. */
  swing(pips = this.die): number {
    return this.sized(this.hero.strength + this.hero.weapon, pips);
  }

  /** The block that Defend gives: the hero's guard, scaled by a die. */
  guard(pips = this.die): number {
    return this.sized(this.hero.guard, pips);
  }

  private sized(stat: number, pips: number): number {
    const die = { pips };
    this.announce(ON.sizing, die);
    return onDie(stat, die.pips);
  }

  rollBlow(range: Range): number {
    return this.setting.fixed || range.min === range.max ? AVERAGE(range) : this.luck(range);
  }

  /** The riddle of the living monster that keeps a rune, if there is one. */
  get riddle(): Riddle | undefined {
    return this.foes.find((foe) => foe.health > 0 && foe.monster.riddle)?.monster.riddle;
  }

  /** Converts a damage figure from a monster's record to this fight's strength. */
  scaled(damage: number): number {
    return Math.round((damage * this.setting.scale.damage) / 100);
  }

  give(unit: Unit, status: Status, most: number): void {
    if (unit.health <= 0 || most <= 0) return;
    const gift = { unit, status, amount: most };
    this.notify(this.hero, ON.giving, gift);
    const { amount } = gift;
    if (amount <= 0) return;
    const effect = unit.effectOf(status);
    if (effect) effect.count += amount;
    else unit.add(status, amount, status);
    if (!this.events) return;
    // Two gifts in a row of the same status to the same unit are logged as one.
    const last = this.events.at(-1);
    const again =
      last?.type === 'status' && last.status === status.id && last.who?.serial === unit.who?.serial;
    if (again) this.events.pop();
    this.events.push({
      type: 'status',
      who: unit.who,
      status: status.id,
      amount: amount + (again ? last.amount : 0),
    });
  }

  /** Takes away some of a status, or all of it. */
  reduce(unit: Unit, status: Rule, amount = Infinity): void {
    const effect = unit.effectOf(status);
    if (!effect) return;
    effect.count = Math.max(0, effect.count - amount);
    if (effect.count === 0) unit.remove(status);
  }

  /** Counts down a unit's statuses that wear off with each round. */
  fade(unit: Unit, rounds = 1): void {
    for (const { status } of unit.effects) if (status?.fades) this.reduce(unit, status, rounds);
  }

  heal(unit: Unit, most: number, by: Rule): void {
    const amount = Math.min(most, unit.maxHealth - unit.health);
    if (amount <= 0 || (unit === this.hero && this.death)) return;
    unit.health += amount;
    const who = this.events && unit.who;
    this.events?.push(
      who
        ? { type: 'mended', who, by: by.id, amount }
        : { type: 'healed', amount, health: unit.health, by: by.id },
    );
  }

  /** Heals the hero by the full amount, and raises maximum health if the healing would pass it. */
  grow(amount: number, by: Rule): void {
    const { hero } = this;
    if (this.death) return;
    hero.maxHealth = Math.max(hero.maxHealth, Math.min(LIMITS.health, hero.health + amount));
    this.heal(hero, amount, by);
  }

  /** Gives the hero Focus, up to their maximum. A negative amount takes Focus away. */
  gainFocus(most: number, by: Rule | null): void {
    const { hero } = this;
    const gain = { by, amount: most };
    if (most > 0) this.notify(hero, ON.focusing, gain);
    const amount = Math.max(-hero.focus, Math.min(gain.amount, hero.maxFocus - hero.focus));
    if (amount === 0) return;
    hero.focus += amount;
    this.events?.push({ type: 'focused', amount, by: by?.id ?? null });
  }

  gainGold(amount: number): void {
    if (amount === 0) return;
    this.hero.gold += amount;
    this.events?.push({ type: 'gold', amount });
  }

  /** Shortens the hero's cooldowns by some rounds, or ends them. The move being played keeps its cooldown. */
  ready(rounds = Infinity): void {
    const own = this.setting.slots.indexOf(this.move);
    if (this.cooldowns.every((left, slot) => left === 0 || slot === own)) return;
    this.cooldowns = this.cooldowns.map((left, slot) => (slot === own ? left : Math.max(0, left - rounds)));
    if (rounds === Infinity) this.events?.push({ type: 'readied' });
  }

  /**
   * Gives a clue to the rune in this fight. With `pips`, the clue compares the rune with that number.
   * Otherwise the clue is random.
   */
  learnClue(pips?: number): void {
    const index = this.riddle?.index;
    if (index === undefined) return;
    const clue =
      pips === undefined ? this.runes.drawClue(index, this.clueDice) : this.runes.compare(index, pips);
    if (!clue) return;
    this.runes = this.runes.deduce(index, clue);
    this.events?.push({ type: 'clue', index, clue });
  }
}
