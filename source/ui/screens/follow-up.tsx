import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Option } from '../../engine/facts/menu.ts';
import type { View } from '../../engine/view.ts';
import { OptionsAndHero, useRoomAbove } from '../components/options-and-hero.tsx';
import { Panel } from '../components/panel.tsx';
import { Sprite } from '../components/sprite.tsx';
import { Rows } from '../components/words.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { PANEL, SPRITE } from '../layout.ts';
import { wrapLines } from '../spans/span.ts';
import type { ScreenProps } from './props.ts';

interface Props extends ScreenProps<View> {
  /** The prize whose submenu is open. */
  readonly prize: Option;
}

const GAP = 2;

/** A prize that has been picked, over the rows of the question that it asks, such as which move a charm goes on. */
export function FollowUpScreen({ prize, view, log, menu, controls, advice }: Props): ReactElement {
  const { layout } = useAppContext();
  const { label, rule = '', card } = prize;
  const width = layout.width - PANEL.columns - SPRITE.width * layout.scale - GAP;
  const lines = wrapLines(
    [{ text: rule }, { text: menu?.prompt ?? '', tone: 'warn', bold: true } as const],
    width,
  );
  const height = PANEL.rows + Math.max(SPRITE.height * layout.scale, lines.length);
  const room = useRoomAbove({ view, menu, advice });
  return (
    <>
      <Panel width={layout.width} height={height} title={{ text: label, tone: 'accent' }}>
        <Box columnGap={GAP} alignItems="center">
          {card && <Sprite art={card.art} />}
          <Box flexDirection="column" width={width}>
            <Rows lines={lines} />
          </Box>
        </Box>
      </Panel>
      <OptionsAndHero
        view={view}
        menu={menu}
        advice={advice}
        controls={controls}
        log={log}
        noteRows={room - height}
      />
    </>
  );
}
