import type { ReactElement } from 'react';
import { cellsFor } from '../../report/charts.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { healthTone } from '../theme.ts';
import { Words } from './words.tsx';

interface Props {
  readonly health: number;
  readonly max: number;
  /** Health just lost, which is drawn in a shade of its own. */
  readonly lost?: number;
  readonly width: number;
}

export function HealthBar({ health, max, lost = 0, width }: Props): ReactElement {
  const { glyphs } = useSurroundings().theme;
  const figures = ` ${health}/${max}`.padStart(2 * `${max}`.length + 2);
  const cells = width - 'HP '.length - figures.length;
  const full = cellsFor(health / max, cells);
  const before = Math.max(full, cellsFor((health + lost) / max, cells));
  return (
    <Words
      spans={[
        { text: 'HP ', tone: 'muted' },
        { text: glyphs.full.repeat(full), tone: healthTone(health / max) },
        { text: glyphs.lost.repeat(before - full), tone: 'bad' },
        { text: glyphs.empty.repeat(cells - before), tone: 'muted' },
        { text: figures, bold: true },
      ]}
    />
  );
}
