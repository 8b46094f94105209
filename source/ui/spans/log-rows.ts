import type { Line } from '../../engine/view.ts';
import { hanging } from './span.ts';

/** A turn in short: the lines that matter most, and what it came to. */
export interface Digest {
  readonly lines: readonly Line[];
  readonly sum: string;
}

/** The first `length` of a game's lines. The last turn's begin at `turnStart`. */
export interface Log {
  readonly lines: readonly Line[];
  readonly length: number;
  readonly turnStart: number;
  readonly digest?: Digest;
}

export interface LogRows {
  readonly rows: readonly Line[];
  /** How many of the last turn's lines are out of sight. */
  readonly unseen: number;
}

/** As many of the last lines as fit whole. */
function tail(lines: readonly Line[], width: number, height: number): Line[] {
  const kept = lines.slice(Math.max(0, lines.length - height));
  while (hanging(kept, width).length > Math.max(0, height)) kept.shift();
  return kept;
}

/** The end of the log, an event a line: the last turn, set apart from a faded glimpse of what led to it. */
export function latestRows(
  { lines, length, turnStart, digest }: Log,
  width: number,
  height: number,
): LogRows {
  const turn = lines.slice(turnStart, length);
  const rows = hanging(turn, width);
  if (rows.length <= height) {
    const earlier = tail(
      lines.slice(Math.max(0, turnStart - height), turnStart),
      width,
      height - rows.length - 1,
    );
    const faded = hanging(earlier, width).map(({ text }): Line => ({ text, tone: 'muted' }));
    return { rows: [...faded, ...(faded.length > 0 ? [{ text: '' }] : []), ...rows], unseen: 0 };
  }
  const sum = hanging(digest ? [{ text: digest.sum, tone: 'heading' } as const] : [], width).slice(0, height);
  const shown = tail(digest?.lines ?? turn, width, height - sum.length);
  return { rows: [...hanging(shown, width), ...sum], unseen: turn.length - shown.length };
}
