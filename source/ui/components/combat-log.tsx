import type { ReactElement } from 'react';
import type { Line } from '../../engine/view.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { useScroll } from '../hooks/use-scroll.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { PANEL } from '../layout.ts';
import { Panel } from './panel.tsx';
import { Rows } from './words.tsx';

/** The first `length` of a game's lines. */
export interface Log {
  readonly lines: readonly Line[];
  readonly length: number;
}

interface Props {
  readonly log: Log;
  readonly height: number;
}

function ScrollingLog({ log, height }: Props): ReactElement {
  const { width } = useSurroundings().layout;
  const scroll = useScroll({
    ...log,
    width: width - PANEL.columns,
    height: height - PANEL.rows,
    start: 'bottom',
  });
  useKeys({ pageUp: () => scroll.page(-1), pageDown: () => scroll.page(1) });
  return (
    <Panel
      width={width}
      height={height}
      title={{ text: 'Log', tone: 'muted' }}
      badge={scroll.below > 0 ? [{ text: ` ${scroll.below} newer: PgDn `, tone: 'accent' }] : []}
    >
      <Rows lines={scroll.rows} />
    </Panel>
  );
}

/** Takes the rows that a screen has left over, if they are enough for a line. */
export function CombatLog(props: Props): ReactElement | null {
  return props.height > PANEL.rows ? <ScrollingLog {...props} /> : null;
}
