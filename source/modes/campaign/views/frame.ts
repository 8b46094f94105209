import type { MapView, Progress } from '../../../engine/view.ts';
import { progressText } from '../../../words/places.ts';
import { Runes } from '../battle/runes.ts';
import { REGIONS } from '../content/regions.ts';
import { floorCount } from '../run/map.ts';
import { type CampaignKnown, heroOf } from '../run/state.ts';
import { tipFor, tipIdOf } from '../words/tips.ts';
import { heroFighter } from './fighters.ts';
import { buildOf, inspect } from './inspect.ts';

type Frame = Pick<MapView, 'place' | 'progress' | 'gold' | 'hero' | 'tip' | 'tipId' | 'inspect' | 'build'>;

/** The parts of the view that every screen has once a hero is chosen, such as the place, gold and tip. */
export function frameOf(known: CampaignKnown): Frame {
  const hero = heroOf(known);
  const tip = tipFor(known);
  return {
    ...whereIs(known),
    gold: hero.gold,
    hero: heroFighter(hero, new Runes(known)),
    tip,
    tipId: tipIdOf(tip),
    inspect: () => inspect(known),
    build: () => buildOf(known),
  };
}

function whereIs({ map, trail, stage }: CampaignKnown): Pick<Frame, 'place' | 'progress'> {
  // On the map, the heading names the floor that the player is about to enter.
  const number = trail.length + (stage.kind === 'map' ? 1 : 0);
  const floor = stage.kind === 'paths' ? undefined : map[number - 1];
  if (!floor) return { place: 'The Crossroads' };
  const progress: Progress = { unit: 'floor', number, total: floorCount(map) };
  return { place: `${REGIONS[floor.region].name}, ${progressText(progress)}`, progress };
}
