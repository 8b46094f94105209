import type { Mode, Standing } from '../../engine/mode.ts';
import { PUZZLE_POINTS } from '../../game-setup.ts';
import { MINOR, ROUTINE } from '../campaign/views/routine.ts';
import { tally } from '../campaign/views/tally.ts';
import { BATTLE_HELP } from '../campaign/words/help.ts';
import { LABELS } from '../labels.ts';
import { choices, IMPOSED, SECRET, start, step } from './rules.ts';
import { isOutdated } from './solution.ts';
import type { PuzzleEvent, PuzzleKnown, PuzzleSecret } from './state.ts';
import { view } from './view.ts';
import { words } from './words.ts';

export const puzzle: Mode<PuzzleKnown, PuzzleSecret, PuzzleEvent> = {
  id: 'puzzle',
  ...LABELS.puzzle,
  help: [
    "Clear the queue within the turns given, and live. A puzzle is a campaign's fight with every die on show and nothing hidden: inspect lists every rule and every blow to come. Exactly one line wins.",
    'Falling or running out of turns loses nothing. Undo (u) takes back a move, and retry (r) starts again. A hint (h) names the idea, and each further one gives away a move. The solution (s) ends the puzzle unsolved.',
    ...BATTLE_HELP,
  ],
  uncoached: true,
  start,
  carryOver: (known) => (isOutdated(known) ? IMPOSED.reset : undefined),
  step,
  choices,
  result: ({ ending }) => ending?.result,
  standing,
  figures: ({ tries, hints }) => ({ aids: { tries, hints } }),
  lapses: { late: IMPOSED.late, seen: IMPOSED.seen },
  imagine: () => SECRET,
  view,
  words,
  routine: ROUTINE,
  minor: MINOR,
  tally,
};

function standing({ origin, problem, position, tries, hints, ending }: PuzzleKnown): Standing {
  const { full, perTry, perHint, least } = PUZZLE_POINTS;
  const points = full - perTry * (tries - 1) - perHint * hints;
  return {
    result: ending?.result,
    hero: position.hero.id,
    health: Math.max(0, position.hero.health),
    score: ending?.result === 'won' && !origin.practice ? Math.max(least, points) : 0,
    place: origin.lesson === null ? `Puzzle of ${problem.turns} turns` : `Lesson ${origin.lesson}`,
    depth: 0,
  };
}
