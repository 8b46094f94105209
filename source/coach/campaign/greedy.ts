import type { Dice } from '../../engine/dice.ts';
import type { HeroId } from '../../game-setup.ts';
import type { Hero } from '../../modes/campaign/battle/state.ts';
import { baseOf } from '../../modes/campaign/content/catalog.ts';
import { FINISH, fightOf, finishOf } from '../../modes/campaign/run/battles.ts';
import { floorCount, roomChoice, roomsAhead } from '../../modes/campaign/run/map.ts';
import { openOffers } from '../../modes/campaign/run/offers.ts';
import { roomKinds } from '../../modes/campaign/run/rooms/index.ts';
import { offersIn } from '../../modes/campaign/run/rules.ts';
import type { Run } from '../../modes/campaign/run/run.ts';
import { type CampaignKnown, heroOf, type MapRoom } from '../../modes/campaign/run/state.ts';
import { worthOfOffer } from './imagination.ts';
import { beltWorth } from './score.ts';
import { best, greedyMove, scorerFor, stakesOf } from './tactics.ts';
import tuned from './tuned.json' with { type: 'json' };
import { whim } from './whim.ts';

/** For each hero, the health that each move and relic saves in a fight. `npm run tune` measures it. */
const PRIZES: Readonly<Partial<Record<HeroId, Readonly<Record<string, number>>>>> = tuned.prizes;

/** The health that one point of each stat saves in a fight. */
const STATS = { strength: 0.9, weapon: 0.7, guard: 0.25, maxHealth: 0.12 } as const;

/** The health that a prize saves a hero in a fight. A hero with no measurements gets the others' average. */
export function savedBy(prize: string, hero: HeroId): number {
  const own = PRIZES[hero];
  if (own) return own[prize] ?? 0;
  const savings = Object.values(PRIZES).flatMap((prizes) => prizes[prize] ?? []);
  return savings.reduce((sum, saving) => sum + saving / savings.length, 0);
}

/**
 * A charm's key in `PRIZES`. A charm is measured separately on Attack, on Defend, on the hero's skill and on
 * any drafted move.
 */
export function charmKey(charm: string, move: string, hero: Hero): string {
  const slot = hero.moves.map(baseOf).indexOf(move);
  return `${charm} on ${slot < 0 ? move : slot === 0 ? 'skill' : 'drafted'}`;
}

function roomWorth({ kind }: MapRoom, hero: Hero): number {
  const { fresh, hurt } = roomKinds.get(kind).worth(hero);
  return fresh + hurt * 10 * (1 - hero.health / hero.maxHealth);
}

function heroWorth({ hero, known, runes }: Run): number {
  const floorsLeft = floorCount(known.map) - known.trail.length;
  const saving =
    [...hero.moves, ...hero.relics].reduce((sum, id) => sum + savedBy(id, hero.id), 0) +
    Object.entries(hero.charms ?? {}).reduce(
      (sum, [move, id]) => sum + savedBy(charmKey(id, move, hero), hero.id),
      0,
    ) +
    STATS.strength * hero.strength +
    STATS.weapon * hero.weapon +
    STATS.guard * hero.guard +
    STATS.maxHealth * hero.maxHealth;
  const gold = floorsLeft > 3 ? 0.2 * hero.gold : 0;
  return (
    0.4 * (floorsLeft + 4) * saving +
    45 * Math.log(hero.health) +
    beltWorth(hero.potions.length, 8) +
    gold -
    runes.doubt
  );
}

/** The `greedy` bot, which never looks ahead. It uses tuned weights in battle, and tuned tables elsewhere. */
export function greedy(known: CampaignKnown, dice: Dice): string {
  const { stage } = known;
  switch (stage.kind) {
    case 'battle':
      return finishOf(known) ? FINISH : greedyMove(fightOf(known, stage), scorerFor(stakesOf(known))).choice;
    case 'map':
      return roomChoice(best(roomsAhead(known), (room) => roomWorth(room, heroOf(known))));
    case 'reward':
    case 'scene':
      return best(openOffers(offersIn(known)), (offer) => worthOfOffer(known, offer, heroWorth)).id;
    default:
      return whim(known, dice);
  }
}
