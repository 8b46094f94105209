import type { Range } from '../../engine/dice.ts';
import { cellsFor } from '../../report/charts.ts';
import { healthTone, type Theme } from '../theme.ts';
import type { Span } from './words.tsx';

const LEAST_CELLS = 3;

interface Health {
  readonly health: number;
  readonly max: number;
  /** Health that is draining away, drawn beyond what is left. */
  readonly lost?: number;
  /** What the selected move would take from what is left. */
  readonly threat?: Range;
}

/** A bar and its figures: health that is safe, may be lost, will be lost, and is gone. */
export function healthBar(
  { health, max, lost = 0, threat }: Health,
  width: number,
  { glyphs }: Theme,
): Span[] {
  const digits = `${max}`.length;
  const whole = ` ${health}/${max}`.padStart(2 * digits + 2);
  // Long figures give up the maximum, which the bar shows anyway.
  const figures = width - whole.length >= LEAST_CELLS ? whole : ` ${health}`.padStart(digits + 1);
  const cells = Math.max(1, width - figures.length);
  const cellsAt = (amount: number): number => cellsFor(amount / Math.max(max, health), cells);
  const full = cellsAt(health);
  // The smallest loss shades a cell, but only a fall takes the last one.
  const after = (loss = 0): number =>
    loss <= 0 ? full : Math.min(cellsAt(health - loss), Math.max(1, full - 1));
  const [safe, unsure] = [after(threat?.max), after(threat?.min)];
  const before = Math.max(full, cellsAt(health + lost));
  return [
    { text: glyphs.full.repeat(safe), tone: healthTone(health / max) },
    { text: glyphs.atRisk.repeat(unsure - safe), tone: 'bad' },
    { text: glyphs.lost.repeat(before - unsure), tone: 'bad' },
    { text: glyphs.noHealth.repeat(cells - before), tone: 'muted' },
    { text: figures, bold: true },
  ];
}
