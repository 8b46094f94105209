import { at } from '../../engine/lists.ts';
import type { LessonTopic } from '../../engine/view.ts';
import { NO_CLUES, Runes } from '../campaign/battle/runes.ts';
import /* defer */ * as catalog from '../campaign/content/catalog.ts';
import type { Cast } from './cast.ts';

export interface Lesson {
  readonly name: string;
  /** What the list of lessons says of this one. */
  readonly summary: string;
  readonly teaches?: LessonTopic;
  /** The lines that the lesson's log opens with: at most three, of at most 76 columns each. */
  readonly story: readonly string[];
  /** The text that stays in sight throughout. A small screen shows no story, so this must be enough to solve the lesson. */
  readonly teaching: string;
  /** The first hint. With its label, it must fit in 78 columns. */
  readonly nudge: string;
  /** What the ending says was learned. */
  readonly moral: string;
  readonly cast: Pick<Cast, 'foes'> & Partial<Omit<Cast, 'hero'>>;
  readonly line: readonly string[];
}

/**
 * The hero's stats in a lesson. They are not taken from a real hero, so that rebalancing a hero changes no
 * lesson.
 */
export const PUPIL = { health: 99, strength: 9, weapon: 1, guard: 12, focus: 0, moves: [] } as const;

/**
 * A placeholder for a monster's health. It is replaced by exactly the damage that the lesson's line deals to
 * that monster.
 */
export const FITTED = 1000;

/** The damage that breaks a monster's chant. */
function chantOf(id: string): number {
  return Math.max(...catalog.monsters.get(id).intents.map(({ breaksAt = 0 }) => breaksAt));
}

/** The Wizard's secret numbers, which are the same in every lesson. */
export const LESSON_RUNES: readonly number[] = [4, 4, 4];

