import { type Dice, pick, type Stream } from '../../../engine/dice.ts';
import { at } from '../../../engine/lists.ts';

/** The values that a rune can have. A rune is a secret number that the hero can guess in a fight. */
export const RUNES = [1, 2, 3, 4, 5] as const;
/** The names of a run's runes, in order. */
export const RUNE_NAMES = ['first', 'second', 'third'] as const;

export interface Clue {
  readonly kind: 'odd' | 'even' | 'above' | 'below' | 'exactly';
  /** The number that an `above`, `below` or `exactly` clue compares the rune with. Otherwise 0. */
  readonly bound: number;
}

type Answer = 'right' | 'higher' | 'lower';

const CLUES: readonly Clue[] = [
  { kind: 'odd', bound: 0 },
  { kind: 'even', bound: 0 },
  { kind: 'above', bound: 2 },
  { kind: 'above', bound: 3 },
  { kind: 'below', bound: 3 },
  { kind: 'below', bound: 4 },
];

function fits({ kind, bound }: Clue, rune: number): boolean {
  if (kind === 'exactly') return rune === bound;
  if (kind === 'above') return rune > bound;
  if (kind === 'below') return rune < bound;
  return rune % 2 === (kind === 'odd' ? 1 : 0);
}

/** What a player knows of the runes. A run and a fight's position both store it. */
export interface KnownRunes {
  /** For each rune, the values that the clues still allow. */
  readonly suspects: readonly (readonly number[])[];
}

export const NO_CLUES: KnownRunes = { suspects: RUNE_NAMES.map(() => RUNES) };

/** Picks out the knowledge of the runes from a run or a position. */
export function knownRunes({ suspects }: KnownRunes): KnownRunes {
  return { suspects };
}

function middle(values: readonly number[]): number {
  return at(values, values.length >> 1);
}

/** A random clue always leaves at least this many values possible, so the player makes the last step. */
const FEWEST_TOLD = 2;

/** The clues that would rule out some of these values, and still leave a choice. */
function tellingClues(values: readonly number[]): Clue[] {
  return CLUES.filter((clue) => {
    const { length } = values.filter((rune) => fits(clue, rune));
    return length >= FEWEST_TOLD && length < values.length;
  });
}

/** The fewest clues that could narrow a rune's values to the point where no more clues are given. */
function fewestClues(values: readonly number[]): number {
  const rests = tellingClues(values).map((clue) => values.filter((rune) => fits(clue, rune)));
  return rests.length === 0 ? 0 : 1 + Math.min(...rests.map(fewestClues));
}

/** The runes and what the player knows of them. Instances are immutable: learning returns a new one. */
export class Runes {
  readonly known: KnownRunes;
  /** The runes' values. They are real in a game, and stand-ins that fit the clues when looking ahead. */
  readonly secret: readonly number[];

  constructor({ suspects }: KnownRunes, secret: readonly number[] = suspects.map(middle)) {
    this.known = { suspects };
    this.secret = secret;
  }

  /** Makes runes whose values the player already knows. */
  static revealed(secret: readonly number[]): Runes {
    return new Runes({ suspects: secret.map((rune) => [rune]) });
  }

  /** The values that the `index`th rune can still have. */
  possible(index: number): readonly number[] {
    return at(this.known.suspects, index);
  }

  /** How many wrong values have yet to be ruled out, over all the runes. */
  get doubt(): number {
    return this.known.suspects.reduce((sum, values) => sum + values.length - 1, 0);
  }

  /** How many more clues the player is sure to be able to learn, whichever clues are drawn. */
  get cluesLeft(): number {
    return this.known.suspects.reduce((sum, values) => sum + fewestClues(values), 0);
  }

  /** The index of the rune with the most possible values. A tie goes to the later rune. */
  get leastKnown(): number {
    const counts = this.known.suspects.map((values) => values.length);
    return counts.lastIndexOf(Math.max(...counts));
  }

  /** A copy with the same clues, whose secret values are drawn at random to fit them. */
  imagined(dice: Dice, stream?: Stream): Runes {
    return new Runes(
      this.known,
      this.known.suspects.map((values) => pick(dice, values, stream)),
    );
  }

  /** A copy with the same clues, in which the `index`th rune's secret value is `rune`. */
  assuming(index: number, rune: number): Runes {
    return new Runes(this.known, this.secret.with(index, rune));
  }

  /** For each answer that a guess could get: runes that would give that answer, and the answer's chance. */
  cases(index: number, guess: number): { readonly runes: Runes; readonly chance: number }[] {
    const possible = this.possible(index);
    return [-1, 0, 1].flatMap((side) => {
      const values = possible.filter((rune) => Math.sign(rune - guess) === side);
      if (values.length === 0) return [];
      return [{ runes: this.assuming(index, middle(values)), chance: values.length / possible.length }];
    });
  }

  /** The answer to a guess, and what is known after it. */
  guess(index: number, guess: number): { readonly runes: Runes; readonly answer: Answer } {
    const rune = at(this.secret, index);
    if (guess === rune) return { runes: this.narrowed(index, [rune]), answer: 'right' };
    const runes = this.deduce(index, { kind: rune > guess ? 'above' : 'below', bound: guess });
    return { runes, answer: rune > guess ? 'higher' : 'lower' };
  }

  /** Draws a true clue that rules out at least one value. Returns undefined if no more clues are given. */
  drawClue(index: number, dice: Dice): Clue | undefined {
    const telling = tellingClues(this.possible(index)).filter((clue) => fits(clue, at(this.secret, index)));
    return telling.length > 0 ? pick(dice, telling, 'rewards') : undefined;
  }

  /** A clue that says whether the `index`th rune is above, below or equal to a die. Undefined if known. */
  compare(index: number, pips: number): Clue | undefined {
    const side = Math.sign(at(this.secret, index) - pips);
    const clue: Clue = { kind: at(['below', 'exactly', 'above'] as const, side + 1), bound: pips };
    return this.possible(index).every((rune) => fits(clue, rune)) ? undefined : clue;
  }

  isKnown(index: number | undefined): boolean {
    return index !== undefined && this.possible(index).length === 1;
  }

  /** A copy in which a clue about the `index`th rune has ruled out the values that do not fit. */
  deduce(index: number, clue: Clue): Runes {
    const left = this.possible(index).filter((rune) => fits(clue, rune));
    // A clue can rule out every value only in a save that was edited by hand. Ignore the clue then.
    return left.length > 0 ? this.narrowed(index, left) : this;
  }

  private narrowed(index: number, values: readonly number[]): Runes {
    return new Runes({ suspects: this.known.suspects.with(index, values) }, this.secret);
  }
}
