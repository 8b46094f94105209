import type { Line } from '../../engine/view.ts';
import { asSummary } from '../../engine/view.ts';
import {
  fact,
  line,
  linesFor,
  oneOf,
  type Phrase,
  type Tables,
  textOf,
  type Wording,
  type Wordings,
} from '../../text/phrasebook.ts';
import { BATTLE_WORDS } from '../campaign/words/battle-events.ts';
import { byNumber, TABLES } from '../campaign/words/tables.ts';
import { TRICKS } from './ideas.ts';
import { LESSONS } from './lessons.ts';
import type { PuzzleEvent } from './state.ts';

export const PUZZLE_TABLES: Tables = {
  ...TABLES,
  story: byNumber(
    LESSONS.map(({ story }) => story.join('\n')),
    1,
  ),
  nudge: byNumber(
    LESSONS.map(({ nudge }) => nudge),
    1,
  ),
  moral: byNumber(
    LESSONS.map(({ moral }) => moral),
    1,
  ),
  idea: Object.fromEntries(Object.entries(TRICKS).map(([idea, { nudge }]) => [idea, nudge])),
  kind: { true: 'Daily puzzle', false: 'Puzzle' },
};

const GOAL = 'Clear the queue within {turns|counted:turn}, and live.';
const MOVES = '{item.moves|name|join:, then }';

// The ending's headline. Like `FACTS` and `SHARE`, it is filled in from the `ended` event.

export const HEADLINE: Wording = oneOf(
  { when: 'ending.result = won & origin.practice = true', tone: 'heading', text: 'Solved, as practice.' },
  {
    when: 'ending.result = won & tries = 1',
    tone: 'heading',
    text: 'Solved at the first try[, with {hints|counted:hint}]!',
  },
  {
    when: 'ending.result = won',
    tone: 'heading',
    text: 'Solved in {tries} tries[, with {hints|counted:hint}]!',
  },
  { when: 'ending.line.length > 0', tone: 'heading', text: 'The winning line' },
  { tone: 'heading', text: 'No line wins' },
);

export const FACTS: readonly Wording[] = [
  {
    each: 'ending.line',
    phrases: [
      {
        label: 'Turn {number}',
        text: `${MOVES} (kills {item.fallen|name|listed}[; you take {item.taken}]).`,
      },
      { label: 'Turn {number}', text: `${MOVES}[ (you take {item.taken})].` },
    ],
  },
  fact(
    'Why',
    'The rules have changed since this puzzle was made, and no line wins it now.',
    'ending.line.length = 0',
  ),
  fact('Lesson', '{origin.lesson|moral}'),
  fact('Streak', '{origin.streak|plus:1|counted:day} in a row.', 'ending.result = won'),
];

const shared = (result: string, marks: string): Phrase => ({
  when: `ending.result = ${result} & origin.lesson = null & origin.practice = undefined`,
  tone: 'magic',
  label: `{origin.daily|kind} ${marks}`,
  text: 'monster-masher puzzle --seed {origin.seed} --turns {turns}',
});

/**
 * The share line: the result, and the command that plays the same puzzle. It spoils nothing, since it names
 * no hero, monster or move.
 */
export const SHARE: Wording = oneOf(
  shared('won', 'solved on try {tries}[, {hints|counted:hint}][, streak {origin.streak|plus:1}]'),
  shared('lost', 'not solved'),
);

/** Every line of a puzzle's log. */
export const PUZZLE_WORDS: Wordings<PuzzleEvent['type']> = {
  ...BATTLE_WORDS,
  set: [
    oneOf(
      { tone: 'heading', text: `Lesson {lesson} of ${LESSONS.length}. ${GOAL}` },
      { tone: 'heading', text: `${GOAL} Every die is on show.` },
    ),
    line('plain', '{lesson|story}'),
  ],
  lapsed: [
    oneOf(
      { when: 'late = true', tone: 'warn', text: "This puzzle's day is over, so it counts as practice." },
      { tone: 'warn', text: 'You have had a go at this puzzle, so this one counts as practice.' },
    ),
  ],
  reset: [line('warn', 'The rules have changed since you began this puzzle, so it is set afresh.')],
  stuck: [
    oneOf(
      { when: 'alive = true', tone: 'bad', text: 'You are out of turns.' },
      { tone: 'bad', text: 'You die.' },
    ),
  ],
  'went-back': [
    oneOf(
      { when: 'restarted = true', tone: 'heading', text: 'You start again.' },
      { tone: 'heading', text: 'You take a move back, to turn {turn}.' },
    ),
  ],
  nudged: [
    oneOf(
      { tone: 'magic', text: 'Hint: {lesson|nudge}' },
      { tone: 'magic', text: 'Hint: {idea|idea}' },
      { tone: 'magic', text: 'Hint: Look for the move that pays off later.' },
    ),
  ],
  hinted: [line('magic', 'Hint: From the start, play {moves|name|join:, then }.')],
  ended: [HEADLINE, ...FACTS, SHARE],
};

export function words(event: PuzzleEvent): Line[] {
  const lines = linesFor(PUZZLE_WORDS[event.type], event, PUZZLE_TABLES);
  return event.type === 'ended' ? asSummary(lines) : lines;
}

export function goalText(turns: number): string {
  return textOf(line('plain', GOAL), { turns }, PUZZLE_TABLES) ?? '';
}
