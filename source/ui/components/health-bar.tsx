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
  /** Health that is draining away, drawn beyond what is left. */
  readonly lost?: number;
  /** What the selected move would take from what is left. */
  readonly threat?: Range;
  /** After the bar, in place of both figures. */
  readonly label?: Row;
}

/** Health that is safe, may be lost, will be lost, and is gone. */
export function HealthBar({ health, max, cells, lost = 0, threat, label }: Props): ReactElement {
  const { glyphs } = useAppContext().theme;
  const cellsAt = (amount: number): number => cellsFor(amount / Math.max(max, health), cells);
  const full = cellsAt(health);
  // The smallest loss shades a cell, but only a fall takes the last one.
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
