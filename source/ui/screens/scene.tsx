import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { SceneView } from '../../engine/view.ts';
import { HeroStrip, heroStripRows } from '../components/hero-strip.tsx';
import { OptionMenu } from '../components/option-menu.tsx';
import { Panel } from '../components/panel.tsx';
import { MOST_LOG_ROWS, SpareLog } from '../components/spare-log.tsx';
import { Sprite } from '../components/sprite.tsx';
import { SpanRows } from '../components/words.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { PANEL, SPRITE } from '../layout.ts';
import { cardRows } from '../spans/card-rows.ts';
import { type Row, wrapLines } from '../spans/span.ts';
import type { ScreenProps } from './props.ts';

const MARGIN = 3;
const WIDEST_PROSE = 70;

/** An event or a camp: its picture and story, with the one thing that it may offer. */
export function SceneScreen({ view, log, menu, controls, advice }: ScreenProps<SceneView>): ReactElement {
  const { theme, layout } = useAppContext();
  const options = menu?.options ?? [];
  const prize = options.find(({ card }) => card);
  const scale = layout.scale > 1 ? layout.scale + 1 : 1;
  const width = Math.min(WIDEST_PROSE, layout.width - PANEL.columns - SPRITE.width * scale - 2 * MARGIN);
  // A digit picks at once, so what it would give is told before it is selected.
  const offered: Row[] = prize
    ? [[], [{ text: prize.label, bold: true }], ...cardRows({ ...prize, detail: '' }, width, theme, 'usual')]
    : [];
  const rows = [...wrapLines([view.story], width).map((line) => [line]), ...offered];
  const room = layout.height - options.length - heroStripRows(view.hero);
  const least = PANEL.rows + Math.max(rows.length, SPRITE.height * scale);
  const height = Math.max(least, Math.min(room - MOST_LOG_ROWS, least + 4 * scale));
  return (
    <>
      <Panel width={layout.width} height={height} title={{ text: view.title, tone: 'warn' }}>
        <Box height={height - PANEL.rows} alignItems="center" justifyContent="center" columnGap={MARGIN}>
          <Sprite art={(prize?.id === controls.cursor && prize?.card?.art) || view.art} scale={scale} />
          <Box flexDirection="column" width={width}>
            <SpanRows rows={rows} />
          </Box>
        </Box>
      </Panel>
      <OptionMenu menu={menu} controls={controls} advice={advice} />
      <SpareLog log={log} height={room - height} />
      <HeroStrip hero={view.hero} />
    </>
  );
}
