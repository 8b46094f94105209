import { Box } from 'ink';
import type { ReactElement } from 'react';
import { useAppContext } from '../hooks/use-app-context.ts';
import type { Log } from '../spans/log-rows.ts';
import { CombatLog } from './combat-log.tsx';

/** Between fights, the log tells only how the player came here. */
export const MOST_LOG_ROWS = 5;

/** Takes the rows that a screen has left over, and shows the end of the log in the last few. */
export function SpareLog({
  log,
  height,
}: {
  readonly log: Log;
  readonly height: number;
}): ReactElement | null {
  const { width } = useAppContext().layout;
  if (height < 1) return null;
  // With rows to spare, a blank one sets it apart.
  const rows = Math.min(MOST_LOG_ROWS, height > 2 ? height - 1 : height);
  const lines = log.lines
    .slice(log.turnStart, log.length)
    .map(({ text }) => ({ text, tone: 'muted' }) as const);
  return (
    <Box height={height} flexShrink={0} alignItems="flex-end">
      <CombatLog
        bare
        log={{ lines, length: lines.length, turnStart: 0 }}
        width={width}
        height={Math.max(1, Math.min(rows, lines.length))}
      />
    </Box>
  );
}
