import type { Mode, Standing } from '../../engine/mode.ts';
import { PUZZLE_POINTS } from '../../game-setup.ts';
import { MINOR, ROUTINE } from '../campaign/views/routine.ts';
import { tally } from '../campaign/views/tally.ts';
import { battleHelp, withKey } from '../campaign/words/help.ts';
import { LABELS } from '../labels.ts';
import { choices, IMPOSED, SECRET, start, step } from './rules.ts';
import { isOutdated } from './solution.ts';
import type { PuzzleEvent, PuzzleKnown, PuzzleSecret } from './state.ts';
import { view } from './view.ts';
import { words } from './words.ts';

function puzzleHelp(touch: boolean): string[] {
  const named = (name: string, key: string): string => withKey(name, key, touch);
  const inspecting = touch ? 'the "more" button leads to a list of' : 'inspect lists';
  return [
    `Clear the queue within the turns given, and live. A puzzle is a campaign's fight with every die on show and nothing hidden: ${inspecting} every rule and every blow to come. Exactly one line wins.`,
    `Falling or running out of turns loses nothing. ${named('Undo', 'u')} takes back a move, and ${named('retry', 'r')} starts again. ${named('A hint', 'h')} names the idea, and each further one gives away a move. ${named('The solution', 's')} ends the puzzle unsolved.`,
    ...battleHelp(touch),
  ];
}

export const puzzle: Mode<PuzzleKnown, PuzzleSecret, PuzzleEvent> = {
  id: 'puzzle',
  ...LABELS.puzzle,
  help: puzzleHelp(false),
  helpByTouch: puzzleHelp(true),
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
