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
  /** Sparring is too rough to be sure of seeing one point. */
  weapon: 2,
  gold: 0.2,
  doubt: 0.9,
  /** A real fight costs more than one on average dice, and this much either way. */
  realCost: 1.2,
  spread: 0.22,
  /** What a point saved in every fight is worth, for each floor to come. */
  savingPerFloor: 0.42,
} as const;

function savingWorth(known: CampaignKnown, floor: number): number {
  // Never quite nothing: the last boss is as long as several fights.
  return VALUES.savingPerFloor * (floorCount(known.map) - floor + 4);
}

/** Rooms as they would go for `hero`, whose fights cost `saving` less than those of the hero as they are. */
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
    // One playing of a fight is a rough guide, so it is drawn towards the usual.
    const own = Math.max(0, 0.8 * costs(room, floor) + 0.2 * usual - saving);
    const left = health - VALUES.realCost * own;
    const dying = 1 / (1 + Math.exp((left + spare) / (2 + VALUES.spread * own)));
    return {
      health: Math.min(maxHealth, left + terms.recovery),
      gain: (room.exits.length > 0 ? gain : 0) - VALUES.death * dying,
    };
  };
}

/** Weighs each open room by the best route through it. */
export function weighRooms(known: CampaignKnown): Worth[] {
  const hero = heroOf(known);
  const rooms = roomsAhead(known);
  const routes = rooms.length === 1 ? [0] : weighRoutes(known, hero.health, visitor(known, hero, 0));
  return rooms.map((room, index) => ({ choice: roomChoice(room), health: at(routes, index) }));
}

/** What a hero carries that sparring does not measure. */
function belongingsWorth(known: CampaignKnown, { hero, runes }: Run): number {
  const floorsLeft = floorCount(known.map) - known.trail.length;
  const { prices, upgradedOffers, rest } = termsOf({ run: known.run, hero });
  const laterActs = Math.max(0, floorCount(known.map) - known.map.length);
  return (
    beltWorth(hero.potions.length, VALUES.potion) +
    VALUES.spareHealth * spareHealth(known, hero) +
    VALUES.weapon * hero.weapon +
    VALUES.maxHealth * hero.maxHealth * (floorsLeft + 4) +
    // Gold that no shop is left to take is worth nothing.
    (VALUES.gold * Math.min(1, Math.max(0.02, (floorsLeft - 3) / 6)) * (hero.gold + 5 * floorsLeft) * 100) /
      prices +
    (upgradedOffers * floorsLeft) / 400 +
    (rest * laterActs) / 40 -
    VALUES.doubt * runes.doubt
  );
}

/** How much less an ordinary fight would cost `hero` than the hero as they are. */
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

/** With more offers than this, all get a short trial first, and only this many a full one. */
const FINALISTS = 4;

/** Weighs rewards, events, camps and shops by taking each offer, and sparring with the hero that it makes. */
export function weighOffers(known: CampaignKnown): Worth[] {
  const offers = openOffers(offersIn(known));
  const alone = (offer: Offer, sample: number): number =>
    worthOfOffer(known, offer, (run) => worthAfter(known, run, sample));
  // What is bought first costs nothing of the choice that ends the visit, so it is credited with that too.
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
  // The prizes are measured against going without, so that is always weighed in full.
  const full = offers.map((offer, index) =>
    at(rough, index) >= bar || !offer.prize ? weigh(offer, SAMPLE) : undefined,
  );
  const least = Math.min(...full.filter((worth) => worth !== undefined));
  return offers.map(({ id }, index) => ({
    choice: id,
    health: full[index] ?? Math.min(least, at(rough, index)) - 1,
  }));
}
