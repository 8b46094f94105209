import { pick } from '../../../engine/dice.ts';
import { eachOutcome } from '../../../engine/outcomes.ts';
import type { Preview } from '../../../engine/view.ts';
import { previewOf } from '../../preview-action.ts';
import { runeKeeper } from './actions.ts';
import { FACE_DOWN } from './dice.ts';
import { type Fight, luckOf } from './fight.ts';
import type { Move } from './records.ts';
import { exchange } from './round.ts';

/**
 * Every way that a move could go, each with its log. It plays the real exchange, so it cannot be
 * wrong, and an exchange rolls only the blow, so it is never slow. New dice stay face down. Whatever
 * comes `next` is rolled in every way too.
 */
export function outcomesOf(fight: Fight, move: Move, next?: (trial: Fight) => void): Fight[] {
  const index = move.kind === 'guess' ? runeKeeper(fight)?.monster.riddle?.index : undefined;
  const outcomes: Fight[] = [];
  eachOutcome(
    (dice) => {
      const trial = fight.copy(luckOf(dice));
      trial.events = [];
      trial.deal = FACE_DOWN;
      if (index !== undefined)
        trial.runes = fight.runes.assuming(index, pick(dice, fight.runes.possible(index)));
      exchange(trial, move);
      next?.(trial);
      return trial;
    },
    (trial) => outcomes.push(trial),
  );
  return outcomes;
}

export function summarise(outcomes: readonly Fight[]): Preview {
  return previewOf(
    outcomes.map(({ dealt, taken, kills, death }) => ({
      deal: dealt,
      take: taken,
      kills: kills > 0,
      fatal: death !== null,
    })),
  );
}
