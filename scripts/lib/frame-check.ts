import { isLargeEnough } from '../../source/ui/layout.ts';

/** A bottom border, which may have a footer set into it, such as the coach's word on a card. */
const BOTTOM = /^╰─*(?: [^─│╰╯]+ ─*)*╯$/;

/** The footers of the screens on which a card may lie over other boxes: a board, and any open explanation. */
const MAY_HAVE_CARD = /Tab look|(?:Tab|e) close|y yes {2}n no|^ *Replay/;

/** Which way a box's side runs from each corner, and the corner that it ends in. */
const SIDES: Readonly<Record<string, readonly [step: number, end: string]>> = {
  '╭': [1, '╰'],
  '╮': [1, '╯'],
  '╰': [-1, '╭'],
  '╯': [-1, '╮'],
};

/** Whether the box whose corner is here has all its sides. Text that overflows breaks one. */
function isWholeBox(lines: readonly string[], top: number, left: number): boolean {
  const right = lines[top]?.indexOf('╮', left) ?? -1;
  const bottom = lines.findIndex((line, row) => row > top && line[left] !== '│');
  const sides = lines.slice(top + 1, bottom).every((line) => line[right] === '│');
  const border = lines[bottom]?.slice(left, right + 1) ?? '';
  return right > left && sides && border.length === right + 1 - left && BOTTOM.test(border);
}

function cornersIn(lines: readonly string[], corners: RegExp): [row: number, column: number][] {
  return lines.flatMap((line, row) =>
    [...line.matchAll(corners)].map(({ index }): [number, number] => [row, index]),
  );
}

/** Whether the box whose corner is here lies over others, each of whose sides is whole as far as it can be seen. */
function isLook(lines: readonly string[], top: number, left: number): boolean {
  if (!isWholeBox(lines, top, left)) return false;
  const right = lines[top]?.indexOf('╮', left) ?? left;
  const bottom = lines.findIndex((line, row) => row > top && line[left] === '╰');
  const hides = (row: number, column: number): boolean =>
    row >= top && row <= bottom && column >= left && column <= right;
  const ends = cornersIn(lines, /[╭╮╰╯]/g)
    .filter(([row, column]) => !hides(row, column))
    .map(([from, column]) => {
      const [step = 1, end] = SIDES[lines[from]?.[column] ?? ''] ?? [];
      let row = from + step;
      while (!hides(row, column) && lines[row]?.[column] === '│') row += step;
      if (hides(row, column)) return 'hidden';
      return lines[row]?.[column] === end ? 'whole' : 'broken';
    });
  const cutsBorder = lines.slice(top, bottom + 1).some((line) => /[╭╰][^╮╯]*$/.test(line.slice(0, left)));
  return (cutsBorder || ends.includes('hidden')) && !ends.includes('broken');
}

/** What is wrong with the boxes in a frame, if any is broken. */
export function boxFault(lines: readonly string[]): string | undefined {
  for (const [row, column] of cornersIn(lines, /╭/g))
    if (!isWholeBox(lines, row, column)) return `a broken box at row ${row}`;
  const count = (corner: string): number => lines.join('').split(corner).length;
  return count('╭') === count('╰') ? undefined : 'a box without a top';
}

/** What is wrong with a frame, if it has overflowed anywhere. */
export function frameFault(lines: readonly string[], columns: number, rows: number): string | undefined {
  if (lines.length > rows) return 'too many rows';
  if (lines.some((line) => line.length > columns)) return 'a row is too long';
  if (!isLargeEnough({ columns, rows }))
    return lines.join('').includes('Needs') ? undefined : 'no word of the size';
  if (!lines.findLast((line) => line.trim() !== '')?.endsWith(' quit'))
    return 'the keys are not the last row';
  const looking =
    lines.some((line) => MAY_HAVE_CARD.test(line)) &&
    cornersIn(lines, /╭/g).some(([row, column]) => isLook(lines, row, column));
  return looking ? undefined : boxFault(lines);
}
