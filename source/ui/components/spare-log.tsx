import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Line } from '../../engine/view.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import type { Log } from '../spans/log-rows.ts';
import { hanging } from '../spans/span.ts';
import { CombatLog } from './combat-log.tsx';

/** The most rows that the log takes between fights, where it shows only the last turn's lines. */
export const MOST_LOG_ROWS = 5;
export const MARGINS = 2;

/** Fills the rows that a screen has left over, and shows the last turn's log at the bottom of them. */
export function SpareLog({
  log,
  height,
  least = 0,
}: {
  readonly log: Log;
  readonly height: number;
  /** The rows that the log takes if they are there, even without a blank row above it. */
  readonly least?: number;
}): ReactElement | null {
  const { width } = useAppContext().layout;
  if (height < 1) return null;
  // Where there is room, a blank row separates the log from what is above it.
  const rows = Math.max(Math.min(least, height), Math.min(MOST_LOG_ROWS, height > 2 ? height - 1 : height));
  const lines = log.lines
    .slice(log.turnStart, log.length)
    .map((line): Line => ({ ...line, tone: 'muted' }))
    .concat(log.news ?? []);
  return (
    <Box height={height} flexShrink={0} alignItems="flex-end">
      <CombatLog
        bare
        log={{ lines, length: lines.length, turnStart: 0 }}
        width={width}
        height={Math.max(1, Math.min(rows, hanging(lines, width - MARGINS).length))}
      />
    </Box>
  );
}
