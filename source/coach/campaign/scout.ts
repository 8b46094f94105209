import { at } from '../../engine/dice.ts';
import { muster } from '../../modes/campaign/battle/queue.ts';
import { campaign } from '../../modes/campaign/index.ts';
import { roomAt } from '../../modes/campaign/map.ts';
import { restOf } from '../../modes/campaign/scenes.ts';
import {
  type CampaignKnown,
  type Contents,
  type Hero,
  heroOf,
  type Lair,
  type MapRoom,
} from '../../modes/campaign/state.ts';
import { Daydream } from './daydream.ts';
import { playOut } from './playout.ts';
import { averaged, peril, VALUES } from './values.ts';

const SPARS_FOR_NEXT_FLOOR = 8;
const SPARS_FOR_LATER_FLOORS = 2;
/** Enough health to see any sparring match through. */
const STAMINA = 200;

interface Traveller {
  readonly health: number;
  readonly maxHealth: number;
  /** How much less each fight costs than it would the hero as they are now. */
  readonly saving: number;
}

/** Looks down the map, and finds out what its fights cost by rehearsing them. */
export class Scout {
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

  /** What a hero loses in one of the fights ahead. The dreams take those fights in turn. */
  spar(hero: Hero, dream: number): number {
    const { lair, floor } = at(this.lairs, -1 - (dream % this.lairs.length));
    return this.rehearse(hero, lair, floor, dream);
  }

  /** The worth of the best route that starts with `room`. */
  through(room: MapRoom, floor: number, traveller: Traveller): number {
    const { health, gain } = this.visit(room.contents, floor, traveller);
    if (room.exits.length === 0) return health + gain;
    // A route that looks fatal has paid for that already, and may still be the best there is.
    const survivor = { ...traveller, health: Math.max(1, health) };
    const onward = room.exits.flatMap((lane) => roomAt(this.known.map, floor + 1, lane) ?? []);
    return Math.max(...onward.map((next) => this.through(next, floor + 1, survivor))) + gain;
  }

  /** The health that a room leaves, and whatever else it is worth. */
  private visit(contents: Contents, floor: number, traveller: Traveller): { health: number; gain: number } {
    const { health, maxHealth, saving } = traveller;
    const floorsLeft = this.known.map.length - 1 - floor;
    if (contents.kind === 'event') return { health, gain: VALUES.event };
    if (contents.kind === 'camp') {
      const rest = Math.min(restOf(this.known), maxHealth - health);
      const training = VALUES.trainingPerFloor * floorsLeft;
      return rest > training ? { health: health + rest, gain: 0 } : { health, gain: training };
    }
    const left = Math.min(maxHealth, health - this.toll(contents, floor) + saving);
    const perFloor = contents.kind === 'elite' ? VALUES.rareRelicPerFloor : VALUES.relicPerFloor;
    return { health: left, gain: perFloor * floorsLeft - peril(left) };
  }

  private toll(lair: Lair, floor: number): number {
    const measured = this.tolls.get(lair);
    if (measured !== undefined) return measured;
    const distance = floor - this.known.trail.length;
    const spars = distance === 0 ? SPARS_FOR_NEXT_FLOOR : SPARS_FOR_LATER_FLOORS;
    const today = averaged(spars, (dream) => this.rehearse(heroOf(this.known), lair, floor, dream));
    const toll = today * VALUES.tollKeptPerFloor ** distance;
    this.tolls.set(lair, toll);
    return toll;
  }

  private rehearse(hero: Hero, lair: Lair, floor: number, dream: number): number {
    const { daydream } = this;
    // There is always room to heal, and one match in three is at half health, for relics that care.
    const maxHealth = STAMINA * (dream % 3 === 0 ? 2 : 1.5);
    const known = { ...this.known, hero: { ...hero, health: STAMINA, maxHealth, potions: [] } };
    daydream.turnTo(dream, -1);
    const secret = campaign.imagine(known, daydream.dice);
    const bout = muster({ known, secret }, lair.monsters, floor, daydream.dice);
    playOut(bout, daydream, dream);
    return STAMINA - bout.hero.health;
  }
}
