import { Box } from 'ink';
import type { ComponentProps, ReactElement } from 'react';
import type { Teaching } from '../../engine/view.ts';
import { PANEL } from '../layout.ts';
import { wrapLines } from '../spans/span.ts';
import { CombatLog } from './combat-log.tsx';
import { Panel } from './panel.tsx';
import { Rows } from './words.tsx';

interface Props extends ComponentProps<typeof CombatLog> {
  readonly teaching: Teaching | undefined;
}

/** A lesson has at most this many moves. On a narrow screen, the rows that they leave go to the teaching. */
export const LESSON_MOVE_ROWS = 4;

/** The log is drawn under a lesson's panel only if it gets this many rows. */
const LEAST_LOG_ROWS = 2;

/** The log's place on the board. In a lesson, the goal and the teaching come first, and the log gets the rows that are left. */
export function LessonOrLog({ teaching, ...log }: Props): ReactElement {
  if (!teaching) return <CombatLog {...log} />;
  const { width, height } = log;
  const goal = { text: teaching.goal, tone: 'warn' } as const;
  const rows = wrapLines([teaching.text], width - PANEL.columns);
  const spare = height - PANEL.rows - rows.length;
  if (spare < 0)
    return (
      <Box flexDirection="column" width={width} height={height} paddingX={1} flexShrink={0}>
        <Rows lines={wrapLines([goal, teaching.text], width - 2).slice(0, height)} />
      </Box>
    );
  const logRows = spare >= LEAST_LOG_ROWS ? spare : 0;
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      <Panel width={width} height={height - logRows} title={goal} selected>
        <Rows lines={rows} />
      </Panel>
      {logRows > 0 && <CombatLog {...log} height={logRows} bare />}
    </Box>
  );
}
