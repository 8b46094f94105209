import { knownAfter, type Recording } from '../engine/game.ts';
import { at } from '../engine/lists.ts';
import type { ModeId } from '../game-setup.ts';
import type { CampaignKnown } from '../modes/campaign/index.ts';
import { actStart, currentRoom, roomAt } from '../modes/campaign/run/map.ts';
import { MODES } from '../modes/index.ts';
import type { PuzzleKnown } from '../modes/puzzle/state.ts';
import type { Ghost, GhostFloor } from '../records/ghost.ts';

function floorsOf(states: readonly CampaignKnown[]): GhostFloor[] {
  const floors: GhostFloor[] = [];
  for (const known of states) {
    const [room, floor] = [currentRoom(known), known.trail.length - 1];
    if (!room) continue;
    const health = Math.max(0, known.hero?.health ?? 0);
    floors[floor] = { region: at(known.map, floor).region, lane: room.lane, room: room.kind, health };
  }
  return floors;
}

/** The figures that a race compares, for a game whose state is `known`. */
export function figuresOf(mode: ModeId, known: object): Omit<Ghost, 'floors' | 'choices' | 'coached'> {
  const { result = null, score, place, health } = MODES[mode].standing(known);
  const figures = { result, score, place, health: Math.max(0, health) };
  if (mode === 'campaign') return { ...figures, totals: (known as CampaignKnown).totals };
  if (mode !== 'puzzle') return figures;
  const { tries, hints } = known as PuzzleKnown;
  return { ...figures, aids: { tries, hints } };
}

export function ghostOf({ setup, turns }: Recording, coached = false): Ghost {
  const states = turns.map(knownAfter);
  const floors = setup.mode === 'campaign' ? floorsOf(states as CampaignKnown[]) : [];
  return { ...figuresOf(setup.mode, at(states, -1)), choices: turns.length - 1, coached, floors };
}

/** One of the ghost's floors, as the player may see it. */
export interface Footprint extends Omit<GhostFloor, 'lane'> {
  /** The floor's number, counted from 1 over the whole run. */
  readonly floor: number;
  /** The floor's column on the map that is on show. Undefined for a floor of an earlier act. */
  readonly column?: number;
  /** The ghost's lane on the map. Undefined if the ghost took another road, whose map is not the player's. */
  readonly lane?: number;
  /** How the ghost's run ended, if it ended on this floor. */
  readonly end?: 'won' | 'lost' | 'unfinished';
}

/**
 * Where the ghost went on each floor that the player has finished. Later floors are withheld, so that they give
 * nothing away.
 */
export function footprints(ghost: Ghost, known: object): Footprint[] {
  // Only a campaign's ghost has floors.
  if (ghost.floors.length === 0 || !('trail' in known)) return [];
  const { map, trail, stage } = known as CampaignKnown;
  const between = stage.kind === 'map' || stage.kind === 'paths' || stage.kind === 'ending';
  const shown = ghost.floors.slice(0, Math.max(0, trail.length - (between ? 0 : 1)));
  const first = actStart(map);
  return shown.map(({ lane, ...floor }, index) => ({
    ...floor,
    floor: index + 1,
    column: index >= first ? index - first : undefined,
    lane:
      floor.region === map[index]?.region && floor.room === roomAt(map, index, lane)?.kind ? lane : undefined,
    end: index + 1 === ghost.floors.length ? (ghost.result ?? 'unfinished') : undefined,
  }));
}
