import { fromCells, toCells } from '../cells.ts';

/** Screens wrap their own prose, to know its height. Whatever is still too long is cut short. */
export default function wrapText(text: string, maxWidth: number): string {
  const width = Math.floor(maxWidth);
  const cells = toCells(text);
  if (cells.glyphs.length <= width) return text;
  if (width < 1) return '';
  return fromCells({ ...cells, glyphs: cells.glyphs.with(width - 1, '…') }, 0, width);
}
