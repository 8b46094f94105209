import type { EndingView, Line } from '../../engine/view.ts';
import { counted } from '../../text/figures.ts';
import { nameOf } from '../campaign/content/catalog.ts';
import { battleWords, say } from '../campaign/views/battle-words.ts';
import { listed } from '../campaign/views/prose.ts';
import { TRICKS } from './ideas.ts';
import { LESSONS, lessonOf } from './lessons.ts';
import type { PuzzleEvent, TurnTold } from './state.ts';

/** All that the ending tells. */
export type Outcome = Omit<Extract<PuzzleEvent, { type: 'ended' }>, 'type'>;

const UNSOLVABLE = 'The rules have changed since this puzzle was made, and no line wins it now.';

export function goalText(turns: number): string {
  return `Clear the queue within ${counted(turns, 'turn')}, and live.`;
}

export function stuckText(alive: boolean): string {
  return alive ? 'You are out of turns.' : 'You fall.';
}

function movesText(moves: TurnTold['moves']): string {
  return moves.map((move) => (typeof move === 'number' ? `Rune ${move}` : nameOf(move))).join(', then ');
}

function turnText({ moves, fallen, taken }: TurnTold): string {
  const upshot = [
    ...(fallen.length > 0 ? [`fells ${listed(fallen.map(nameOf))}`] : []),
    ...(taken > 0 ? [`you take ${taken}`] : []),
  ];
  return upshot.length > 0 ? `${movesText(moves)} (${upshot.join('; ')})` : movesText(moves);
}

function effortText({ tries, hints }: Outcome): string {
  return `${tries === 1 ? 'at the first try' : `in ${tries} tries`}${hints > 0 ? `, with ${counted(hints, 'hint')}` : ''}`;
}

export function headlineOf(outcome: Outcome): string {
  if (outcome.ending.result === 'won') return `Solved ${effortText(outcome)}!`;
  return outcome.ending.line.length > 0 ? 'The winning line' : 'No line wins';
}

export function factsOf({
  ending: { result, line },
  origin: { lesson, streak },
}: Outcome): EndingView['facts'] {
  const days = streak !== null && result === 'won' ? streak + 1 : 0;
  return [
    ...line.map((turn, index) => ({ label: `Turn ${index + 1}`, text: turnText(turn) })),
    ...(line.length === 0 ? [{ label: 'Why', text: UNSOLVABLE }] : []),
    ...(lesson === null ? [] : [{ label: 'Lesson', text: lessonOf(lesson).moral }]),
    ...(days > 0 ? [{ label: 'Streak', text: `${counted(days, 'day')} in a row` }] : []),
  ];
}

/** How it went, and the command that plays the same puzzle. It names no hero, monster or move. */
export function shareOf({ origin, turns, tries, hints, ending }: Outcome): string | undefined {
  const { seed, daily, streak, lesson, practice } = origin;
  if (lesson !== null || practice) return undefined;
  const marks =
    ending.result === 'lost'
      ? ['not solved']
      : [
          `solved on try ${tries}`,
          ...(hints > 0 ? [counted(hints, 'hint')] : []),
          ...(streak ? [`streak ${streak + 1}`] : []),
        ];
  return `${daily ? 'Daily puzzle' : 'Puzzle'} ${marks.join(', ')}: monster-masher puzzle --seed ${seed} --turns ${turns}`;
}

export function words(event: PuzzleEvent): Line[] {
  switch (event.type) {
    case 'set':
      return event.lesson === null
        ? say('heading', `${goalText(event.turns)} There are no dice.`)
        : [
            ...say('heading', `Lesson ${event.lesson} of ${LESSONS.length}. ${goalText(event.turns)}`),
            ...lessonOf(event.lesson).story.flatMap((text) => say('plain', text)),
          ];
    case 'stuck':
      return say('bad', stuckText(event.alive));
    case 'went-back':
      return say(
        'heading',
        event.restarted ? 'You start again.' : `You take a move back, to turn ${event.turn}.`,
      );
    case 'nudged': {
      const trick = event.idea ? TRICKS[event.idea].nudge : 'Look for the move that pays off later.';
      return say('magic', `Hint: ${event.lesson === null ? trick : lessonOf(event.lesson).nudge}`);
    }
    case 'hinted':
      return say('magic', `Hint: From the start, play ${movesText(event.moves)}.`);
    case 'ended': {
      const share = shareOf(event);
      return [
        ...say('heading', headlineOf(event)),
        ...factsOf(event).flatMap(({ label, text }) =>
          say('plain', `${label}: ${text.replace(/\.?$/, '.')}`),
        ),
        ...(share ? say('magic', share) : []),
      ];
    }
    default:
      return battleWords(event);
  }
}
