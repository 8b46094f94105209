import type { Line } from '../../engine/view.ts';
import { hanging } from './span.ts';

/** A summary of a turn: its most important lines, and the total damage dealt and taken. */
export interface Digest {
  /** A `vital` line is kept before any other. */
  readonly lines: readonly (Line & { readonly vital?: boolean })[];
  readonly sum?: string;
}

/**
 * A game's log. Only the first `length` lines are shown, and the latest turn's lines begin at `turnStart`.
 */
export interface Log {
  readonly lines: readonly Line[];
  readonly length: number;
  readonly turnStart: number;
  readonly digest?: Digest;
  /** Lines that are no part of the game's log, and follow the latest turn between fights. */
  readonly news?: readonly Line[];
}

export interface LogRows {
  readonly rows: readonly Line[];
  /** How many of the last turn's lines are out of sight. */
  readonly unseen: number;
}

/** The last of `lines`, as many as fit in `height` rows without cutting a line. */
function tail(lines: readonly Line[], width: number, height: number): Line[] {
  const kept = lines.slice(Math.max(0, lines.length - height));
  while (hanging(kept, width).length > Math.max(0, height)) kept.shift();
  return kept;
}

/** The first of `lines`, as many as fit in `height` rows without cutting a line. */
function head(lines: readonly Line[], width: number, height: number): Line[] {
  return lines.filter((_, last) => hanging(lines.slice(0, last + 1), width).length <= height);
}

export function vitalLines(digest: Digest | undefined): Line[] {
  return digest?.lines.filter(({ vital }) => vital) ?? [];
}

/**
 * The rows of the log panel: the latest turn, under as many faded earlier lines as fit. A turn that is too
 * long is shown as its digest.
 */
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
  const all = digest?.lines ?? turn;
  const vital = vitalLines(digest);
  const kept = head(vital, width, height);
  const room = height - hanging(kept, width).length;
  const sums: Line[] = digest?.sum ? [{ text: digest.sum, tone: 'heading' }] : [];
  const sum = hanging(head(sums, width, room), width);
  const others = all.filter((line) => !vital.includes(line));
  kept.push(...tail(others, width, room - sum.length));
  const shown = all.filter((line) => kept.includes(line));
  return { rows: [...hanging(shown, width), ...sum], unseen: turn.length - shown.length };
}
