import { at, type Dice, pick, type Range } from '../../engine/dice.ts';
import { BASICS } from './content/basics.ts';
import { POTION_IDS, type PotionId } from './content/potions.ts';
import { type Rarity, RELICS, type RelicId } from './content/relics.ts';
import type { CampaignEvent, Stat } from './events.ts';
import { drawRelics } from './rewards.ts';
import { type Clue, drawClue, fits } from './runes.ts';
import {
  type CampaignKnown,
  type CampaignState,
  type CampaignStep,
  type Draft,
  type Hero,
  heroOf,
  type Stage,
} from './state.ts';

/**
 * One step in the making. It copies what can change, lets the rules and the content change the
 * copy through the verbs below, and leaves the state that it came from alone.
 */
export class Journey {
  readonly hero: Draft<Hero>;
  readonly events: CampaignEvent[] = [];
  dice: Dice;
  suspects: CampaignKnown['suspects'];
  protected readonly from: CampaignState;

  constructor(from: CampaignState, dice: Dice) {
    this.from = from;
    this.dice = dice;
    this.hero = { ...heroOf(from.known) };
    this.suspects = from.known.suspects;
  }

  get hasBeltRoom(): boolean {
    return this.hero.potions.length < BASICS.beltSize;
  }

  heal(most: number, by: RelicId | null = null): void {
    const amount = Math.min(most, this.hero.maxHealth - this.hero.health);
    if (amount <= 0) return;
    this.hero.health += amount;
    this.events.push({ type: 'healed', amount, health: this.hero.health, by });
  }

  pay(amount: number): void {
    this.hero.health -= amount;
    this.events.push({ type: 'paid', amount, health: this.hero.health });
  }

  change(stat: Stat, amount: number): void {
    const { hero } = this;
    if (stat === 'maxHealth') {
      hero.maxHealth = Math.max(1, hero.maxHealth + amount);
      hero.health = Math.min(hero.maxHealth, hero.health + Math.max(0, amount));
    } else if (stat === 'strength') hero.strength += amount;
    else hero[stat] = shift(hero[stat], amount);
    this.events.push({ type: 'changed', stat, amount });
  }

  gainRelic(relic: RelicId): void {
    this.hero.relics = [...this.hero.relics, relic];
    this.events.push({ type: 'relic-gained', relic });
    RELICS[relic].onGain?.(this);
  }

  findRelic(rarity: Rarity): void {
    for (const relic of drawRelics(this.hero, rarity, 1, this.dice)) this.gainRelic(relic);
  }

  gainPotion(potion: PotionId): void {
    if (!this.hasBeltRoom) return;
    this.hero.potions = [...this.hero.potions, potion];
    this.events.push({ type: 'potion-gained', potion });
  }

  findPotion(): void {
    this.gainPotion(pick(this.dice, POTION_IDS, 'rewards'));
  }

  losePotion(potion: PotionId): void {
    this.hero.potions = this.hero.potions.toSpliced(this.hero.potions.indexOf(potion), 1);
  }

  tradePotion(): void {
    const potion = at(this.hero.potions, 0);
    this.losePotion(potion);
    this.events.push({ type: 'potion-traded', potion });
  }

  /** Each clue is about the rune of which least is known, the latest phase first. */
  learnClues(count: number): void {
    for (let left = count; left > 0; left--) {
      const doubts = this.suspects.map((runes) => runes.length);
      const phase = doubts.lastIndexOf(Math.max(...doubts));
      const clue = drawClue(at(this.suspects, phase), this.rune(phase), this.dice);
      if (!clue) return;
      this.deduce(phase, clue);
      this.events.push({ type: 'clue', phase, clue });
    }
  }

  rune(phase: number): number {
    return at(this.from.secret.runes, phase);
  }

  deduce(phase: number, clue: Clue): void {
    const left = at(this.suspects, phase).filter((rune) => fits(clue, rune));
    // Only a doctored save can have ruled out the true rune.
    this.suspects = this.suspects.with(phase, left.length > 0 ? left : [this.rune(phase)]);
  }

  /** Finishes the step. */
  arriveAt(stage: Stage): CampaignStep {
    const { known, secret } = this.from;
    return {
      known: { ...known, hero: this.hero, suspects: this.suspects, stage },
      secret,
      events: this.events,
    };
  }
}

export function shift({ min, max }: Range, amount: number): Range {
  return { min: min + amount, max: max + amount };
}
