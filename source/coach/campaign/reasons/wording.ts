/**
 * The most columns for a reason: the notice row of an 80-column screen, less its margins and the coach's
 * shortest prefix.
 */
const REASON_WIDTH = 71;

/** Joins names in the order of play: "A", "A twice", "A, then B" or "A, B, then C". */
export function inOrder(names: readonly string[]): string {
  const [first = ''] = names;
  if (names.length < 2) return first;
  if (names.every((name) => name === first))
    return `${first} ${names.length === 2 ? 'twice' : `${names.length} times`}`;
  return `${names.slice(0, -1).join(', ')}, then ${names.at(-1)}`;
}

/**
 * The first reason that fits the notice row. Reasons come best first, and later ones are never worked out.
 */
export function firstThatFits(reasons: Iterable<string>): string {
  for (const reason of reasons) if (reason.length <= REASON_WIDTH) return reason;
  return 'It comes out a little ahead of the others.';
}
