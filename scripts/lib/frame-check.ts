import { isLargeEnough } from '../../source/ui/layout.ts';

/** A bottom border, which may have a footer set into it, such as the coach's word on a card. */
const BOTTOM = /^╰─*(?: [^─│╰╯]+ ─*)*╯$/;

/** A corner set into another box's border: Tab's look lies over the panels, and hides parts of them. */
const LOOK = /[╮╯][─╮╯]|[─╭╰][╭╰]/;

/** Whether the box whose corner is here has all its sides. Text that overflows breaks one. */
function isWholeBox(lines: readonly string[], top: number, left: number): boolean {
  const right = lines[top]?.indexOf('╮', left) ?? -1;
  const bottom = lines.findIndex((line, row) => row > top && line[left] !== '│');
  const sides = lines.slice(top + 1, bottom).every((line) => line[right] === '│');
  const border = lines[bottom]?.slice(left, right + 1) ?? '';
  return right > left && sides && border.length === right + 1 - left && BOTTOM.test(border);
}

/** What is wrong with a frame, if it has overflowed anywhere. */
export function frameFault(lines: readonly string[], columns: number, rows: number): string | undefined {
  if (lines.length > rows) return 'too many rows';
  if (lines.some((line) => line.length > columns)) return 'a row is too long';
  if (!isLargeEnough({ columns, rows }))
    return lines.join('').includes('Needs') ? undefined : 'no word of the size';
  if (!lines.findLast((line) => line.trim() !== '')?.endsWith(' quit'))
    return 'the keys are not the last row';
  if (lines.some((line) => LOOK.test(line))) return undefined;
  for (const [row, line] of lines.entries()) {
    for (const { index } of line.matchAll(/╭/g))
      if (!isWholeBox(lines, row, index)) return `a broken box at row ${row}`;
  }
  const count = (corner: string): number => lines.join('').split(corner).length;
  return count('╭') === count('╰') ? undefined : 'a box without a top';
}
