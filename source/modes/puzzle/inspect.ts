import { type Section, TOPICS } from '../../engine/view.ts';
import { breakingPoint } from '../campaign/battle/intents.ts';
import { CATALOG, moves, rules, statuses } from '../campaign/content/catalog.ts';
import { battleSections } from '../campaign/views/board.ts';
import { BATTLE_HELP } from '../campaign/views/help.ts';
import { heroSections } from '../campaign/views/inspect.ts';
import { moveLine, ruleLine } from '../campaign/views/prose.ts';
import { lessonOf } from './lessons.ts';
import { fightAt } from './lines.ts';
import type { PuzzleKnown } from './state.ts';
import { isTaught } from './taught.ts';
import { goalText } from './words.ts';

/** The board shows neither how soon a countdown comes round again, nor what breaks a chant that is yet to come. */
function timingLines({ position }: PuzzleKnown): string[] {
  const fight = fightAt(position);
  return fight.foes.flatMap(({ monster: { name, countdown, intents } }) => {
    const chants = intents.flatMap((intent) =>
      intent.kind === 'chant'
        ? `${name}'s chant breaks under ${breakingPoint(fight, intent.breaksAt)} damage in one turn.`
        : [],
    );
    if (!countdown) return chants;
    const { verb, rounds, damage, amount, anywhere } = countdown;
    const deed = [verb, damage ?? amount].filter(Boolean).join(' ');
    const period = rounds === 1 ? 'turn' : `${rounds} turns`;
    return [
      ...chants,
      `${name} ${deed} every ${period}${anywhere ? '' : ' that it spends behind the front'}.`,
    ];
  });
}

/** The statuses that a rule in play speaks of, since a line must be worked out before anyone has them. */
function statusLines({ position: { hero, battle } }: PuzzleKnown): string[] {
  const records = [...hero.moves.map(moves.get), ...battle.foes.map(({ id }) => CATALOG.monster(id))];
  const texts = records.map(({ text }) => text).join(' ');
  // By its stem too, so that "stun" finds Stunned and "Prime" finds Primed.
  const isSpokenOf = (name: string): boolean =>
    rules.get(hero.id).text.includes(name) ||
    new RegExp(`\\b(?:${name}|${name.replace(/(?:ned|d)$/, '')})\\b`, 'i').test(texts);
  return statuses.all.filter(({ name }) => isSpokenOf(name)).map(ruleLine);
}

/** The monsters without their own rules, and the moves that the lesson brings. */
function lessonSections({ position, origin }: PuzzleKnown, battle: readonly Section[]): Section[] {
  const ownRules = position.battle.foes.map(({ id }) => `  ${CATALOG.monster(id).text}`);
  const titles = ['Foe', 'Queue', ...(isTaught('dice', origin.lesson) ? ['Dice'] : [])];
  return [
    ...battle
      .filter(({ title }) => titles.includes(title))
      .map(({ title, lines }) => ({ title, lines: lines.filter((line) => !ownRules.includes(line)) })),
    { title: TOPICS.moves, lines: position.hero.moves.map(moves.get).map(moveLine) },
  ].filter(({ lines }) => lines.length > 0);
}

/** All that it takes to work the line out. */
export function inspect(known: PuzzleKnown): Section[] {
  const { problem, position, origin } = known;
  const story = origin.lesson === null ? [] : lessonOf(origin.lesson).story;
  const goal = { title: 'Goal', lines: [goalText(problem.turns), ...story] };
  const battle = battleSections(position);
  // A lesson's story has all the rules that it needs.
  if (origin.lesson !== null) return [goal, ...lessonSections(known, battle)];
  const told = battle.flatMap(({ lines }) => lines);
  return [
    goal,
    ...battle,
    { title: 'Countdowns and chants', lines: timingLines(known) },
    ...heroSections(position.hero),
    { title: 'Statuses to come', lines: statusLines(known).filter((line) => !told.includes(line)) },
    { title: 'Rules', lines: BATTLE_HELP },
  ].filter(({ lines }) => lines.length > 0);
}
