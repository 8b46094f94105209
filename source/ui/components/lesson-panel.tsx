import { Box } from 'ink';
import type { ComponentProps, ReactElement } from 'react';
import type { Line, Teaching } from '../../engine/view.ts';
import { PANEL } from '../layout.ts';
import { wrapLines } from '../spans/span.ts';
import { CombatLog } from './combat-log.tsx';
import { Panel } from './panel.tsx';
import { Rows } from './words.tsx';

interface Props extends ComponentProps<typeof CombatLog> {
  readonly teaching: Teaching | undefined;
}

/** A lesson's goal and teaching as rows, for a space that is too short for a panel. */
export function teachingRows({ goal, text }: Teaching, width: number): Line[] {
  return wrapLines([{ text: goal, tone: 'warn' }, text], width - 2);
}

/** The fewest rows in which the log is worth showing, under a lesson's panel or above the rest of a forecast. */
export const LEAST_LOG_ROWS = 2;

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
        <Rows lines={teachingRows(teaching, width).slice(0, height)} />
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
