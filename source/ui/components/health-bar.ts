import type { Range } from '../../engine/dice.ts';
import { cellsFor } from '../../report/charts.ts';
import { healthTone, type Theme } from '../theme.ts';
import type { Span } from './words.tsx';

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
  const figures = ` ${health}/${max}`.padStart(2 * `${max}`.length + 2);
  const cells = width - figures.length;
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
