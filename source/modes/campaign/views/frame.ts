import type { Fighter, Section } from '../../../engine/view.ts';
import { counted } from '../../../text/figures.ts';
import { Runes } from '../battle/runes.ts';
import { nameOf } from '../content/catalog.ts';
import { REGIONS } from '../content/regions.ts';
import { floorCount } from '../run/map.ts';
import { type CampaignKnown, heroOf } from '../run/state.ts';
import { heroFighter } from './fighters.ts';
import { buildOf, inspect } from './inspect.ts';
import { tipFor } from './tips.ts';

interface Frame {
  readonly place: string;
  readonly purse: string;
  readonly hero: Fighter;
  readonly tip?: string;
  readonly inspect: readonly Section[];
  readonly build: readonly Section[];
}

/** What every screen shows once there is a hero. */
export function frameOf(known: CampaignKnown): Frame {
  const hero = heroOf(known);
  return {
    place: placeOf(known),
    purse: `${hero.gold} gold`,
    hero: heroFighter(hero, new Runes(known)),
    tip: tipFor(known),
    inspect: inspect(known),
    build: buildOf(known),
  };
}

function placeOf({ map, trail, stage }: CampaignKnown): string {
  // The map is headed by the floor being chosen.
  const number = trail.length + (stage.kind === 'map' ? 1 : 0);
  const floor = stage.kind === 'paths' ? undefined : map[number - 1];
  return floor ? `${REGIONS[floor.region].name}, floor ${number} of ${floorCount(map)}` : 'The Crossroads';
}

/** The hero between fights in one line, for plain mode. */
export function heroStatus(known: CampaignKnown): string {
  const { id, health, maxHealth, strength, gold, potions } = heroOf(known);
  return `${nameOf(id)}: ${health} of ${maxHealth} health, Strength ${strength}, ${counted(potions.length, 'potion')}, ${gold} gold.`;
}
