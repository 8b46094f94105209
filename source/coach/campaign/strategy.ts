import { at } from '../../engine/dice.ts';
import { campaign } from '../../modes/campaign/index.ts';
import { roomChoice, roomsAhead } from '../../modes/campaign/map.ts';
import { type CampaignKnown, type Hero, heroOf } from '../../modes/campaign/state.ts';
import type { Worth } from '../advice.ts';
import { Daydream } from './daydream.ts';
import { Scout } from './scout.ts';
import { averaged, keepsakes } from './values.ts';

const OUTCOMES_PER_CHOICE = 4;
const SPARS_PER_OUTCOME = 8;

/** Weighs each open room by the best route through it. */
export function weighRooms(known: CampaignKnown): Worth[] {
  const scout = new Scout(known);
  const { health, maxHealth } = heroOf(known);
  const rooms = roomsAhead(known);
  return rooms.map((room) => ({
    choice: roomChoice(room),
    health:
      rooms.length === 1 ? health : scout.through(room, known.trail.length, { health, maxHealth, saving: 0 }),
  }));
}

/** Weighs rewards, events and camps by taking each choice, then sparring with the hero it makes. */
export function weighOffers(known: CampaignKnown): Worth[] {
  const scout = new Scout(known);
  const daydream = new Daydream();
  const toll = (hero: Hero, outcome: number): number =>
    averaged(SPARS_PER_OUTCOME, (spar) => scout.spar(hero, spar * OUTCOMES_PER_CHOICE + outcome));
  const usual = Array.from({ length: OUTCOMES_PER_CHOICE }, (_, dream) => toll(heroOf(known), dream));
  return campaign.choices(known).map((choice) => ({
    choice,
    health: averaged(OUTCOMES_PER_CHOICE, (dream) => {
      daydream.turnTo(dream, 0);
      const secret = campaign.imagine(known, daydream.dice);
      const after = campaign.step({ known, secret }, choice, daydream.dice).known;
      const hero = heroOf(after);
      const saving = sameBuild(hero, heroOf(known)) ? 0 : at(usual, dream) - toll(hero, dream);
      const traveller = { health: hero.health, maxHealth: hero.maxHealth, saving };
      const routes = roomsAhead(known).map((room) => scout.through(room, known.trail.length, traveller));
      return Math.max(...routes) + keepsakes(hero, after.suspects);
    }),
  }));
}

function sameBuild(one: Hero, other: Hero): boolean {
  return (['strength', 'weapon', 'guard', 'relics'] as const).every((part) => one[part] === other[part]);
}
