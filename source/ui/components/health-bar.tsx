import type { ReactElement } from 'react';
import type { Range } from '../../engine/dice.ts';
import { cellsFor } from '../../report/charts.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import type { Row } from '../spans/span.ts';
import { healthTone } from '../theme.ts';
import { Words } from './words.tsx';

interface Props {
  readonly health: number;
  readonly max: number;
  /** The bar's own width, without its label. */
  readonly cells: number;
  /** Health that was just lost, which is drawn after the remaining health while it drains away. */
  readonly lost?: number;
  /** The damage that this fighter would take if the selected move were played. */
  readonly threat?: Range;
  /** The text after the bar. By default it is the health and the maximum, such as "12/20". */
  readonly label?: Row;
}

/** A bar in four parts, from the left: health that is safe, that may be lost, that will be lost, and that is gone. */
export function HealthBar({ health, max, cells, lost = 0, threat, label }: Props): ReactElement {
  const { glyphs } = useAppContext().theme;
  const cellsAt = (amount: number): number => cellsFor(amount / Math.max(max, health), cells);
  const full = cellsAt(health);
  // Any loss shades at least one cell, but only a fatal loss shades the last cell.
  const after = (loss = 0): number =>
    loss <= 0 ? full : Math.min(cellsAt(health - loss), Math.max(1, full - 1));
  const [safe, unsure] = [after(threat?.max), after(threat?.min)];
  const before = Math.max(full, cellsAt(health + lost));
  return (
    <Words
      spans={[
        { text: glyphs.full.repeat(safe), tone: healthTone(health / max) },
        { text: glyphs.atRisk.repeat(unsure - safe), tone: 'bad' },
        { text: glyphs.lost.repeat(before - unsure), tone: 'bad' },
        { text: glyphs.noHealth.repeat(cells - before), tone: 'muted' },
        ...(label ?? [{ text: ` ${health}/${max}`, bold: true }]),
      ]}
    />
  );
}
