// Joins clauses into a sentence that fits one row of the screen.
import { at } from '../engine/lists.ts';
import { sentence } from '../text/figures.ts';
import { type Clause, clauseText, YOU } from './outcomes.ts';

const WIDTH = 78;

/** The ways to say one thing, the fullest first. With none, there is nothing to say. */
export type Phrasings = readonly Clause[];

/** Names each subject once: "You deal 4 to Wolf, and it hits you", or "You deal 4, and block 9". */
function joined(lead: string, clauses: readonly Clause[]): string {
  const parts = clauses.map((clause, index) => {
    const { subject, text } = clause;
    const before = clauses[index - 1];
    if (subject === YOU && before?.subject === YOU) return text;
    return subject && subject === before?.mentions ? `it ${text}` : clauseText(clause);
  });
  const all = parts.length > 1 ? `${parts.slice(0, -1).join(', ')}, and ${parts.at(-1)}` : parts.join('');
  return sentence(lead + all);
}

export interface Sentence {
  readonly text: string;
  /** The clauses that there was room for. */
  readonly clauses: readonly Clause[];
}

/**
 * Makes a sentence that opens with `lead`. The `vital` things are fitted first, in their shortest words. Those
 * are then lengthened, and the `lesser` things are added if there is still room. `reserved` is the one of
 * the vital things that gets its room before any other.
 */
export function fitted(
  lead: string,
  vital: readonly Phrasings[],
  lesser: readonly Clause[] = [],
  reserved: Phrasings = [],
): Sentence {
  const fits = (clauses: readonly Clause[]): boolean => joined(lead, clauses).length <= WIDTH;
  const shortest = (things: readonly Phrasings[]): Clause[] => things.map((phrasings) => at(phrasings, -1));
  const things = vital.filter(({ length }) => length > 0);
  let kept = things.filter((thing) => thing === reserved);
  for (const candidate of things) {
    const longer = things.filter((thing) => thing === candidate || kept.includes(thing));
    if (kept.length === 0 || fits(shortest(longer))) kept = longer;
  }
  let clauses = shortest(kept);
  for (const [index, phrasings] of kept.entries())
    clauses = phrasings.map((clause) => clauses.with(index, clause)).find(fits) ?? clauses;
  for (const clause of lesser) if (fits([...clauses, clause])) clauses.push(clause);
  return { text: joined(lead, clauses.length > 0 ? clauses : [{ text: 'nothing comes of it' }]), clauses };
}
