import { type Dice, LOWEST, pick, type Range, roll } from '../../../engine/dice.ts';
import { at } from '../../../engine/lists.ts';
import { BASICS } from '../battle/basics.ts';
import { counter, LIMITS } from '../battle/limits.ts';
import { Runes } from '../battle/runes.ts';
import type { Hero } from '../battle/state.ts';
import { baseOf, charms, heldMoves, isUpgraded, potions, relics } from '../content/catalog.ts';
import type { Relic } from '../content/define.ts';
import type { Stat, Taker, Terms } from '../content/run-hooks.ts';
import { deal, movePool, relicPool } from './draws.ts';
import type { CampaignEvent } from './log.ts';
import { type CampaignKnown, type CampaignState, type CampaignStep, heroOf, type Stage } from './state.ts';
import { termsOf } from './terms.ts';

/** Each floor after the third adds this many percentage points to the chance that a move comes upgraded. */
const UPGRADED_PER_FLOOR = 3;

/**
 * A mutable working copy of a run, used for one step. Rooms, events and relics change the copy through the
 * methods below, and `arriveAt` turns it into the next state. The original state is never changed.
 */
export class Run implements Taker {
  readonly dice: Dice;
  readonly events: CampaignEvent[] = [];
  /** The run's public state. Its hero and runes may be stale: the current ones are the two fields below. */
  known: CampaignKnown;
  hero: Hero;
  runes: Runes;

  constructor({ known, secret }: CampaignState, dice: Dice) {
    this.dice = dice;
    this.known = known;
    this.hero = heroOf(known);
    this.runes = new Runes(known, secret.runes);
  }

  /** A run for previews and bots to try things on. It has neither the real runes nor the real dice. */
  static imagined(known: CampaignKnown, dice: Dice = LOWEST): Run {
    return new Run({ known, secret: { runes: new Runes(known).secret } }, dice);
  }

  get terms(): Terms {
    return termsOf({ run: this.known.run, hero: this.hero });
  }

  get hasBeltRoom(): boolean {
    return this.hero.potions.length < BASICS.beltSize;
  }

  /** The slots whose moves are not upgraded yet. */
  get upgradable(): number[] {
    return this.hero.moves.flatMap((move, slot) => (isUpgraded(move) ? [] : [slot]));
  }

  roll(range: Range): number {
    return roll(this.dice, range, 'rewards');
  }

  heal(most: number): void {
    const amount = Math.min(most, this.hero.maxHealth - this.hero.health);
    if (amount <= 0) return;
    this.update({ health: this.hero.health + amount });
    this.events.push({ type: 'healed', amount, health: this.hero.health, by: null });
  }

  /** Takes health from the hero as the price of an offer. */
  bleed(amount: number): void {
    this.update({ health: this.hero.health - amount });
    this.events.push({ type: 'paid', amount, health: this.hero.health });
  }

  /** Gives the hero gold, or takes gold if the amount is negative. */
  earn(amount: number): void {
    if (amount === 0) return;
    this.update({ gold: counter(this.hero.gold + amount) });
    this.events.push({ type: 'gold', amount });
  }

  /** Raises or lowers a stat within its limits, and logs the amount by which it really changed. */
  change(stat: Stat, most: number): void {
    const { hero } = this;
    const top = stat === 'maxHealth' ? LIMITS.health : LIMITS.stat;
    const after = Math.max(stat === 'weapon' ? 0 : 1, Math.min(top, hero[stat] + most));
    const amount = after - hero[stat];
    this.update({ [stat]: after });
    if (stat === 'maxHealth')
      this.update({ health: Math.min(this.hero.maxHealth, hero.health + Math.max(0, amount)) });
    this.events.push({ type: 'changed', stat, amount });
  }

  /** Gives the hero a relic, a potion or a move. A move goes into `slot`, by default the first free one. */
  gain(id: string, slot = this.hero.moves.length): void {
    const { hero } = this;
    const relic = relics.find(id);
    if (relic) this.update({ relics: [...hero.relics, id] });
    else if (!potions.find(id)) {
      const old = hero.moves[slot];
      if (old) this.giveUp(old);
      this.update({ moves: hero.moves.toSpliced(slot, 1, id) });
    } else if (this.hasBeltRoom) this.update({ potions: [...hero.potions, id] });
    else return;
    this.events.push({ type: 'gained', id });
    relic?.gain?.(this);
  }

