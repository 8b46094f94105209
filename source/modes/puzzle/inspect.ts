import type { Section } from '../../engine/view.ts';
import { counted } from '../../text/figures.ts';
import { CATALOG, moves, rules, statuses } from '../campaign/content/catalog.ts';
import { battleSections } from '../campaign/views/board.ts';
import { countdownText } from '../campaign/views/fighters.ts';
import { BATTLE_HELP } from '../campaign/views/help.ts';
import { heroSections } from '../campaign/views/inspect.ts';
import { lessonOf } from './lessons.ts';
import { fightAt } from './lines.ts';
import type { PuzzleKnown } from './state.ts';
import { goalText } from './words.ts';

/** The board shows only a countdown that is running, and not how soon it comes round again. */
function countdownLines({ position }: PuzzleKnown): string[] {
  const fight = fightAt(position);
  return fight.foes.flatMap((foe) => {
    const { name, countdown } = foe.monster;
    if (!countdown || foe.health <= 0) return [];
    const { verb, rounds, damage, amount, anywhere } = countdown;
    const deed = [verb, damage ?? amount].filter(Boolean).join(' ');
    const now = countdownText(fight, foe);
    return `${name} ${deed} every ${counted(rounds, 'turn')}${anywhere ? '' : ' that it spends behind the front'}.${now ? ` It ${now}.` : ''}`;
  });
}

/** The statuses that a rule in play speaks of, since a line must be worked out before anyone has them. */
function statusLines({ position: { hero, battle } }: PuzzleKnown): string[] {
  const texts = [
    rules.get(hero.id),
    ...hero.moves.map(moves.get),
    ...battle.foes.map(({ id }) => CATALOG.monster(id)),
  ].map(({ text }) => text.toLowerCase());
  // By its stem, so that "stun" finds Stunned and "prime" finds Primed.
  const stem = (name: string): RegExp => new RegExp(`\\b${name.toLowerCase().replace(/(?:ned|ed|e)$/, '')}`);
  return statuses.all
    .filter(({ name }) => texts.some((text) => stem(name).test(text)))
    .map(({ name, text }) => `${name}: ${text}`);
}

/** All that it takes to work the line out. */
export function inspect(known: PuzzleKnown): Section[] {
  const { problem, position, origin } = known;
  const story = origin.lesson === null ? [] : lessonOf(origin.lesson).story;
  const battle = battleSections(position);
  const told = battle.flatMap(({ lines }) => lines);
  return [
    { title: 'Goal', lines: [goalText(problem.turns), ...story] },
    ...battle,
    { title: 'Countdowns', lines: countdownLines(known) },
    ...heroSections(position.hero),
    { title: 'Statuses to come', lines: statusLines(known).filter((line) => !told.includes(line)) },
    { title: 'Rules', lines: BATTLE_HELP },
  ].filter(({ lines }) => lines.length > 0);
}
