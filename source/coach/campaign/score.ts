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
  /** The cost of each strike needed to kill a monster, per point of that monster's usual blow. */
  readonly toughness: number;
  /** The cost of each strike needed to kill a monster, however hard that monster hits. */
  readonly length: number;
  /** The cost of each living monster. */
  readonly standing: number;
  /**
   * The cost of each point that a countdown does per round, multiplied by its monster's place in the queue.
   */
  readonly support: number;
  /** The cost of each point of a countdown's next action, divided by the rounds until that action. */
  readonly due: number;
  /** The cost of each unblocked point of the front monster's next blow. */
  readonly incoming: number;
  readonly foeStatus: number;
  readonly heroStatus: number;
  readonly focus: number;
  readonly cooldown: number;
  /** The worth of each pip by which the next two dice are above average. */
  readonly pips: number;
  /** The cost of each wrong value that a rune could still have, while the rune's keeper is alive. */
  readonly doubt: number;
}

/** What the hero's potions and gold are worth in a fight, in points of health. */
export interface Stakes {
  readonly potion: number;
  readonly gold: number;
  /** True if winning the fight heals the hero fully. */
  readonly heals?: boolean;
}

const DEATH = 150;
/** The worth of a relic in health, so that the score counts the loss when a fight uses one up. */
const RELIC = 30;
/**
 * The cap on the worth of the hero's statuses. Without it, bots would pile up statuses instead of fighting.
 */
const MOST_STATUS = 12;
/** The damage that a countdown is counted as when it deals none, such as a heal. */
const USUAL_SUPPORT = 5;
const RISK_RUN = 0.25;

/** The penalty for being close to death. It is small above 25 health, and rises steeply below that. */
function peril(health: number): number {
  return health < 60 ? 40 * Math.exp(-health / 7) : 0;
}

/** The worth of carrying some potions. One is worth `first`, and each further potion is worth less. */
export function beltWorth(potions: number, first: number): number {
  return first * potions * (1 - 0.14 * (potions - 1));
}

/**
 * The health that the score credits after a win. If the win heals fully, lost health still counts a little,
 * because losing it was a risk.
 */
export function healthAfterWin(
  { health, maxHealth }: Pick<Hero, 'health' | 'maxHealth'>,
  { heals }: Stakes,
): number {
  return heals ? maxHealth - RISK_RUN * (maxHealth - health) : health;
}

function blowOf(intent: IntentRecord): number {
  return dangerOf(intent) + (intent.help ? USUAL_SUPPORT + 3 : 0);
}

/** The figures that the score needs for one kind of monster, worked out once from its record. */
interface Profile {
  readonly blow: number;
  readonly support: number;
  /** Totals over the monster's heirs (those that join when it dies): count, health, and health times blow. */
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
    // An heir with a countdown counts as extra monsters, so that its arrival never makes the score drop.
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

/**
 * How many pips the next two dice are above average. The third die is left out because it was not on show a
 * turn ago, and moves should be compared on known dice.
 */
function pipsOver({ dice: [now = PLAIN_DIE, next = PLAIN_DIE] }: Fight): number {
  return now + next - PIPS.min - PIPS.max;
}

/**
 * How good a position is for the hero, in health, with no looking ahead. No record gets special treatment.
 */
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
  // The fight is won. The hero has Focus left here only if a rule carries it into the next fight.
  if (place === 0 || !front) return healthAfterWin(hero, stakes) + safe + weights.focus * hero.focus;

  let resting = 0;
  for (const rounds of fight.cooldowns) resting += rounds;
  // Focus, dice and statuses last only for this fight, so they are worth less as the monsters' health runs
  // out.
  const left = Math.min(1, health / (4 * strike));
  const edge =
    weights.focus * hero.focus -
    weights.cooldown * resting +
    weights.pips * pipsOver(fight) +
    weights.heroStatus * Math.min(MOST_STATUS, statusWorth(hero));
  const incoming = Math.max(0, scale * blowOf(intentOf(front)) + fight.fury - fight.block);
  return hero.health + safe + scale * (left * edge - threat) - weights.incoming * incoming;
}
