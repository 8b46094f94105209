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
 * A trial for every way that a move could go: a copy of the fight, with its log. A trial plays the real
 * exchange, so it cannot be wrong, and an exchange rolls only the blow, so it is never slow. New dice stay face down. Whatever
 * comes `next` is rolled in every way too.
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
