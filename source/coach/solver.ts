import { LOWEST } from '../engine/dice.ts';
import { AUTOMATIC, type Mode } from '../engine/mode.ts';
import { eachOutcome } from '../engine/outcomes.ts';
import type { Solvable } from './horizons.ts';

/** The chance of winning with best play, and the health expected at the end (none after a loss). */
interface Outlook {
  readonly chance: number;
  readonly health: number;
}

export interface Weighed extends Outlook {
  readonly choice: string;
}

/** Called now and then with the number of positions solved. It may throw, to stop the work. */
export type OnProgress = (positions: number) => void;

/**
 * Two values that differ by less than this are a tie. The margin covers floating-point error in their sums.
 */
export const TIE = 1e-13;
const WATCH_EVERY = 256;
/** The most positions to cache before the cache is cleared. Only an edited file can reach this many. */
const MOST_POSITIONS = 1_000_000;
const LOST: Outlook = { chance: 0, health: 0 };

export function bestOf(options: readonly Weighed[]): Weighed {
  return options.reduce((best, option) => {
    const gain = option.chance - best.chance;
    return gain > TIE || (gain >= -TIE && option.health > best.health + TIE) ? option : best;
  });
}

/** Solves one horizon of a mode exactly, by running its real `step` on every roll and secret. */
export class Solver {
  watch: OnProgress | undefined;
  private readonly mode: Mode;
  private readonly solvable: Solvable;
  private readonly solved = new Map<number, Outlook>();

  constructor(mode: Mode, solvable: Solvable) {
    this.mode = mode;
    this.solvable = solvable;
  }

  outlook(known: object): Outlook {
    const result = this.mode.result(known);
    if (result === 'lost') return LOST;
    if (result === 'won') return { chance: 1, health: Math.max(0, this.mode.standing(known).health) };
    const key = this.solvable.key(known);
    return this.solved.get(key) ?? this.solve(known, key);
  }

  weigh(known: object): Weighed[] {
    return this.mode.choices(known).map((choice) => this.follow(known, choice));
  }

  private solve(known: object, key: number): Outlook {
    const contenders = this.solvable.contenders(known, this.mode.choices(known));
    const options = contenders.map((choice) => this.follow(known, choice));
    const outlook = options.length > 0 ? bestOf(options) : this.follow(known, AUTOMATIC);
    if (this.solved.size >= MOST_POSITIONS) this.solved.clear();
    this.solved.set(key, outlook);
    if (this.solved.size % WATCH_EVERY === 0) this.watch?.(this.solved.size);
    return outlook;
  }

  private follow(known: object, choice: string): Weighed {
    const { mode } = this;
    const sum = { choice, chance: 0, health: 0 };
    const anySecret = this.solvable.turnsOnSecret(choice) ? undefined : mode.imagine(known, LOWEST);
    eachOutcome(
      (dice) => mode.step({ known, secret: anySecret ?? mode.imagine(known, dice) }, choice, dice).known,
      (next, likelihood) => {
        const { chance, health } = this.outlook(next);
        sum.chance += likelihood * chance;
        sum.health += likelihood * health;
      },
    );
    sum.chance = Math.min(1, sum.chance);
    return sum;
  }
}
