import { entriesIn, type Line, type Section } from '../../engine/view.ts';
import { wrap } from '../../text/wrap.ts';

const INDENT = '  ';

/** A line's later rows are indented, so that the eye finds where the next begins. */
function hanging(text: string, width: number): Line[] {
  if (text.length <= width) return [{ text }];
  return wrap(text, width - INDENT.length).map((row, index) => ({ text: index > 0 ? INDENT + row : row }));
}

/** As many whole entries of the inspect view as a panel holds, without those that are `said` elsewhere. */
export function inspectRows(
  sections: readonly Section[],
  said: readonly string[],
  width: number,
  height: number,
): { readonly rows: readonly Line[]; readonly complete: boolean } {
  const rows: Line[] = [];
  const isSaid = (line: string): boolean =>
    said.some((other) => line.endsWith(other) || other.endsWith(line));
  for (const { title, lines } of sections) {
    const unsaid = lines.filter((line) => line !== '' && !isSaid(line));
    for (const [index, entry] of entriesIn(unsaid).entries()) {
      // A title is not shown without any of its lines.
      const heading: Line[] = index === 0 ? [{ text: title, tone: 'accent' }] : [];
      const next = [...heading, ...entry.flatMap((line) => hanging(line, width))];
      if (rows.length + next.length > height) return { rows, complete: false };
      rows.push(...next);
    }
  }
  return { rows, complete: true };
}
