import { at, type Dice, type Range, roll } from '../../../engine/dice.ts';
import { type Terms, termsAt } from '../content/difficulties.ts';
import { HEROES } from '../content/heroes.ts';
import type { Knack } from '../content/knack.ts';
import { MONSTERS } from '../content/monsters/index.ts';
import { RELICS, type RelicId } from '../content/relics.ts';
import type { Harm } from '../events.ts';
import { Journey } from '../journey.ts';
import type {
  Battle,
  CampaignState,
  CampaignStep,
  Death,
  Draft,
  Foe,
  Hero,
  Move,
  Stage,
  Tally,
} from '../state.ts';

export type Combatant = Draft<Foe>;

/** A journey in the thick of a battle, with the verbs that heroes, relics and monsters fight by. */
export class Bout extends Journey {
  readonly terms: Terms;
  readonly tally: Draft<Tally>;
  knacks: readonly Knack[];
  foes: Combatant[];
  round: number;
  blow: Range;
  fury: number;
  venom: number;
  vigour: number;
  shoved: boolean;
  death: Death | null;
  move: Move | null;
  previousMove: Move | null = null;
  /** What this round's move has raised against the blow. */
  block = 0;
  dodging = false;
  /** Health lost in this bout, not counting any healing. */
  wounds = 0;

  constructor(from: CampaignState, battle: Battle, dice: Dice) {
    super(from, dice);
    this.terms = termsAt(from.known.run.difficulty);
    this.tally = { ...from.known.tally };
    this.knacks = knacksOf(this.hero);
    this.foes = battle.foes.map((foe) => ({ ...foe }));
    this.round = battle.round;
    this.blow = battle.blow;
    this.fury = battle.fury;
    this.venom = battle.venom;
    this.vigour = battle.vigour;
    this.shoved = battle.shoved;
    this.death = battle.death;
    this.move = battle.lastMove;
  }

  get front(): Combatant {
    return this.foes[0] ?? at(this.foes, 0);
  }

  get strength(): number {
    return this.hero.strength + this.vigour;
  }

  /** The next monster still standing. */
  behind(foe: Combatant): Combatant | undefined {
    const place = this.foes.indexOf(foe);
    return this.foes.find((other, index) => index > place && other.health > 0);
  }

  swing(): number {
    return this.strength + roll(this.dice, this.hero.weapon, 'combat');
  }

  /** The hero's own hit on the foe in front, which relics add to. */
  strike(by: 'attack' | 'defend' | 'skill', force: number): void {
    let damage = force;
    for (const knack of this.knacks) damage += knack.damage?.(this) ?? 0;
    this.hit(this.front, damage, by);
    for (const knack of this.knacks) knack.onStrike?.(this, this.front);
  }

  /** Damage that armour and parries reduce. */
  hit(foe: Combatant, force: number, by: Harm): void {
    const monster = MONSTERS[foe.id];
    const soaked = Math.min(force, foe.armour + (monster.parry?.(this, force) ?? 0));
    this.pierce(foe, force - soaked, by, soaked);
    monster.onHit?.(this, foe);
  }

  /** Damage that nothing reduces. Overkill carries into the next monster: this is the mash. */
  pierce(foe: Combatant, damage: number, by: Harm, soaked = 0): void {
    if (foe.health <= 0) return;
    foe.health -= damage;
    this.events.push({
      type: 'hit',
      hero: this.hero.id,
      monster: foe.id,
      by,
      damage,
      soaked,
      health: foe.health,
    });
    if (foe.health > 0) return;

    this.tally.kills++;
    this.events.push({ type: 'fell', monster: foe.id });
    let overkill = -foe.health;
    for (const knack of this.knacks) {
      knack.onKill?.(this, foe);
      overkill *= knack.mash ?? 1;
    }
    const next = this.behind(foe);
    if (!next || overkill === 0) return;
    this.tally.bestMash = Math.max(this.tally.bestMash, overkill);
    this.hit(next, overkill, 'mash');
  }

  /** Damage to the hero that comes from anything but a blow. */
  hurt(damage: number, by: Death['by']): void {
    if (this.death) return;
    this.events.push({ type: 'hurt', by, damage });
    this.wound(damage, by);
  }

  wound(damage: number, by: Death['by']): void {
    const { health } = this.hero;
    this.hero.health -= damage;
    this.wounds += damage;
    if (this.hero.health > 0) return;
    for (const knack of this.knacks) knack.onDeath?.(this);
    if (this.hero.health <= 0) this.death = { by, damage, health, escape: null };
  }

  gainFocus(amount: number, by: RelicId | null = null): void {
    const focus = Math.min(this.hero.maxFocus, this.hero.focus + amount);
    if (focus === this.hero.focus) return;
    this.hero.focus = focus;
    this.events.push({ type: 'focused', focus, by });
  }

  loseRelic(relic: RelicId): void {
    this.hero.relics = this.hero.relics.filter((owned) => owned !== relic);
    this.knacks = knacksOf(this.hero);
  }

  /** Logs that a monster's rule took effect. */
  tell(foe: Foe, amount: number): void {
    this.events.push({ type: 'trick', monster: foe.id, amount });
  }

  mend(foe: Combatant, most: number, healer: Foe): void {
    const amount = Math.min(most, foe.maxHealth - foe.health);
    if (amount <= 0) return;
    foe.health += amount;
    this.tell(healer, amount);
  }

  /** Takes the hero's newest potion, if there is one, and runs to the back with it. */
  steal(thief: Combatant): void {
    const potion = this.hero.potions.at(-1);
    if (!potion) return;
    this.losePotion(potion);
    thief.loot = potion;
    this.shoved = true;
    this.events.push({ type: 'stolen', monster: thief.id, potion });
  }

  /** Finishes the step with the battle still on. */
  pause(exchanged: boolean): CampaignStep {
    const { foes, round, blow, fury, venom, vigour, shoved, death, move: lastMove } = this;
    return this.arriveAt({
      kind: 'battle',
      foes,
      round,
      blow,
      fury,
      lastMove,
      venom,
      vigour,
      shoved,
      exchanged,
      death,
    });
  }

  override arriveAt(stage: Stage): CampaignStep {
    const step = super.arriveAt(stage);
    return { ...step, known: { ...step.known, tally: this.tally } };
  }
}

function knacksOf(hero: Hero): Knack[] {
  return [HEROES[hero.id], ...hero.relics.map((id) => RELICS[id])].map(uniform);
}

/** One shape for every knack lets the planner's thousands of rehearsals look hooks up quickly. */
function uniform(knack: Knack): Knack {
  const { foresight, mash, calm, damage, block, onStart, onStrike, onKill, onBlow, onDeath, onVictory } =
    knack;
  return { foresight, mash, calm, damage, block, onStart, onStrike, onKill, onBlow, onDeath, onVictory };
}
