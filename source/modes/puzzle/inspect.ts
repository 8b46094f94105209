import type { Chapter, Entry } from '../../engine/view.ts';
import { countdownRuleText } from '../../words/countdowns.ts';
import type { Fight } from '../campaign/battle/fight.ts';
import type { Rule } from '../campaign/battle/records.ts';
import { CATALOG, moves, rules, statuses } from '../campaign/content/catalog.ts';
import { heroChapters, withoutEmpty } from '../campaign/views/inspect.ts';
import {
  battleChapters,
  diceChapter,
  foeChapters,
  statusesInPlay,
} from '../campaign/views/inspect-battle.ts';
import { battleHelp } from '../campaign/words/help.ts';
import { moveEntry, proseEntries, ruleEntry } from '../campaign/words/records.ts';
import { lessonOf } from './lessons.ts';
import { fightAt } from './lines.ts';
import type { PuzzleKnown } from './state.ts';
import { isTaught } from './taught.ts';
import { goalText } from './words.ts';

/** Entries that say how often each monster's countdown repeats, which the board does not show. */
function countdownEntries({ foes }: Fight): Entry[] {
  return foes.flatMap(({ monster: { name, countdown } }) => {
    if (!countdown) return [];
    const rule = countdownRuleText({ ...countdown, amount: countdown.damage ?? countdown.amount });
    return [{ name, lines: [`${name} ${rule}, again and again.`] }];
  });
}

/**
 * The statuses that the rules in play mention. The player needs them to plan, before any fighter has them.
 */
function statusesToCome({ position: { hero, battle } }: PuzzleKnown): Rule[] {
  const records = [...hero.moves.map(moves.get), ...battle.foes.map(({ id }) => CATALOG.monster(id))];
  const texts = records.map(({ text }) => text).join(' ');
  // A status's name is also matched by its stem, so that "stun" finds Stunned and "Prime" finds Primed.
  const isSpokenOf = (name: string): boolean =>
    rules.get(hero.id).text.includes(name) ||
    new RegExp(`\\b(?:${name}|${name.replace(/(?:ned|d)$/, '')})\\b`, 'i').test(texts);
  return statuses.all.filter(({ name }) => isSpokenOf(name));
}

/** A lesson shows the monsters without their own rules, because its story has all the rules that it needs. */
function lessonChapters({ position, origin }: PuzzleKnown): Chapter[] {
  const fight = fightAt(position);
  const swap = position.battle.canSwap ? [CATALOG.swap] : [];
  return [
    ...foeChapters(fight, false),
    ...(isTaught('dice', origin.lesson) ? [diceChapter(fight)] : []),
    {
      title: 'Moves',
      topic: 'moves',
      entries: [...position.hero.moves.map(moves.get), ...swap].map(moveEntry),
    },
  ];
}

function puzzleChapters(known: PuzzleKnown): Chapter[] {
  const { position } = known;
  const fight = fightAt(position);
  const inPlay = statusesInPlay(fight);
  const toCome = statusesToCome(known).filter((status) => !inPlay.includes(status));
  return [
    ...battleChapters(position),
    { title: 'Countdowns', entries: countdownEntries(fight) },
    ...heroChapters(position.hero, position.battle.canSwap),
    { title: 'Statuses to come', entries: toCome.map(ruleEntry) },
    // A touch screen shows this page too, so its rules name no keys.
    { title: 'Rules', entries: proseEntries(battleHelp(true)) },
  ];
}

/** The chapters of a puzzle's Inspect page, which hold all that a player needs to find the winning line. */
export function inspect(known: PuzzleKnown): Chapter[] {
  const { lesson } = known.origin;
  const story = lesson === null ? [] : [...lessonOf(lesson).story, lessonOf(lesson).teaching];
  return withoutEmpty([
    { title: 'Goal', entries: proseEntries([goalText(known.problem.turns), ...story]) },
    ...(lesson === null ? puzzleChapters(known) : lessonChapters(known)),
  ]);
}
