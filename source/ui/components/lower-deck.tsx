import { dequal } from 'dequal';
import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import type { View } from '../../engine/view.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { PANEL } from '../layout.ts';
import { CombatLog } from './combat-log.tsx';
import { inspectRows } from './inspect-rows.ts';
import type { Log } from './log-rows.ts';
import { Panel } from './panel.tsx';
import { Rows } from './words.tsx';

interface Props {
  readonly view: View;
  readonly log: Log;
  readonly height: number;
  /** The screen gives the rules of those on it, so the inspect view leaves them out. */
  readonly rulesShown?: boolean;
}

/** Beside the inspect view, which takes the rest: rules are longer than the log's lines. */
const LOG_WIDTH = 64;

function rulesOn(view: View): string[] {
  if (view.screen === 'battle') return [view.hero, ...view.foes].flatMap(({ rule }) => rule ?? []);
  return view.screen === 'map' && view.goal ? [view.goal.text] : [];
}

function latestLines({ lines, length }: Log, count: number): string[] {
  return lines.slice(Math.max(0, length - count), length).map(({ text }) => text);
}

/** Takes the rows that a screen has left: the log, and beside it on a large terminal the inspect view. */
export const LowerDeck = memo(function LowerDeck({
  view,
  log,
  height,
  rulesShown,
}: Props): ReactElement | null {
  const { width, roomy } = useSurroundings().layout;
  if (height < 1) return null;
  const framed = roomy && height > PANEL.rows + 1;
  const aside = width - Math.min(LOG_WIDTH, Math.floor(width / 2));
  const { rows, complete } = inspectRows(
    (framed && view.inspect) || [],
    [...(rulesShown ? rulesOn(view) : []), ...latestLines(log, Math.floor((height - PANEL.rows) / 2))],
    aside - PANEL.columns,
    height - PANEL.rows,
  );
  return (
    <Box flexShrink={0}>
      <CombatLog log={log} width={rows.length > 0 ? width - aside : width} height={height} framed={framed} />
      {rows.length > 0 && (
        <Panel
          width={aside}
          height={height}
          title={{ text: 'Inspect', tone: 'muted' }}
          badge={complete ? [] : [{ text: ' i shows all ', tone: 'muted' }]}
        >
          <Rows lines={rows} />
        </Panel>
      )}
    </Box>
  );
}, dequal);
