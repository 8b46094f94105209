import type { Fighter, Menu, Option, Section } from '../../../engine/view.ts';
import { REGIONS } from '../content/regions.ts';
import type { CampaignKnown } from '../state.ts';
import { tipFor } from '../tips.ts';
import { heroFighter } from './hero.ts';
import { inspect } from './inspect.ts';

interface Frame {
  readonly place: string;
  readonly hero: Fighter;
  readonly tip?: string;
  readonly inspect: readonly Section[];
}

/** What every screen shows once there is a hero. */
export function frameOf(known: CampaignKnown): Frame {
  return { place: placeOf(known), hero: heroFighter(known), tip: tipFor(known), inspect: inspect(known) };
}

export function menuOf(intro: readonly string[], prompt: string, options: readonly Option[]): Menu {
  return { intro, prompt, listing: 'details', options };
}

function placeOf({ map, trail, stage }: CampaignKnown): string {
  // The map is headed by the floor being chosen.
  const number = trail.length + (stage.kind === 'map' ? 1 : 0);
  const floor = map[number - 1];
  return floor ? `${REGIONS[floor.region].name}, floor ${number} of ${map.length}` : 'The Crossroads';
}
