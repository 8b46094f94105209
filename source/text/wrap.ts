/**
 * Breaks plain text into rows of at most `width`, between words where it can. Ink can wrap too,
 * but does not say how many rows that took, and a full screen has none to spare.
 */
export function wrap(text: string, width: number): string[] {
  const row = new RegExp(`(.{1,${width}})(?: +|$)|(.{${width}})`, 'gu');
  return text
    .split('\n')
    .flatMap((line) =>
      line.length <= width ? [line] : [...line.matchAll(row)].map((match) => match[1] ?? match[0]),
    );
}
