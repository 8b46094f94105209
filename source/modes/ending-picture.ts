import { GRAVE_ART } from '../art/grave.ts';
import { VICTORY_ART } from '../art/places.ts';
import { DAWN_SCENERY } from '../art/scenery/dawn.ts';
import type { Result } from '../engine/mode.ts';
import type { Art, EndingView, Scenery } from '../engine/view.ts';

interface LastFight {
  readonly hero: Art;
  readonly scenery: Scenery;
  readonly killer?: Art;
}

/**
 * The picture on an ending. A winner stands at dawn. A loser's grave stands where they fell, beside the
 * killer.
 */
export function endingPicture(
  result: Result,
  { hero, scenery, killer }: LastFight,
): Pick<EndingView, 'scenery' | 'cast'> {
  if (result === 'won') return { scenery: DAWN_SCENERY, cast: [hero, VICTORY_ART] };
  return { scenery, cast: [GRAVE_ART, ...(killer ? [killer] : [])] };
}
