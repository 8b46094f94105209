import { at } from '../../engine/lists.ts';
import type { LessonTopic } from '../../engine/view.ts';
import { PLAIN_DIE } from '../campaign/battle/dice.ts';
import type { Fight } from '../campaign/battle/fight.ts';
import { NO_CLUES, Runes } from '../campaign/battle/runes.ts';
import { monsters } from '../campaign/content/catalog.ts';
import { type Cast, stage } from './cast.ts';
import { playLine } from './lines.ts';
import { search } from './search.ts';
import type { Problem } from './state.ts';

export interface Lesson {
  readonly name: string;
  readonly teaches?: LessonTopic;
  /** The lines that the lesson's log opens with: at most three, of at most 76 columns each. */
  readonly story: readonly string[];
  /** The tip that stays on show during the lesson. It must fit in 78 columns. */
  readonly tip: string;
  /** The id of the monster that the tip is about. The tip goes when it falls. */
  readonly about?: string;
  readonly nudge: string;
  /** What the ending says was learned. */
  readonly moral: string;
  readonly cast: Pick<Cast, 'hero' | 'foes'> & Partial<Cast>;
  readonly line: readonly string[];
}

/**
 * The hero's stats in a lesson. They are not taken from a real hero, so that rebalancing a hero changes no
 * lesson.
 */
const PUPIL = { health: 99, strength: 9, weapon: 1, guard: 12, focus: 0, moves: [] } as const;

const SPARE_HEALTH = 9;
/**
 * A placeholder for a monster's health. It is replaced by exactly the damage that the lesson's line deals to
 * that monster.
 */
const FITTED = 1000;

/** The damage that breaks a monster's chant. */
function chantOf(id: string): number {
  return Math.max(...monsters.get(id).intents.map(({ breaksAt = 0 }) => breaksAt));
}

/** The Wizard's secret numbers, which are the same in every lesson. */
export const LESSON_RUNES: readonly number[] = [4, 4, 4];

