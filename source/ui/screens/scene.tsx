import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Option } from '../../engine/facts/menu.ts';
import type { SceneView, ShopView } from '../../engine/view.ts';
import { MouseArea } from '../components/mouse-area.tsx';
import { noteRows } from '../components/option-notes.tsx';
import { OptionsAndHero, useRoomAbove } from '../components/options-and-hero.tsx';
import { Panel } from '../components/panel.tsx';
import { MOST_LOG_ROWS } from '../components/spare-log.tsx';
import { Sprite } from '../components/sprite.tsx';
import { SpanRows } from '../components/words.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { PANEL, SPRITE } from '../layout.ts';
import { cardRows } from '../spans/card-rows.ts';
import { type Row, wrapLines } from '../spans/span.ts';
import { cardsIn } from './choose-screen.ts';
import type { ScreenProps } from './props.ts';

const MARGIN = 3;
const WIDEST_PROSE = 70;

/**
 * The screen of an event or a camp: its picture, its story and any prize. A shop uses it too on a narrow
 * screen, and shows the selected ware.
 */
export function SceneScreen({
  view,
  log,
  menu,
  controls,
  advice,
}: ScreenProps<SceneView | ShopView>): ReactElement {
  const { theme, layout } = useAppContext();
  const { narrow } = layout;
  const prizes = cardsIn(menu);
  const selected = prizes.find(({ id }) => id === controls.cursor);
  const scale = layout.scale > 1 ? layout.scale + 1 : 1;
  const width = Math.min(
    WIDEST_PROSE,
    layout.width - PANEL.columns - (narrow ? 0 : SPRITE.width * scale + 2 * MARGIN),
  );
  const told = (prize: Option): Row[] => [
    [{ text: prize.label, bold: true }],
    ...cardRows({ ...prize, detail: '', lockedBy: undefined }, width, theme, 'usual'),
  ];
  const story = wrapLines([view.story], width).map((line) => [line]);
  const room = useRoomAbove({ view, menu, advice });
  // A single prize is shown with the story if both fit, because a digit would pick it without selecting it first.
  const both = [...story, ...prizes.flatMap((prize) => [[], ...told(prize)])];
  const apart = prizes.length > 1 || PANEL.rows + both.length > room;
  const texts = apart ? [story, ...prizes.map(told)] : [both];
  const rows = texts[selected && apart ? 1 + prizes.indexOf(selected) : 0] ?? [];
  const shown = apart ? selected : prizes[0];
  // The panel is sized for the longest text, so that nothing jumps as the cursor moves.
  const textRows = Math.max(...texts.map(({ length }) => length));
  const pictured = !narrow || PANEL.rows + textRows + SPRITE.height <= room;
  const artRows = pictured ? SPRITE.height * scale : 0;
  const least = PANEL.rows + (narrow ? textRows + artRows : Math.max(textRows, artRows));
  const height = Math.max(
    least,
    Math.min(room - Math.max(MOST_LOG_ROWS, noteRows(menu, layout).wanted), least + 4 * scale),
  );
  return (
    <>
      <Panel width={layout.width} height={height} title={{ text: view.title, tone: 'warn' }}>
        <Box
          height={height - PANEL.rows}
          flexDirection={narrow ? 'column' : 'row'}
          alignItems="center"
          justifyContent="center"
          columnGap={MARGIN}
        >
          {pictured && <Sprite art={selected?.card?.art ?? view.art} scale={scale} />}
          <Box flexDirection="column" width={width} height={textRows}>
            <SpanRows rows={rows} />
            {shown && controls.onExplain && (
              <MouseArea
                position="absolute"
                width={width}
                height={textRows}
                onClick={() => controls.onExplain?.(shown.id)}
              />
            )}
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
