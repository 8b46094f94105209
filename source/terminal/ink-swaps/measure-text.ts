import stringWidth from './string-width.ts';

export default function measureText(text: string): { width: number; height: number } {
  const lines = text === '' ? [] : text.split('\n');
  return { width: Math.max(0, ...lines.map(stringWidth)), height: lines.length };
}