export const LESSONS: readonly Lesson[] = [
  {
    name: 'The hint',
    story: [
      'You move, then the monster strikes. Its sign and its mood tell how hard.',
      'Each row shows what its move deals, and what you take after it blocks.',
    ],
    tip: 'Pick 1 or 2. Attack when the blow is light, and Defend when it is heavy.',
    nudge: 'Only one blow needs blocking. A monster that falls does not strike.',
    moral: 'Read the sign before each move: Attack into light blows, and Defend against heavy ones.',
    cast: { hero: 'paladin', maxFocus: 0, foes: [{ id: 'zombie', health: FITTED, blow: 2 }] },
    line: ['attack', 'defend', 'attack'],
  },
  {
    name: 'Focus',
    teaches: 'focus',
    story: [
      'Defend also earns 1 Focus, shown as pips under your health.',
      'Your skill spends it: Smite deals a whole strike for each Focus.',
    ],
    tip: 'Attacks alone are too slow. Defend until you have 3 Focus, then Smite.',
    nudge: 'Smite spends all your Focus at once, so it is wasted on less than three.',
    moral: 'A turn spent on Defend is not lost: its Focus pays for your skill.',
    cast: { hero: 'paladin', focus: 1, moves: ['smite'], foes: [{ id: 'goblin', health: FITTED }] },
    line: ['defend', 'defend', 'skill'],
  },
  {
    name: 'The mash',
    story: [
      'Damage left over from a kill mashes into the next monster, and on again.',
      'Move to a row with the arrows, and the board shows whom it would reach.',
    ],
    tip: 'Three monsters, two turns. Build up one blow that goes through them all.',
    nudge: 'Smite now leaves one standing. With one more Focus it would not.',
    moral: 'Overkill is never wasted. One great blow can clear a queue before it strikes back.',
    cast: {
      hero: 'paladin',
      focus: 2,
      moves: ['smite'],
      foes: [
        { id: 'zombie', health: 13 },
        { id: 'wolf', health: 10 },
        { id: 'spider', health: FITTED },
      ],
    },
    line: ['defend', 'skill'],
  },
  {
    name: 'Countdowns',
    story: [
      'Monsters behind the front count down to a shot. "now" means this turn.',
      'Vault strikes the last monster in the queue.',
    ],
    tip: 'The Cannon is about to fire. Deal with it before the one in front.',
    about: 'cannon',
    nudge: 'You cannot live through that shot. Only Vault reaches the Cannon.',
    moral: 'Watch the back of the queue: the worst threat is often not the one in front.',
    cast: {
      hero: 'jackie',
      moves: ['vault'],
      foes: [
        { id: 'wolf', health: 10, blow: 2 },
        { id: 'spider', health: 10, blow: 3 },
        { id: 'cannon', health: 10, timer: 1 },
      ],
    },
    line: ['move:vault', 'attack', 'attack'],
  },
  {
    name: 'Reordering',
    story: [
      'Only the monster in front strikes, and you can choose who that is.',
      'Shove strikes the front, and pushes it back a place.',
    ],
    tip: "A grab goes through any block. Put someone gentler in the Wraith's place.",
    about: 'wraith',
    nudge: 'Whoever is in front after your move is the one who strikes.',
    moral: 'When a blow cannot be blocked, change who throws it.',
    cast: {
      hero: 'paladin',
      moves: ['shove'],
      foes: [
        { id: 'wraith', health: 14, blow: 15 },
        { id: 'goblin', health: 6, blow: 2 },
      ],
    },
    line: ['move:shove', 'attack'],
  },
  {
    name: 'Cooldowns',
    story: [
      'Most moves cost no Focus, but rest for some turns after you use them.',
      'Reckless Blow hits hard, at a small price in health, and rests for a turn.',
    ],
    tip: 'You need Reckless Blow twice. Use it early, so that it is ready again in time.',
    nudge: 'It cannot be played on two turns in a row. Play it first and last.',
    moral: 'A move that is ready and unused is going to waste: play it early, and it comes back.',
    cast: {
      hero: 'paladin',
      moves: ['reckless-blow'],
      foes: [{ id: 'goblin', health: FITTED, blow: 4 }],
    },
    line: ['move:reckless-blow', 'attack', 'move:reckless-blow'],
  },
  {
    name: 'Quick moves',
    story: [
      'A quick move does not end your turn, so another can follow it.',
      'Feint leaves the front Exposed, and it takes more damage that turn.',
    ],
    tip: 'Enough damage in one turn breaks a chant. Keep Feint for that turn.',
    nudge: 'Attack alone cannot break the chant, and you cannot live through it.',
    moral: 'Quick moves add to a turn. Keep them for the turn that needs the most.',
    cast: {
      hero: 'paladin',
      weapon: Math.max(0, chantOf('goblin-brute') - 1 - PUPIL.strength),
      moves: ['feint'],
      foes: [{ id: 'goblin-brute', health: FITTED, blow: 4 }],
    },
    line: ['attack', 'move:feint', 'attack', 'attack'],
  },
  {
    name: "The Wizard's number",
    story: [
      'His ward halves all damage until you guess his rune, which is 2 or 4.',
      'A guess costs 1 Focus, and a wrong one hurts. His minions hold clues.',
    ],
    tip: 'Fell the Familiar for a clue, guess the rune, and then strike.',
    nudge: 'After the clue, his rune stands under his name. A guess does not end your turn.',
    moral: 'Gather clues before you guess. With his ward down, the Wizard is only a monster.',
    cast: {
      hero: 'paladin',
      focus: 1,
      runes: new Runes(NO_CLUES).deduce(2, { kind: 'even', bound: 0 }).known,

      foes: [
        { id: 'familiar', health: 10 },
        { id: 'wizard-undying', health: FITTED, blow: 4 },
      ],
    },
    line: ['attack', 'guess:4', 'attack', 'attack'],
  },
  {
    name: 'The dice',
    teaches: 'dice',
    story: [
      "The first die is the size of this turn's strike. A 6 is about twice a 1.",
      'Sweep takes no notice of the die, and Smite counts it for each Focus.',
    ],
    tip: 'Look at the dice to come. Spend the 1 on Sweep, and keep Smite for the 6.',
    nudge: 'Smite is ready now, but on a 1 it is wasted.',
    moral: 'Spend low dice on moves that do not need them, and save your best move for a high one.',
    cast: {
      hero: 'paladin',
      focus: 2,
      dice: [1, 6],
      moves: ['smite', 'sweep'],
      foes: [{ id: 'goblin', health: FITTED, blow: 4 }],
    },
    line: ['move:sweep', 'skill'],
  },
];

/** Lessons are counted from 1. */
export function lessonOf(number: number): Lesson {
  return at(LESSONS, number - 1);
}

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
    { ...PUPIL, dice: lesson.line.map(() => PLAIN_DIE), ...lesson.cast },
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
