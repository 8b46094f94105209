import { isDeepStrictEqual } from 'node:util';
import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import type { View } from '../../engine/view.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { PANEL, share } from '../layout.ts';
import { sectionLines } from '../readings.ts';
import { CombatLog } from './combat-log.tsx';
import type { Log } from './log-rows.ts';
import { Panel } from './panel.tsx';
import { Rows, wrapLines } from './words.tsx';

interface Props {
  readonly view: View;
  readonly log: Log;
  readonly height: number;
}

/** Takes the rows that a screen has left: the log, and beside it on a large terminal the inspect view. */
export const LowerDeck = memo(function LowerDeck({
  view: { inspect },
  log,
  height,
}: Props): ReactElement | null {
  const { width, roomy } = useSurroundings().layout;
  if (height < 1) return null;
  const framed = roomy && height > PANEL.rows + 1;
  const aside = framed && inspect ? share(width, 2, 1) : 0;
  const lines =
    inspect && aside > 0
      ? wrapLines(sectionLines(inspect), aside - PANEL.columns).filter(({ text }) => text)
      : [];
  const room = height - PANEL.rows;
  // A section's title is not shown without any of its lines.
  const shown = lines.slice(0, lines[room - 1]?.tone === 'accent' ? room - 1 : room);
  return (
    <Box flexShrink={0}>
      <CombatLog log={log} width={width - aside} height={height} framed={framed} />
      {aside > 0 && (
        <Panel
          width={aside}
          height={height}
          title={{ text: 'Inspect', tone: 'muted' }}
          badge={lines.length > room ? [{ text: ' i shows all ', tone: 'muted' }] : []}
        >
          <Rows lines={shown} />
        </Panel>
      )}
    </Box>
  );
}, isDeepStrictEqual);
