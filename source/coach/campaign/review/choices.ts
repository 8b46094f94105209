// A run's choices, and what really came of them.

import type { Recording } from '../../../engine/game.ts';
import { knownAfter } from '../../../engine/game.ts';
import { at } from '../../../engine/lists.ts';
import { ABANDON } from '../../../engine/mode.ts';
import type { CampaignKnown } from '../../../modes/campaign/run/state.ts';

export interface Choice {
  readonly turn: number;
  readonly choice: string;
  /** What the player knew when making the choice. */
  readonly known: CampaignKnown;
  readonly after: CampaignKnown;
  /** The health that the hero actually lost on this turn. */
  readonly lost: number;
}

/** A choice that trials have shown to be worse than another. */
export interface Slip {
  readonly turn: number;
  readonly best: string;
  readonly cost: number;
  readonly reason: string;
}

export function choicesOf({ turns }: Recording): Choice[] {
  const chosen = turns.slice(1).filter(({ choice }) => choice !== ABANDON);
  return chosen.map((played, index) => {
    const known = knownAfter(at(turns, index)) as CampaignKnown;
    const after = knownAfter(played) as CampaignKnown;
    const lost = Math.max(0, (known.hero?.health ?? 0) - Math.max(0, after.hero?.health ?? 0));
    return { turn: index + 1, choice: played.choice ?? '', known, after, lost };
  });
}

/** The floor on which a choice was made, counted from 1. Choices before the first floor have 0. */
function floorOf({ known }: Choice): number {
  return known.trail.length;
}

/** The battle moves among `choices`, grouped by fight. A floor has at most one fight. */
export function fightsIn(choices: readonly Choice[]): Choice[][] {
  const moves = choices.filter(({ known }) => known.stage.kind === 'battle');
  return [...new Set(moves.map(floorOf))].map((floor) => moves.filter((move) => floorOf(move) === floor));
}

export function lostIn(choices: readonly Choice[]): number {
  return choices.reduce((sum, { lost }) => sum + lost, 0);
}

export function endsInDeath(choices: readonly Choice[]): boolean {
  return (choices.at(-1)?.after.hero?.health ?? 1) <= 0;
}
