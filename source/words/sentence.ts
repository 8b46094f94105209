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
 * are then lengthened, and the `lesser` things are added if there is still room.
 */
export function fitted(lead: string, vital: readonly Phrasings[], lesser: readonly Clause[] = []): Sentence {
  const fits = (clauses: readonly Clause[]): boolean => joined(lead, clauses).length <= WIDTH;
  const kept: Phrasings[] = [];
  let clauses: Clause[] = [];
  for (const phrasings of vital.filter(({ length }) => length > 0)) {
    if (clauses.length > 0 && !fits([...clauses, at(phrasings, -1)])) continue;
    kept.push(phrasings);
    clauses.push(at(phrasings, -1));
  }
  for (const [index, phrasings] of kept.entries())
    clauses = phrasings.map((clause) => clauses.with(index, clause)).find(fits) ?? clauses;
  for (const clause of lesser) if (fits([...clauses, clause])) clauses.push(clause);
  return { text: joined(lead, clauses.length > 0 ? clauses : [{ text: 'nothing comes of it' }]), clauses };
}
