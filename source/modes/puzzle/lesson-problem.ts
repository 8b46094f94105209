import { at } from '../../engine/lists.ts';
import { LESSON_HERO } from '../../game-setup.ts';
import { PLAIN_DIE } from '../campaign/battle/dice.ts';
import type { Fight } from '../campaign/battle/fight.ts';
import { Runes } from '../campaign/battle/runes.ts';
import { type Cast, stage } from './cast.ts';
import { FITTED, LESSON_RUNES, type Lesson, PUPIL } from './lessons.ts';
import { playLine } from './lines.ts';
import { search } from './search.ts';
import type { Problem } from './state.ts';

const SPARE_HEALTH = 9;

function staged(cast: Cast): Fight {
  const fight = stage(cast);
  fight.runes = new Runes(fight.runes.known, LESSON_RUNES);
  return fight;
}

function withFittedFoes(cast: Cast, line: readonly string[]): Cast {
  const { foes: left } = at(playLine(staged(cast), line), -1).after;
  const foes = cast.foes.map((foe, place) => {
    const survivor = left.find(({ serial }) => serial === place);
    return survivor && foe.health === FITTED ? { ...foe, health: FITTED - survivor.health } : foe;
  });
  return { ...cast, foes };
}

/**
 * Builds a lesson's position. The hero gets as much spare health as possible, up to `SPARE_HEALTH`, without
 * letting another line win.
 */
export function lessonProblem(lesson: Lesson): Problem {
  const cast = withFittedFoes(
    { ...PUPIL, hero: LESSON_HERO, dice: lesson.line.map(() => PLAIN_DIE), ...lesson.cast },
    lesson.line,
  );
  const { before, after } = at(playLine(staged(cast), lesson.line), -1);
  const turns = before.round + 1;
  const least = cast.health - after.hero.health + 1;
  const winsAt = (health: number): number =>
    search(staged({ ...cast, health }), turns, { positions: Infinity, wins: Infinity }).wins.length;
  let health = least + SPARE_HEALTH;
  while (winsAt(health) > winsAt(least)) health--;
  return { start: stage({ ...cast, health, dice: cast.dice.slice(0, turns) }).save(false), turns };
}
