import { Box } from 'ink';
import { type ReactElement, useMemo } from 'react';
import { useKeys } from '../hooks/use-keys.ts';
import { useScroll } from '../hooks/use-scroll.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { PANEL } from '../layout.ts';
import { type Log, latestRows } from './log-rows.ts';
import { Panel } from './panel.tsx';
import { type Span, SpanRows } from './words.tsx';

interface Props {
  readonly log: Log;
  readonly width: number;
  readonly height: number;
  /** A border takes two rows. Without one, a line down the side sets the log apart. */
  readonly framed: boolean;
}

export function CombatLog({ log: { lines, length, turnStart }, width, height, framed }: Props): ReactElement {
  const { axis } = useSurroundings().theme.glyphs;
  const [columns, room] = [width - PANEL.columns, height - (framed ? PANEL.rows : 0)];
  // Scrolled back, the last row says so.
  const scroll = useScroll({ lines, length, width: columns, height: Math.max(1, room - 1), start: 'bottom' });
  useKeys({ pageUp: () => scroll.page(-1), pageDown: () => scroll.page(1) });
  const latest = useMemo(
    () => latestRows({ lines, length, turnStart }, columns, room),
    [lines, length, turnStart, columns, room],
  );
  const newer: Span = { text: `(${scroll.below} newer: PgDn)`, tone: 'accent' };
  const rows = scroll.below > 0 ? [...scroll.rows, newer].slice(0, room).map((line) => [line]) : latest;
  if (framed) {
    return (
      <Panel width={width} height={height} title={{ text: 'Log', tone: 'muted' }}>
        <SpanRows rows={rows} />
      </Panel>
    );
  }
  return (
    <Box flexDirection="column" width={width} height={height}>
      <SpanRows rows={rows.map((row) => [{ text: ` ${axis} `, tone: 'muted' }, ...row])} />
    </Box>
  );
}
