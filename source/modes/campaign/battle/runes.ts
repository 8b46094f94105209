import { type Dice, pick, type Stream } from '../../../engine/dice.ts';
import { at } from '../../../engine/lists.ts';

/** What a secret number can be. */
export const RUNES = [1, 2, 3, 4, 5] as const;
/** A run has a secret number for each of these. */
export const RUNE_NAMES = ['first', 'second', 'third'] as const;

export interface Clue {
  readonly kind: 'odd' | 'even' | 'above' | 'below' | 'exactly';
  /** The number that the rune is measured against, and otherwise 0. */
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

/** The runes' own part of a run or a position. */
export function knownRunes({ suspects }: KnownRunes): KnownRunes {
  return { suspects };
}

function middle(values: readonly number[]): number {
  return at(values, values.length >> 1);
}

/** A clue that is told never leaves fewer values than this, so the last step is always the player's to work out. */
const FEWEST_TOLD = 2;

/** The clues that would rule out some of these values, and still leave a choice. */
function tellingClues(values: readonly number[]): Clue[] {
  return CLUES.filter((clue) => {
    const { length } = values.filter((rune) => fits(clue, rune));
    return length >= FEWEST_TOLD && length < values.length;
  });
}

/** The fewest clues after which no more can be told about one rune. */
function fewestClues(values: readonly number[]): number {
  const rests = tellingClues(values).map((clue) => values.filter((rune) => fits(clue, rune)));
  return rests.length === 0 ? 0 : 1 + Math.min(...rests.map(fewestClues));
}

/** The secret numbers, and all reasoning about them. It never changes: to learn something makes a new one. */
export class Runes {
  readonly known: KnownRunes;
  /** The real ones in a game. In thinking ahead, some that fit what is known. */
  readonly secret: readonly number[];

  constructor({ suspects }: KnownRunes, secret: readonly number[] = suspects.map(middle)) {
    this.known = { suspects };
    this.secret = secret;
  }

  /** Runes that hold no secret any more. */
  static revealed(secret: readonly number[]): Runes {
    return new Runes({ suspects: secret.map((rune) => [rune]) });
  }

  /** What the `index`th rune can still be. */
  possible(index: number): readonly number[] {
    return at(this.known.suspects, index);
  }

  /** How many wrong values have yet to be ruled out, over all the runes. */
  get doubt(): number {
    return this.known.suspects.reduce((sum, values) => sum + values.length - 1, 0);
  }

  /** How many more clues there are to learn, however the runes and the clues fall. */
  get cluesLeft(): number {
    return this.known.suspects.reduce((sum, values) => sum + fewestClues(values), 0);
  }

  /** The index of the rune of which least is known, the latest first. */
  get leastKnown(): number {
    const counts = this.known.suspects.map((values) => values.length);
    return counts.lastIndexOf(Math.max(...counts));
  }

  /** The same knowledge, with a secret that is drawn to fit it. */
  imagined(dice: Dice, stream?: Stream): Runes {
    return new Runes(
      this.known,
      this.known.suspects.map((values) => pick(dice, values, stream)),
    );
  }

  /** The same knowledge, as if the `index`th rune were `rune`. */
  assuming(index: number, rune: number): Runes {
    return new Runes(this.known, this.secret.with(index, rune));
  }

  /** A secret for each answer that a guess could get, with that answer's chance. */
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

  /** A true clue that rules out at least one value, unless as much has been told as ever is. */
  drawClue(index: number, dice: Dice): Clue | undefined {
    const telling = tellingClues(this.possible(index)).filter((clue) => fits(clue, at(this.secret, index)));
    return telling.length > 0 ? pick(dice, telling, 'rewards') : undefined;
  }

  /** Whether the `index`th rune is above a die, below it or the same, unless that is known already. */
  compare(index: number, pips: number): Clue | undefined {
    const side = Math.sign(at(this.secret, index) - pips);
    const clue: Clue = { kind: at(['below', 'exactly', 'above'] as const, side + 1), bound: pips };
    return this.possible(index).every((rune) => fits(clue, rune)) ? undefined : clue;
  }

  isKnown(index: number | undefined): boolean {
    return index !== undefined && this.possible(index).length === 1;
  }

  /** What is known once a clue about the `index`th rune is. */
  deduce(index: number, clue: Clue): Runes {
    const left = this.possible(index).filter((rune) => fits(clue, rune));
    // Only a doctored save can have ruled out the true rune.
    return left.length > 0 ? this.narrowed(index, left) : this;
  }

  private narrowed(index: number, values: readonly number[]): Runes {
    return new Runes({ suspects: this.known.suspects.with(index, values) }, this.secret);
  }
}
