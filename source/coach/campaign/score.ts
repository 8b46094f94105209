import { BASICS } from '../../modes/campaign/battle/basics.ts';
import { PIPS, PLAIN_DIE } from '../../modes/campaign/battle/dice.ts';
import type { Fight } from '../../modes/campaign/battle/fight.ts';
import { dangerOf } from '../../modes/campaign/battle/intent-kinds.ts';
import { intentOf } from '../../modes/campaign/battle/intents.ts';
import type { Catalog, IntentRecord, Monster } from '../../modes/campaign/battle/records.ts';
import type { Hero } from '../../modes/campaign/battle/state.ts';
import type { FoeUnit, Unit } from '../../modes/campaign/battle/units.ts';

/** What each feature of a position is worth, in the hero's health. `npm run tune` fits them. */
export interface Weights {
  /** For each strike that a monster would still take to kill, and each point of its usual blow. */
  readonly toughness: number;
  /** For each strike that it would take, whatever its blow. */
  readonly length: number;
  /** For each monster standing. */
  readonly standing: number;
  /** For each point a round that a countdown does, and each place that its monster is from the front. */
  readonly support: number;
  /** For each point that a countdown will do, divided by the rounds until it does. */
  readonly due: number;
  /** For each point of the front's coming blow. */
  readonly incoming: number;
  readonly foeStatus: number;
  readonly heroStatus: number;
  readonly focus: number;
  readonly cooldown: number;
  /** For each pip that the dice on show are above middling ones. */
  readonly pips: number;
  /** For each rune that the clues have not ruled out, while its keeper stands. */
  readonly doubt: number;
}

/** What the run has at stake in a fight, beside health. */
export interface Stakes {
  readonly potion: number;
  readonly gold: number;
  /** Winning it heals the hero fully. */
  readonly heals?: boolean;
}

const DEATH = 150;
/** A relic that a fight uses up. */
const RELIC = 30;
/** Statuses on the hero are worth no more than this, or piling them up would beat fighting. */
const MOST_STATUS = 12;
/** What a countdown that does no damage is taken to be worth. */
const USUAL_SUPPORT = 5;
const RISK_RUN = 0.25;

/** What it costs to be this close to death: little above 25 health, and steeply more below. */
function peril(health: number): number {
  return health < 60 ? 40 * Math.exp(-health / 7) : 0;
}

/** Each potion on the belt is worth less than the one before. */
export function beltWorth(potions: number, first: number): number {
  return first * potions * (1 - 0.14 * (potions - 1));
}

/** The hero's health once a fight is won. Where that heals, what was lost still counts a little, as a risk run. */
export function healthAfterWin(
  { health, maxHealth }: Pick<Hero, 'health' | 'maxHealth'>,
  { heals }: Stakes,
): number {
  return heals ? maxHealth - RISK_RUN * (maxHealth - health) : health;
}

function blowOf(intent: IntentRecord): number {
  return dangerOf(intent) + (intent.help ? USUAL_SUPPORT + 3 : 0);
}

/** What a monster's record says of it, whichever monster it is. */
interface Profile {
  readonly blow: number;
  readonly support: number;
  /** Summed over all that its fall brings in: their number, their health, and their health times their blows. */
  readonly heirs: number;
  readonly heirHealth: number;
  readonly heirToughness: number;
}

const profiles = new Map<Monster, Profile>();

function profileOf(monster: Monster, catalog: Catalog): Profile {
  const known = profiles.get(monster);
  if (known) return known;
  const heirs = (monster.heirs ?? [])
    .map(catalog.monster)
    .map((heir) => ({ ...profileOf(heir, catalog), health: heir.health }));
  const sum = (part: (heir: (typeof heirs)[number]) => number): number =>
    heirs.reduce((total, heir) => total + part(heir), 0);
  const profile = {
    blow: monster.intents.reduce((total, intent) => total + blowOf(intent), 0) / monster.intents.length,
    support: monster.countdown ? (monster.countdown.damage ?? USUAL_SUPPORT) : 0,
    // Twice over, so that the heirs' countdowns never make their coming look worse than it was thought.
    heirs: sum((heir) => 1 + heir.heirs + heir.support / 2),
    heirHealth: sum((heir) => heir.health + heir.heirHealth),
    heirToughness: sum((heir) => heir.health * heir.blow + heir.heirToughness),
  };
  profiles.set(monster, profile);
  return profile;
}

function statusWorth({ effects }: Unit): number {
  let worth = 0;
  for (const { status, count } of effects) if (status) worth += status.worth * count;
  return worth;
}

/** The health that a monster can be expected to cost, at the first floor's damage. */
function costOf(fight: Fight, foe: FoeUnit, place: number, strike: number, weights: Weights): number {
  const { monster } = foe;
  const { blow, support, heirs, heirHealth, heirToughness } = profileOf(monster, fight.setting.catalog);
  const body = (foe.health / strike) * (weights.length + weights.toughness * blow);
  let cost = weights.standing + body + Math.max(-0.9 * body, weights.foeStatus * statusWorth(foe));
  if (monster.countdown) {
    cost += (weights.support * support * (Math.min(place, 3) + 1)) / monster.countdown.rounds;
    if (place < BASICS.inView && (place > 0 || monster.countdown.anywhere))
      cost += (weights.due * support) / foe.timer;
  }
  if (monster.riddle) cost += weights.doubt * (fight.runes.possible(monster.riddle.index).length - 1);
  if (heirs > 0) {
    const strikes = fight.setting.scale.health / 100 / strike;
    cost +=
      heirs * weights.standing + strikes * (weights.length * heirHealth + weights.toughness * heirToughness);
  }
  return cost;
}

/** Only the two that were on show a turn ago, so that lines are compared on dice that are known. */
function pipsOver({ dice: [now = PLAIN_DIE, next = PLAIN_DIE] }: Fight): number {
  return now + next - PIPS.min - PIPS.max;
}

/** How good a position looks as it stands, with no looking ahead. It knows no record by name. */
export function score(fight: Fight, weights: Weights, stakes: Stakes): number {
  const { hero, foes } = fight;
  const strike = hero.strength + hero.weapon;
  const scale = fight.setting.scale.damage / 100;
  let threat = 0;
  let health = 0;
  let place = 0;
  for (const foe of foes) {
    if (foe.health <= 0) continue;
    threat += costOf(fight, foe, place++, strike, weights);
    health += foe.health;
  }
  // Among deaths, prefer the one that came nearest to winning.
  if (fight.death) return -DEATH - scale * threat;

  const kept =
    beltWorth(hero.potions.length, stakes.potion) + stakes.gold * hero.gold + RELIC * hero.relics.length;
  const safe = kept - peril(hero.health);
  const front = foes[0];
  // Focus is left after a fight only if something keeps it.
  if (place === 0 || !front) return healthAfterWin(hero, stakes) + safe + weights.focus * hero.focus;

  let resting = 0;
  for (const rounds of fight.cooldowns) resting += rounds;
  // What lasts only for the fight is worth less as the fight runs out.
  const left = Math.min(1, health / (4 * strike));
  const edge =
    weights.focus * hero.focus -
    weights.cooldown * resting +
    weights.pips * pipsOver(fight) +
    weights.heroStatus * Math.min(MOST_STATUS, statusWorth(hero));
  const incoming = Math.max(0, scale * blowOf(intentOf(front)) + fight.fury - fight.block);
  return hero.health + safe + scale * (left * edge - threat) - weights.incoming * incoming;
}
