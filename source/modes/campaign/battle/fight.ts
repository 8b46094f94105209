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

/** Settles the size of a blow. */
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
  /** The hero's moves, with their charms. */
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
 * A battle being worked on: a private copy of a position, which the rules and the records change in
 * place. Its lists are replaced, never changed, so that copies can share them.
 */
export class Fight {
  readonly setting: Setting;
  readonly hero: HeroUnit;
  /** Front first. The fallen keep their places until the queue steps forward. */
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
  /** For clues. They are no part of a round's luck. */
  clueDice: Dice = LOWEST;
  /** Where new dice come from. Only the real game has the room's. */
  deal: Deal = MIDDLING;
  /** Null in a search, which has no use for them. */
  events: BattleEvent[] | null = null;

  // What the latest move has come to.
  move: Move;
  /** It does not end the turn after all. */
  free = false;
  /** The Focus that it cost. */
  paid = 0;
  dealt = 0;
  taken = 0;
  kills = 0;
  bestMash = 0;
  chain: readonly number[] = [];
  /** The bosses that the latest move has brought to their second phase. They do nothing more in this round. */
  changed: readonly FoeUnit[] = NOBODY;
  /** The serials of the monsters whose countdowns went off. Kept only if it is set to a list first. */
  acted: number[] | undefined;
  /** The ids of the records that have done something. Kept only if it is set to a list first. */
  fired: readonly string[] | undefined;
  /** How many dice the move spends, if a rule has set that. See `diceSpent`. */
  spending: number | undefined;
  /** The changes to the dice that are waiting for the move to be over. */
  diceChanges = NO_DICE_CHANGES;
  /** It went by a die that has not been shown. */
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

  /** A fight on average luck that keeps no log and knows no secret, until it is told otherwise. */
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

  /** A copy as a bot may be shown it: on average luck, and without the real runes or the dice to come. */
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

  /** Tells one bearer's records of a moment. */
  notify<Name extends HookName>(unit: Unit, hook: HookKey<Name>, subject: HookSubjects[Name]): void {
    if (unit.bits & hook.bit) unit.hear(this, hook, subject);
  }

  /** Tells the hero's records, and those of every monster standing in view. */
  announce<Name extends HookName>(hook: HookKey<Name>, subject: HookSubjects[Name]): void {
    this.notify(this.hero, hook, subject);
    const { foes } = this;
    for (let place = 0; place < foes.length && place < BASICS.inView; place++) {
      const foe = foes[place];
      if (foe && foe.health > 0) this.notify(foe, hook, subject);
    }
  }

  /** Logs that a record's rule took effect, in the words of its `says`. */
  say(rule: Rule, amount = 0, unit?: Unit): void {
    this.events?.push({ type: 'trick', by: rule.id, who: unit?.who ?? null, amount });
  }

  get front(): FoeUnit {
    return this.foes[0] ?? at(this.foes, 0);
  }

  get won(): boolean {
    return !this.death && this.foes.every((foe) => foe.health <= 0);
  }

  /** Added to every blow. It has no ceiling, so stalling loses and every fight ends. */
  get fury(): number {
    return Math.floor(this.round / BASICS.furyRounds);
  }

  /** The die in a place of the queue. Rules read dice through this, so that Finish rests on none that is unseen. */
  read(place: number): number {
    const pips = this.dice[place] ?? PLAIN_DIE;
    this.guessedAtDice ||= pips === UNSEEN;
    return pips;
  }

  /** The die that the move is made on. No rule changes it until the move has been answered. */
  get die(): number {
    return this.read(0);
  }

  get shown(): number[] {
    return this.dice.slice(0, DICE_ON_SHOW).map((_, place) => this.read(place));
  }

  /** Strength plus the weapon, on a die. */
  swing(pips = this.die): number {
    return this.sized(this.hero.strength + this.hero.weapon, pips);
  }

  /** What Defend blocks, on a die. */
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

  /** That of whichever monster keeps a secret number. */
  get riddle(): Riddle | undefined {
    return this.foes.find((foe) => foe.health > 0 && foe.monster.riddle)?.monster.riddle;
  }

  /** A monster's damage at this fight's scale. */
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
    // Two helpings in a row are told as one.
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

  /** Runs down the statuses that last for some rounds. */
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

  /** Heals the hero, whose maximum gives way to whatever that comes to. */
  grow(amount: number, by: Rule): void {
    const { hero } = this;
    if (this.death) return;
    hero.maxHealth = Math.max(hero.maxHealth, Math.min(LIMITS.health, hero.health + amount));
    this.heal(hero, amount, by);
  }

  /** A negative amount takes Focus away. */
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

  /** Makes resting moves ready, or brings them some rounds nearer. No move readies itself. */
  ready(rounds = Infinity): void {
    const own = this.setting.slots.indexOf(this.move);
    if (this.cooldowns.every((left, slot) => left === 0 || slot === own)) return;
    this.cooldowns = this.cooldowns.map((left, slot) => (slot === own ? left : Math.max(0, left - rounds)));
    if (rounds === Infinity) this.events?.push({ type: 'readied' });
  }

  /** A clue to the number of whichever monster keeps one: by chance, or how it stands to some `pips`. */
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
