import { at } from '../../../engine/dice.ts';
import { define } from './table.ts';

/** The numbers that difficulty changes. */
export interface Terms {
  /** Extra health, in percent, for elites and the Wizard. */
  readonly championHealth: number;
  /** Extra health, in percent, for all other monsters. */
  readonly minionHealth: number;
  /** The share of maximum health, in percent, that a rest restores. */
  readonly rest: number;
  /** Fury rises by one every so many rounds. */
  readonly furyRounds: number;
  readonly might: number;
}

interface Difficulty {
  readonly name: string;
  readonly rule: string;
  readonly terms: Partial<Terms>;
}

const USUAL_TERMS: Terms = { championHealth: 0, minionHealth: 0, rest: 60, furyRounds: 5, might: 0 };

/** By level. Each adds its rule to those below it. */
export const DIFFICULTIES: readonly Difficulty[] = [
  { name: 'Wanderer', rule: 'The usual rules.', terms: {} },
  define<Difficulty>((championHealth = 30) => ({
    name: 'Champions',
    rule: `Elites and the Wizard have ${championHealth}% more health.`,
    terms: { championHealth },
  })),
  define<Difficulty>((rest = 30) => ({
    name: 'Cold Camps',
    rule: `A rest heals ${rest}% of your health, not ${USUAL_TERMS.rest}%.`,
    terms: { rest },
  })),
  define<Difficulty>((furyRounds = 4) => ({
    name: 'Short Tempers',
    rule: `Fury rises every ${furyRounds} rounds, not every ${USUAL_TERMS.furyRounds}.`,
    terms: { furyRounds },
  })),
  define<Difficulty>((minionHealth = 20) => ({
    name: 'Thick Hides',
    rule: `Ordinary monsters have ${minionHealth}% more health.`,
    terms: { minionHealth },
  })),
  define<Difficulty>((might = 1) => ({
    name: 'Sharp Steel',
    rule: `Every monster's blows are ${might} stronger.`,
    terms: { might },
  })),
];

const TERMS_BY_LEVEL: readonly Terms[] = DIFFICULTIES.map((_, level) =>
  Object.assign({}, USUAL_TERMS, ...DIFFICULTIES.slice(0, level + 1).map(({ terms }) => terms)),
);

export function termsAt(level: number): Terms {
  return at(TERMS_BY_LEVEL, level);
}
