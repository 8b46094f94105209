import { YARD_SCENERY } from '../../art/scenery/yard.ts';
import type { Lock } from '../../engine/facts/lock.ts';
import { type Menu, menuOf, type Option } from '../../engine/facts/menu.ts';
import { at } from '../../engine/lists.ts';
import type { BattleView, EndingView, Progress, View } from '../../engine/view.ts';
import { capitalised, counted } from '../../text/figures.ts';
import { factsOf, textOf } from '../../text/phrasebook.ts';
import { progressText } from '../../words/places.ts';
import type { Fight } from '../campaign/battle/fight.ts';
import type { Position } from '../campaign/battle/state.ts';
import { CATALOG } from '../campaign/content/catalog.ts';
import { HEROES } from '../campaign/content/heroes.ts';
import { BATTLE_PROMPT, guessOptions, moveOptions, swapOptions } from '../campaign/views/battle-menu.ts';
import { boardOf } from '../campaign/views/board.ts';
import { heroChapters } from '../campaign/views/inspect.ts';
import { endingPicture } from '../ending-picture.ts';
import { inspect } from './inspect.ts';
import { lessonOf } from './lessons.ts';
import { isStuck } from './rules.ts';
import type { Ending, PuzzleKnown } from './state.ts';
import { asTaught } from './taught.ts';
import { FACTS, goalText, HEADLINE, PUZZLE_TABLES, SHARE, words } from './words.ts';

export function view(known: PuzzleKnown): View {
  return known.ending ? endingView(known, known.ending) : asTaught(battleView(known), known.origin.lesson);
}

function titleOf({ origin: { lesson } }: PuzzleKnown): string | undefined {
  return lesson === null ? undefined : `Lesson ${lesson}, ${lessonOf(lesson).name}`;
}

function aids({ line }: PuzzleKnown): Option[] {
  const lockedBy: Lock | undefined = line.length > 0 ? undefined : { kind: 'nothing-to-undo' };
  return [
    { id: 'undo', key: 'u', label: 'Undo', detail: 'take back a move', lockedBy },
    { id: 'retry', key: 'r', label: 'Retry', detail: 'start again', lockedBy },
    { id: 'hint', key: 'h', label: 'Hint', detail: 'the idea first, and then a move at a time' },
    { id: 'solution', key: 's', label: 'Solution', detail: 'give up, and see the winning line' },
  ];
}

/**
 * The hero's moves, all locked, for a puzzle that is stuck. They stay listed so that the board does not jump
 * and no digit changes its meaning.
 */
function stuckRows({ position: { hero, battle } }: PuzzleKnown): Option[] {
  const swap = battle.canSwap ? [CATALOG.swap] : [];
  return [CATALOG.attack, CATALOG.defend, ...hero.moves.map(CATALOG.move), ...swap].map(
    ({ choice, name }) => ({
      id: choice,
      label: name,
      lockedBy: { kind: 'puzzle-lost' },
    }),
  );
}

/** The position to show when a puzzle is stuck: no health is below 0, and no next blow is announced. */
function atRest(position: Position): Position {
  const { hero, battle } = position;
  const foes = battle.foes.map((foe) => ({ ...foe, health: Math.max(0, foe.health) }));
  return {
    ...position,
    hero: { ...hero, health: Math.max(0, hero.health) },
    battle: { ...battle, foes, exchanged: true },
  };
}

/** A lesson shows its goal and its teaching throughout. A puzzle's tip is its goal, once the log no longer opens with it. */
function guidance(
  { origin, problem }: PuzzleKnown,
  untouched: boolean,
): Pick<BattleView, 'teaching' | 'tip'> {
  if (origin.lesson === null) return { tip: untouched ? undefined : goalText(problem.turns) };
  const goal = `Goal: win in ${counted(problem.turns, 'turn')}`;
  return { teaching: { goal, text: lessonOf(origin.lesson).teaching } };
}

function battleView(known: PuzzleKnown): BattleView {
  const { origin, problem, position, line, tries, hints } = known;
  const untouched = line.length === 0 && tries === 1 && hints === 0;
  const title = titleOf(known);
  const total = problem.turns;
  const progress: Progress = { unit: 'turn', number: Math.min(total, position.battle.round + 1), total };
  const frame = {
    // The turn's number goes in the heading, because the heading is always on show.
    place: title ? `${title}: ${progressText(progress)}` : capitalised(progressText(progress)),
    progress,
    ...guidance(known, untouched),
    inspect: () => inspect(known),
    build: origin.lesson === null ? () => heroChapters(position.hero, position.battle.canSwap) : undefined,
    scenery: YARD_SCENERY,
    uncommitted: untouched,
  };
  const menuFor = (fight: Fight): Menu =>
    menuOf(BATTLE_PROMPT, [
      ...moveOptions(fight),
      ...swapOptions(fight),
      ...guessOptions(fight),
      ...aids(known),
    ]);
  if (!isStuck(known)) return { ...frame, ...boardOf(position, menuFor) };

  const why = at(words({ type: 'stuck', alive: position.battle.death === null }), 0).text;
  return {
    ...frame,
    ...boardOf(atRest(position), menuFor),
    hint: { phrase: `${why} Undo a move, or retry from the start.`, tone: 'bad' },
    menu: menuOf(BATTLE_PROMPT, [...stuckRows(known), ...aids(known)]),
  };
}

function endingView(known: PuzzleKnown, ending: Ending): EndingView {
  const { origin, problem, tries, hints } = known;
  const { art } = HEROES[known.position.hero.id];
  const outcome = { origin, turns: problem.turns, tries, hints, ending };
  return {
    screen: 'ending',
    place: titleOf(known) ?? `${problem.turns} turns`,
    result: ending.result,
    headline: textOf(HEADLINE, outcome, PUZZLE_TABLES) ?? '',
    ...(ending.result === 'won'
      ? endingPicture('won', { hero: art, scenery: YARD_SCENERY })
      : { scenery: YARD_SCENERY, cast: [art] }),
    facts: factsOf(FACTS, outcome, PUZZLE_TABLES),
    share: factsOf([SHARE], outcome, PUZZLE_TABLES)[0],
  };
}
