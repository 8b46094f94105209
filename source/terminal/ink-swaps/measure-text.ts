import { toCells } from '../cells.ts';
import { remembering } from '../remembering.ts';

export default remembering((text): { width: number; height: number } => {
  const lines = text === '' ? [] : text.split('\n');
  return { width: Math.max(0, ...lines.map((line) => toCells(line).glyphs.length)), height: lines.length };
});
