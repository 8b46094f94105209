import { dequal } from 'dequal';
import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import type { Line } from '../../engine/view.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { useScroll } from '../hooks/use-scroll.ts';
import { PANEL } from '../layout.ts';
import { type Log, latestRows, vitalLines } from '../spans/log-rows.ts';
import { type Row, widthOf, wrapLines } from '../spans/span.ts';
import { MouseArea } from './mouse-area.tsx';
import { Panel } from './panel.tsx';
import { Pinned } from './pinned.tsx';
import { Rows, Words } from './words.tsx';

interface Props {
  readonly log: Log;
  readonly width: number;
  readonly height: number;
  /** A tip that stays at the foot of the log while the lines scroll. */
  readonly tip?: string;
  /** Whatever of the selected move's rule and forecast has no room under the panels. The note takes the tip's place. */
  readonly note?: readonly Line[];
  /** True if the selected move has side effects that only the inspect page has room for. */
  readonly hasMoreEffects?: boolean;
  /** True to draw the log with no border, for a screen that has only a few rows to spare. */
  readonly bare?: boolean;
}

/**
 * The game's log, with the latest line at the bottom. PgUp, PgDn and the wheel scroll it. When some lines do
 * not fit, a click opens the full log.
 */
export const CombatLog = memo(function CombatLog({
  log,
  width,
  height,
  tip,
  note = [],
  hasMoreEffects,
  bare,
}: Props): ReactElement {
  const { theme, layout, terminal } = useAppContext();
  const { up } = theme.glyphs;
  const columns = width - (bare ? 2 : PANEL.columns);
  const inner = height - (bare ? 0 : PANEL.rows);
  // A tip gives way to an exchange of blows that has something vital to tell. A fight's opening keeps its tip.
  const isMomentous = log.digest?.sum !== undefined && vitalLines(log.digest).length > 0;
  const showsTip = tip && note.length === 0 && !isMomentous;
  const foot: readonly Line[] = showsTip ? [{ text: tip, tone: 'warn' }] : note;
  const wrapped = wrapLines(foot, columns);
  const advice = wrapped.length <= inner ? wrapped : [];
  const moreEffects = hasMoreEffects && (
    <MouseArea
      marginTop={1 - layout.targetRows}
      paddingTop={layout.targetRows - 1}
      onClick={() => terminal.press('i')}
    >
      <Words
        spans={[
          { text: bare ? '' : ' ' },
          { text: terminal.abilities.touch ? '' : 'i ', tone: 'accent', bold: true },
          { text: 'More effects ', tone: 'accent' },
        ]}
      />
    </MouseArea>
  );
  // A log with no border gives those words a row, unless that row is its last.
  const effectsRows = Number(Boolean(bare && hasMoreEffects) && inner - advice.length > 1);
  const room = inner - advice.length - effectsRows;
  const scroll = useScroll({
    lines: log.lines,
    length: log.length,
    width: columns,
    height: Math.max(1, room),
    start: 'bottom',
  });
  const latest = latestRows(log, columns, room);
  useKeys({ pageUp: () => scroll.page(-1), pageDown: () => scroll.page(1) });

  const more =
    scroll.below > 0 ? ` ${scroll.below} newer ` : latest.unseen > 0 && ` ${up} ${latest.unseen} more `;
  const badge: Row = more ? [{ text: more, tone: 'accent' }] : [];
  const rows = (
    <>
      <Box flexDirection="column" height={room}>
        <Rows lines={scroll.below > 0 ? scroll.rows.slice(0, room) : latest.rows} />
      </Box>
      <Rows lines={advice} />
      {effectsRows > 0 && moreEffects}
      {bare && scroll.below > 0 && (
        <Pinned left={width - 2 - widthOf(badge)} top={-1} width={widthOf(badge)}>
          <Words spans={badge} />
        </Pinned>
      )}
    </>
  );
  return (
    <MouseArea
      width={width}
      onWheel={scroll.by}
      onClick={more && height >= layout.targetRows ? (): void => terminal.press('l') : undefined}
      paddingX={bare ? 1 : 0}
    >
      {bare ? (
        rows
      ) : (
        <Panel
          width={width}
          height={height}
          title={{ text: 'Log', tone: 'muted' }}
          badge={badge}
          footer={moreEffects}
        >
          {rows}
        </Panel>
      )}
    </MouseArea>
  );
}, dequal);
