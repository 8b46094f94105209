/**
 * Breaks plain text into rows of at most `width`, between words where it can. Ink can wrap too,
 * but does not say how many rows that took, and a full screen has none to spare.
 */
export function wrap(text: string, width: number): string[] {
  return text.split('\n').flatMap((line) => {
    if (line.length <= width) return [line];
    const indent = ' '.repeat(Math.min(line.length - line.trimStart().length, width - 1));
    const room = width - indent.length;
    const rows = line.trimStart().matchAll(new RegExp(`(.{1,${room}})(?: +|$)|(.{${room}})`, 'gu'));
    return [...rows].map((match) => indent + (match[1] ?? match[0]));
  });
}
