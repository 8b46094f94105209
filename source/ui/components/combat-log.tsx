import type { ReactElement } from 'react';
import type { Line } from '../../engine/view.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { useScroll } from '../hooks/use-scroll.ts';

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
  readonly width: number;
  readonly height: number;
}

export function CombatLog({ log, width, height }: Props): ReactElement {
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