  /** Gives up a move, a relic or a potion. */
  lose(id: string): void {
    const without = (ids: readonly string[]): readonly string[] =>
      ids.includes(id) ? ids.toSpliced(ids.indexOf(id), 1) : ids;
    const { hero } = this;
    this.update({ moves: without(hero.moves), relics: without(hero.relics), potions: without(hero.potions) });
    this.giveUp(id);
  }

  /** Puts a charm on a move, in place of any that the move holds. */
  attach(charm: string, move: string): void {
    this.update({ charms: { ...this.hero.charms, [move]: charm } });
    this.events.push({ type: 'charmed', charm, move });
  }

  upgrade(slot: number): void {
    if (!this.upgradable.includes(slot)) return;
    const id = `${at(this.hero.moves, slot)}+`;
    this.update({ moves: this.hero.moves.with(slot, id) });
    this.events.push({ type: 'upgraded', id });
  }

  drawMoves(count: number): string[] {
    const chance = this.terms.upgradedOffers + UPGRADED_PER_FLOOR * Math.max(0, this.known.trail.length - 3);
    return deal(this.dice, movePool(this.hero), count, 'rewards').map((id) =>
      this.roll({ min: 1, max: 100 }) <= chance ? `${id}+` : id,
    );
  }

  /** Draws charms that fit at least one of the hero's moves, and that the hero does not already hold. */
  drawCharms(count: number): string[] {
    const held = heldMoves(this.hero);
    const useful = charms.all.filter(
      (charm) => held.some(({ move }) => charm.fits(move)) && !held.some((one) => one.charm === charm),
    );
    return deal(this.dice, useful, count, 'rewards').map(({ id }) => id);
  }

  /** Draws relics to offer. Those useless to the hero are left out, as one may be a reward's only prize. */
  drawRelics(rarity: Relic['rarity'], count: number): string[] {
    const useful = relicPool(this.hero, rarity).filter((id) => !relics.get(id).useless?.(this));
    return deal(this.dice, useful, count, 'rewards');
  }

  drawPotions(count: number): string[] {
    return deal(this.dice, potions.ids, count, 'rewards');
  }

  findRelic(rarity: Relic['rarity']): void {
    for (const id of this.drawRelics(rarity, 1)) this.gain(id);
  }

  findPotion(): void {
    this.gain(pick(this.dice, potions.ids, 'rewards'));
  }

  /** Gives the player up to `count` clues, each about the rune that they know least about. */
  learnClues(count: number): void {
    for (let left = count; left > 0; left--) {
      const index = this.runes.leastKnown;
      const clue = this.runes.drawClue(index, this.dice);
      if (!clue) return;
      this.runes = this.runes.deduce(index, clue);
      this.events.push({ type: 'clue', index, clue });
    }
  }

  /** Ends the step: returns the run's next state, at the given stage, with the events logged on the way. */
  arriveAt(stage: Stage): CampaignStep {
    const { known, hero, runes, events } = this;
    const held = [
      hero.id,
      ...hero.moves.map(baseOf),
      ...hero.relics,
      ...hero.potions,
      ...Object.values(hero.charms ?? {}),
    ];
    const seen = including(known.seen, [...held, ...shownBy(stage)]);
    const taken = including(known.taken, held);
    return {
      known: { ...known, hero, ...runes.known, seen, taken, stage },
      secret: { runes: runes.secret },
      events,
    };
  }

  /** Logs that the hero lost something. If that is a move with a charm, the charm is lost too. */
  private giveUp(id: string): void {
    this.events.push({ type: 'gave-up', id });
    const { [baseOf(id)]: charm, ...others } = this.hero.charms ?? {};
    if (charm === undefined) return;
    this.update({ charms: others });
    this.events.push({ type: 'gave-up', id: charm });
  }

  private update(change: Partial<Hero>): void {
    this.hero = { ...this.hero, ...change };
  }
}

/** Adds ids to a list. Returns the same array if none is new, so that a save need not store it again. */
function including(ids: readonly string[], more: readonly string[]): readonly string[] {
  return more.every((id) => ids.includes(id)) ? ids : [...new Set([...ids, ...more])];
}

function shownBy(stage: Stage): string[] {
  switch (stage.kind) {
    case 'battle':
      return [
        ...stage.foes.flatMap(({ id, counts }) => [id, ...Object.keys(counts)]),
        ...Object.keys(stage.counts),
      ];
    case 'reward':
      return stage.prizes.map(baseOf);
    case 'scene':
      return [stage.scene, ...stage.stock.flatMap((id) => (id ? [baseOf(id)] : []))];
    default:
      return [];
  }
}
