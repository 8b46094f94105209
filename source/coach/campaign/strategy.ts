import { at } from '../../engine/dice.ts';
import { muster } from '../../modes/campaign/battle/queue.ts';
import { campaign } from '../../modes/campaign/index.ts';
import { roomAt, roomChoice, roomsAhead } from '../../modes/campaign/map.ts';
import { restOf } from '../../modes/campaign/scenes.ts';
import {
  type CampaignKnown,
  type Hero,
  heroOf,
  type Lair,
  type MapRoom,
} from '../../modes/campaign/state.ts';
import type { Worth } from '../advice.ts';
import { Daydream } from './daydream.ts';
import { playOut } from './playout.ts';
import { averaged, keepsakes, peril, VALUES } from './values.ts';

const SPARS_FOR_NEXT_FLOOR = 8;
const SPARS_FOR_LATER_FLOORS = 2;
const OUTCOMES_PER_CHOICE = 4;
const SPARS_PER_OUTCOME = 8;
/** Enough health to see any sparring match through. */
const STAMINA = 200;

interface Traveller {
  readonly health: number;
  readonly maxHealth: number;
  /** How much less each fight costs than it would the hero as they are now. */
  readonly saving: number;
}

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
  const usual = Array.from({ length: OUTCOMES_PER_CHOICE }, (_, dream) => scout.spar(heroOf(known), dream));
  return campaign.choices(known).map((choice) => ({
    choice,
    health: averaged(OUTCOMES_PER_CHOICE, (dream) => {
      daydream.turnTo(dream, 0);
      const secret = campaign.imagine(known, daydream.dice);
      const after = campaign.step({ known, secret }, choice, daydream.dice).known;
      const hero = heroOf(after);
      const saving = sameBuild(hero, heroOf(known)) ? 0 : at(usual, dream) - scout.spar(hero, dream);
      const traveller = { health: hero.health, maxHealth: hero.maxHealth, saving };
      const routes = roomsAhead(known).map((room) => scout.through(room, known.trail.length, traveller));
      return Math.max(...routes) + keepsakes(hero, after.suspects);
    }),
  }));
}

function sameBuild(one: Hero, other: Hero): boolean {
  return (['strength', 'weapon', 'guard', 'relics'] as const).every((part) => one[part] === other[part]);
}

/** Looks down the map, and finds out what its fights cost by rehearsing them. */
class Scout {
  private readonly known: CampaignKnown;
  private readonly daydream = new Daydream();
  private readonly tolls = new Map<Lair, number>();
  private readonly lairs: readonly { readonly lair: Lair; readonly floor: number }[];

  constructor(known: CampaignKnown) {
    this.known = known;
    this.lairs = known.map
      .flatMap(({ rooms }, floor) =>
        rooms.flatMap(({ contents }) => ('monsters' in contents ? [{ lair: contents, floor }] : [])),
      )
      .filter(({ floor }) => floor >= known.trail.length);
  }

  /** What a hero loses in a typical fight of those ahead. */
  spar(hero: Hero, outcome: number): number {
    return averaged(SPARS_PER_OUTCOME, (index) => {
      const dream = index * OUTCOMES_PER_CHOICE + outcome;
      const { lair, floor } = at(this.lairs, -1 - (dream % this.lairs.length));
      return this.rehearse(hero, lair, floor, dream);
    });
  }

  /** The worth of the best route that starts with `room`. */
  through(room: MapRoom, floor: number, traveller: Traveller): number {
    const { health, maxHealth, saving } = traveller;
    const { map } = this.known;
    const { contents } = room;
    const floorsLeft = map.length - 1 - floor;
    let left = health;
    let gain = 0;
    if (contents.kind === 'event') gain = VALUES.event;
    else if (contents.kind === 'camp') {
      const rest = Math.min(restOf(this.known), maxHealth - health);
      gain = VALUES.trainingPerFloor * floorsLeft;
      if (rest > gain) [left, gain] = [health + rest, 0];
    } else {
      left = Math.min(maxHealth, health - this.toll(contents, floor) + saving);
      const perFloor = contents.kind === 'elite' ? VALUES.rareRelicPerFloor : VALUES.relicPerFloor;
      gain = perFloor * floorsLeft - peril(left);
    }
    let best = room.exits.length === 0 ? left : -Infinity;
    for (const lane of room.exits) {
      const next = roomAt(map, floor + 1, lane);
      if (next)
        best = Math.max(
          best,
          this.through(next, floor + 1, { health: Math.max(1, left), maxHealth, saving }),
        );
    }
    return best + gain;
  }

  private toll(lair: Lair, floor: number): number {
    let toll = this.tolls.get(lair);
    if (toll === undefined) {
      const distance = floor - this.known.trail.length;
      const spars = distance === 0 ? SPARS_FOR_NEXT_FLOOR : SPARS_FOR_LATER_FLOORS;
      // The hero will have grown by the time that distant floors are reached.
      toll =
        averaged(spars, (dream) => this.rehearse(heroOf(this.known), lair, floor, dream)) * 0.88 ** distance;
      this.tolls.set(lair, toll);
    }
    return toll;
  }

  private rehearse(hero: Hero, lair: Lair, floor: number, dream: number): number {
    const { daydream } = this;
    // One match in three is fought wounded, for the sake of relics that care.
    const maxHealth = STAMINA * (dream % 3 === 0 ? 2 : 1.5);
    const known = { ...this.known, hero: { ...hero, health: STAMINA, maxHealth, potions: [] } };
    daydream.turnTo(dream, -1);
    const bout = muster(
      { known, secret: campaign.imagine(known, daydream.dice) },
      lair.monsters,
      floor,
      daydream.dice,
    );
    playOut(bout, daydream, dream);
    return STAMINA - bout.hero.health;
  }
}
