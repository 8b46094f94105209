import * as v from 'valibot';
import { LESSON_COUNT, PUZZLE_TURNS } from '../../game-setup.ts';
import type { Position } from '../campaign/battle/state.ts';
import {
  BATTLE_EVENTS,
  battle,
  battleFits,
  choice,
  hero,
  monsterId,
  movesTold,
} from '../campaign/stored/battle.ts';
import { count, figure, list, positive, secret, seed, suspects } from '../campaign/stored/parts.ts';
import { byType, type ModeSchema, RESULT, whole } from '../schema.ts';
import { IDEAS, LONGEST_LINE, type PuzzleEvent, type PuzzleKnown, type PuzzleSecret } from './state.ts';

// Replay files may come from strangers, so any puzzle that passes these schemas must be safe to show and to
// play.

const turns = whole(1, PUZZLE_TURNS.max);
const lesson = v.nullable(whole(1, LESSON_COUNT));
const origin = v.object({
  seed,
  daily: v.boolean(),
  streak: v.nullable(count),
  lesson,
  practice: v.optional(v.boolean()),
});
const position = v.object({ hero, battle, suspects });
const ending = v.object({
  result: RESULT,
  line: list(
    v.object({ moves: movesTold, fallen: list(monsterId, 0, LONGEST_LINE), taken: figure }),
    0,
    LONGEST_LINE,
  ),
});

function canBePlayed({ battle: fight, hero: player }: Position): boolean {
  return fight.fixed && battleFits(fight, player);
}

/** Whether the current position is valid. Unlike a run, a puzzle stays on show after its hero has fallen. */
function canBeShown({ position: now, line }: PuzzleKnown): boolean {
  const fallen = now.battle.death !== null && now.battle.foes.length > 0 && line.length > 0;
  return canBePlayed(fallen ? { ...now, battle: { ...now.battle, exchanged: true } } : now);
}

const known: v.GenericSchema<PuzzleKnown> = v.config(
  v.pipe(
    v.object({
      origin,
      problem: v.object({ start: position, turns }),
      position,
      line: list(choice, 0, LONGEST_LINE),
      tries: positive,
      turningBack: v.boolean(),
      hints: count,
      movesHinted: count,
      ending: v.nullable(ending),
    }) as v.GenericSchema<PuzzleKnown>,
    v.check(
      ({ problem: { start } }) => canBePlayed(start) && !start.battle.exchanged,
      'The puzzle cannot be played',
    ),
    v.check(canBeShown, 'The fight cannot be at this stage'),
  ),
  { abortPipeEarly: true },
);

const event: v.GenericSchema<PuzzleEvent> = byType([
  ...BATTLE_EVENTS,
  v.object({ type: v.literal('set'), turns, lesson }),
  v.object({ type: v.literal('lapsed'), late: v.boolean() }),
  v.object({ type: v.literal('reset') }),
  v.object({ type: v.literal('stuck'), alive: v.boolean() }),
  v.object({ type: v.literal('went-back'), turn: figure, restarted: v.boolean() }),
  v.object({ type: v.literal('nudged'), idea: v.nullable(v.picklist(IDEAS)), lesson }),
  v.object({ type: v.literal('hinted'), moves: movesTold }),
  v.object({ type: v.literal('ended'), origin, turns, tries: positive, hints: count, ending }),
]);

export const puzzleSchema: ModeSchema<PuzzleKnown, PuzzleSecret, PuzzleEvent> = { known, secret, event };
