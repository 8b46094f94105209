import { pick } from '../../../engine/dice.ts';
import type { Preview } from '../../../engine/facts/preview.ts';
import { eachOutcome } from '../../../engine/outcomes.ts';
import { previewOf } from '../../preview-action.ts';
import { runeKeeper } from './actions.ts';
import { FACE_DOWN } from './dice.ts';
import { type Fight, luckOf } from './fight.ts';
import type { Move } from './records.ts';
import { exchange } from './round.ts';

/**
 * Plays a move on a copy of the fight for every way that its rolls could fall, and returns the copies with
 * their logs. The trials use the real rules, so a preview always agrees with the game. New dice stay face
 * down. If `next` is given, it runs on each copy after the move, and its rolls are tried in every way too.
 */
export function trialsOf(fight: Fight, move: Move, next?: (trial: Fight) => void): Fight[] {
  const index = move.kind === 'guess' ? runeKeeper(fight)?.monster.riddle?.index : undefined;
  const trials: Fight[] = [];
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
    (trial) => trials.push(trial),
  );
  return trials;
}

/** One way that a move could go, in which every roll is as low as it can be. New dice stay face down. */
export function firstTrialOf(fight: Fight, move: Move): Fight {
  const trial = fight.copy(({ min }) => min);
  trial.deal = FACE_DOWN;
  exchange(trial, move);
  return trial;
}

export function summarise(trials: readonly Fight[]): Preview {
  return previewOf(
    trials.map(({ dealt, taken, kills, death }) => ({
      deal: dealt,
      take: taken,
      kills: kills > 0,
      fatal: death !== null,
    })),
  );
}
