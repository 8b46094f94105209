import { at } from '../../engine/lists.ts';
import type { Hero } from '../../modes/campaign/battle/state.ts';
import { floorCount, roomChoice, roomsAhead } from '../../modes/campaign/run/map.ts';
import { LEAVE, type Offer, openOffers } from '../../modes/campaign/run/offers.ts';
import { roomKinds } from '../../modes/campaign/run/rooms/index.ts';
import { offersIn } from '../../modes/campaign/run/rules.ts';
import type { Run } from '../../modes/campaign/run/run.ts';
import { type CampaignKnown, heroOf } from '../../modes/campaign/run/state.ts';
import { termsOf } from '../../modes/campaign/run/terms.ts';
import type { Worth } from '../advice.ts';
import { worthOfOffer } from './imagination.ts';
import { type Visitor, weighRoutes } from './routes.ts';
import { beltWorth } from './score.ts';
import { fightCostsOf, SAMPLE, spareHealth, usualFightCost } from './sparring.ts';

/** The planner's rules of thumb, in points of health. */
const VALUES = {
  death: 110,
  potion: 7,
  maxHealth: 0.05,
  spareHealth: 0.9,
  /** The worth of a point of weapon damage. Trial fights are too rough to measure so small a change. */
  weapon: 2,
  gold: 0.2,
  doubt: 0.9,
  /** A real fight costs `realCost` times a trial on average luck, and varies by the share `spread`. */
  realCost: 1.2,
  spread: 0.22,
  /** The worth of saving one health in every fight, for each floor that is left. */
  savingPerFloor: 0.42,
} as const;

function savingWorth(known: CampaignKnown, floor: number): number {
  // Four floors are added, because the last boss alone is as long as several fights.
  return VALUES.savingPerFloor * (floorCount(known.map) - floor + 4);
}

/**
 * Makes the function that predicts how each room would go for `hero`. Each fight is taken to cost that hero
 * `saving` less health than it costs the run's current hero.
 */
export function visitor(known: CampaignKnown, hero: Hero, saving: number): Visitor {
  const { maxHealth } = hero;
  const terms = termsOf({ run: known.run, hero });
  const rest = (maxHealth * terms.rest) / 100;
  const spare = spareHealth(known, hero);
  const costs = fightCostsOf(known, heroOf(known));
  const usual = usualFightCost(known, heroOf(known));
  return (room, floor, health) => {
    const kind = roomKinds.get(room.kind);
    const gain = kind.worth(hero).saving * savingWorth(known, floor);
    if (kind.restful && rest > 0 && health + 0.6 * rest < maxHealth)
      return { health: Math.min(maxHealth, health + rest), gain: 0 };
    if (room.scene !== null) return { health, gain };
    // A single trial of a fight is unreliable, so its cost is blended with the act's average.
    const own = Math.max(0, 0.8 * costs(room, floor) + 0.2 * usual - saving);
    const left = health - VALUES.realCost * own;
    const dying = 1 / (1 + Math.exp((left + spare) / (2 + VALUES.spread * own)));
    return {
      health: Math.min(maxHealth, left + terms.recovery),
      gain: (room.exits.length > 0 ? gain : 0) - VALUES.death * dying,
    };
  };
}

/** The worth of each room that can be entered next, judged by the best route through it. */
export function weighRooms(known: CampaignKnown): Worth[] {
  const hero = heroOf(known);
  const rooms = roomsAhead(known);
  const routes = rooms.length === 1 ? [0] : weighRoutes(known, hero.health, visitor(known, hero, 0));
  return rooms.map((room, index) => ({ choice: roomChoice(room), health: at(routes, index) }));
}

/** The worth of what trial fights do not measure, such as potions, gold, maximum health and clues. */
function belongingsWorth(known: CampaignKnown, { hero, runes }: Run): number {
  const floorsLeft = floorCount(known.map) - known.trail.length;
  const { prices, upgradedOffers, rest } = termsOf({ run: known.run, hero });
  const laterActs = Math.max(0, floorCount(known.map) - known.map.length);
  return (
    beltWorth(hero.potions.length, VALUES.potion) +
    VALUES.spareHealth * spareHealth(known, hero) +
    VALUES.weapon * hero.weapon +
    VALUES.maxHealth * hero.maxHealth * (floorsLeft + 4) +
    // Gold is worth less near the end of the run, when few shops are left to spend it in.
    (VALUES.gold * Math.min(1, Math.max(0.02, (floorsLeft - 3) / 6)) * (hero.gold + 5 * floorsLeft) * 100) /
      prices +
    (upgradedOffers * floorsLeft) / 400 +
    (rest * laterActs) / 40 -
    VALUES.doubt * runes.doubt
  );
}

/** How much less health an average fight would cost `hero` than it costs the run's current hero. */
export function savingOf(known: CampaignKnown, hero: Hero, sample = SAMPLE): number {
  return usualFightCost(known, heroOf(known), sample) - usualFightCost(known, hero, sample);
}

function worthAfter(known: CampaignKnown, run: Run, sample: number): number {
  const { hero } = run;
  const saving = savingOf(known, hero, sample);
  const routes = weighRoutes(known, hero.health, visitor(known, hero, saving));
  const later = saving * savingWorth(known, known.trail.length);
  return (routes.length > 0 ? Math.max(...routes) : 0) + later + belongingsWorth(known, run);
}

/** If there are more offers than this, all get a short trial, and only about this many get a full one. */
const FINALISTS = 4;

/** The worth of each offer at a reward or a scene, found by trial fights with the hero after accepting it. */
export function weighOffers(known: CampaignKnown): Worth[] {
  const offers = openOffers(offersIn(known));
  const alone = (offer: Offer, sample: number): number =>
    worthOfOffer(known, offer, (run) => worthAfter(known, run, sample));
  // A purchase leaves the scene open, so it is also credited with the best offer that ends the visit.
  const lasts = offers.some(({ leaves }) => leaves) ? offers.filter(({ leaves }) => !leaves) : [];
  const credit = Math.max(0, ...lasts.map((last) => alone(last, SAMPLE) - alone(LEAVE, SAMPLE)));
  const weigh = (offer: Offer, sample: number): number => alone(offer, sample) + (offer.leaves ? credit : 0);
  if (offers.length <= FINALISTS)
    return offers.map((offer) => ({ choice: offer.id, health: weigh(offer, SAMPLE) }));

  const rough = offers.map((offer) => weigh(offer, SAMPLE / 3));
  const bar = at(
    rough.toSorted((one, other) => other - one),
    FINALISTS - 2,
  );
  // Offers with no prize, such as leaving, always get a full trial, since prizes are compared with them.
  const full = offers.map((offer, index) =>
    at(rough, index) >= bar || !offer.prize ? weigh(offer, SAMPLE) : undefined,
  );
  const least = Math.min(...full.filter((worth) => worth !== undefined));
  return offers.map(({ id }, index) => ({
    choice: id,
    health: full[index] ?? Math.min(least, at(rough, index)) - 1,
  }));
}