export const LESSONS: readonly Lesson[] = [
  {
    name: 'The hint',
    summary: 'Attack against a light blow, and Defend against a heavy one',
    story: [
      'Each turn you choose a move, and then the monster in front strikes you.',
      'The sign above the monster is its hint. It says how hard the blow will be.',
    ],
    teaching:
      "The monster's sign shows its next blow. Attack blocks 2 of it. Choose Defend if the blow is heavy.",
    nudge: 'Defend only against the heavy blow. A dead monster cannot strike.',
    moral:
      "Read the monster's sign before you move. Attack blocks 2, which is enough for a light blow. Defend against a heavy blow.",
    cast: { maxFocus: 0, foes: [{ id: 'zombie', health: FITTED, blow: 2 }] },
    line: ['attack', 'defend', 'attack'],
  },
  {
    name: 'Focus',
    summary: 'Defend earns the Focus that pays for Smite',
    teaches: 'focus',
    story: [
      'Focus pays for your strongest moves. Each Defend earns you 1 Focus.',
      'Smite spends all your Focus, and deals a full strike for each point.',
    ],
    teaching:
      'Each Defend earns 1 Focus. Smite hits harder for each Focus that you have. Gather 3 Focus, then choose Smite.',
    nudge: 'Smite spends all your Focus at once, so wait until you have 3.',
    moral: 'A turn of Defend is not wasted, because the Focus that it earns pays for a stronger move.',
    cast: { focus: 1, moves: ['smite'], foes: [{ id: 'goblin', health: FITTED }] },
    line: ['defend', 'defend', 'skill'],
  },
  {
    name: 'The mash',
    summary: 'Damage left over from a kill hits the next monster',
    story: [
      'The monsters wait in a queue, and you fight the one in front.',
      'Select a move, and the board shows which monsters it would reach.',
    ],
    teaching:
      'Damage left over from a kill hits the next monster. This is a mash. Build up one Smite that kills all three.',
    nudge: 'Smite would leave one monster alive now. Earn 1 more Focus first.',
    moral: 'Damage left over from a kill is never wasted. One great blow can mash through a whole queue.',
    cast: {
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
    name: 'Countdowns and Swap',
    summary: 'Stop a shot from the back of the queue',
    story: [
      'A monster behind the front counts down to an action, such as a shot.',
      'Swap costs 1 Focus. It makes the first two monsters change places.',
      'Swap is a quick move, which means that it does not end your turn.',
    ],
    teaching:
      'The Archer shoots from the back when its countdown ends. Swap it to the front to stop that. Then Attack.',
    nudge: "The Archer's shot would kill you. Choose Swap before you Attack.",
    moral:
      'Watch the countdowns behind the front. Every hero can Swap for 1 Focus, and still make a move in the same turn.',
    cast: {
      focus: 1,
      canSwap: true,
      foes: [
        { id: 'zombie', health: 6, blow: 2 },
        { id: 'bone-archer', health: 14, timer: 1 },
      ],
    },
    line: ['swap', 'attack', 'attack'],
  },
  {
    name: 'Reordering',
    summary: 'Choose which monster strikes you',
    story: [
      'The Wraith is about to grab you, and a grab goes through any block.',
      'Shove strikes the front monster, and pushes it back one place.',
    ],
    teaching: "You cannot block the Wraith's grab. Only the front monster strikes, so Shove the Wraith back.",
    nudge: 'The monster that is in front after your move is the one that strikes.',
    moral: 'When you cannot block a blow, put a weaker monster in front.',
    cast: {
      moves: ['shove'],
      foes: [
        { id: 'wraith', health: 14, blow: 15 },
        { id: 'goblin', health: 8, blow: 2 },
      ],
    },
    line: ['move:shove', 'attack'],
  },
  {
    name: 'Cooldowns',
    summary: 'Use a strong move early, so that you can use it again',
    story: [
      'Most moves cost no Focus, but have a cooldown: a wait before the next use.',
      'Reckless Blow hits hard, but costs you a little health.',
    ],
    teaching: 'After you use Reckless Blow, it has a cooldown of 1 turn. You need it twice, so use it early.',
    nudge: 'Use Reckless Blow on the first turn, and again on the last.',
    moral: 'Use a strong move early, so that its cooldown ends in time to use it again.',
    cast: {
      moves: ['reckless-blow'],
      foes: [{ id: 'goblin', health: FITTED, blow: 4 }],
    },
    line: ['move:reckless-blow', 'attack', 'move:reckless-blow'],
  },
  {
    name: 'Quick moves',
    summary: 'Add a quick move to a turn, and stop a chant',
    story: [
      'A chant is a heavy blow that is cancelled by enough damage in one turn.',
      'Feint makes the front monster Exposed, so it takes more damage that turn.',
    ],
    teaching:
      'Enough damage in one turn stops a chant. When the Brute chants, use Feint, a quick move, then Attack.',
    nudge: 'Attack alone cannot stop the chant. Keep Feint for that turn.',
    moral: 'A quick move does not end your turn. Keep it for the turn in which you need the most damage.',
    // A getter, so that the title can name the lessons without loading the monsters.
    get cast(): Lesson['cast'] {
      return {
        weapon: Math.max(0, chantOf('goblin-brute') - 1 - PUPIL.strength),
        moves: ['feint'],
        foes: [{ id: 'goblin-brute', health: FITTED, blow: 4 }],
      };
    },
    line: ['attack', 'move:feint', 'attack', 'attack'],
  },
  {
    name: "The Wizard's number",
    summary: 'Find a clue, and guess the rune',
    story: [
      "The Wizard's ward halves all damage until you guess his rune: 2 or 4.",
      'A guess costs 1 Focus, and a wrong guess hurts you.',
    ],
    teaching:
      'The Wizard takes half damage until you guess his rune, a secret number. Kill the Familiar for a clue.',
    nudge: 'Kill the Familiar, guess the rune that is left, and then Attack.',
    moral:
      "Gather clues before you guess. A right guess breaks the Wizard's ward, and does not end your turn.",
    cast: {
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
    summary: 'Keep your best move for a high die',
    teaches: 'dice',
    story: [
      'Each turn uses your first die. The higher it is, the harder you hit.',
      'Sweep deals the same damage on any die.',
    ],
    teaching:
      'Each turn uses your first die. A high die makes Smite hit harder. Sweep ignores the die, so use it on the 1.',
    nudge: 'Smite is weak on a 1. Keep it for the 6.',
    moral: 'Spend a low die on a move that ignores it, and keep your best move for a high die.',
    cast: {
      focus: 2,
      // With room for a third Focus, Defend would win as well as Sweep.
      maxFocus: 2,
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
