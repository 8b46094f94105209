import { Box, Text } from 'ink';
import { type ReactElement, useContext } from 'react';
import type { Line } from '../../engine/view.ts';
import { CloseHint } from '../components/close-hint.tsx';
import { MouseArea } from '../components/mouse-area.tsx';
import { Panel } from '../components/panel.tsx';
import { Pinned } from '../components/pinned.tsx';
import { Sprite } from '../components/sprite.tsx';
import { Rows } from '../components/words.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { LookContext } from '../hooks/use-look.ts';
import { PANEL, SPRITE } from '../layout.ts';
import { wrapLines } from '../spans/span.ts';
import type { Look } from './looks.ts';

interface Props {
  readonly look: Look;
  /** The preferred position of the card's top left corner. The card moves or widens to stay on the screen. */
  readonly left: number;
  readonly top: number;
  /** How many of the screen's rows lie above the board, from which `top` is counted. The card may cover them. */
  readonly rowsAbove: number;
}

const WIDTH = 48;

/** The card that explains the thing that Tab or the pointer is on. A card that is taller than the screen has pages. */
export function LookCard({
  look: { id, title, lines, terms = [], art },
  left,
  top,
  rowsAbove,
}: Props): ReactElement {
  const { layout } = useAppContext();
  const { page: asked = 0, lookAt } = useContext(LookContext);
  const bottom = layout.height - rowsAbove;
  const picture = art ? SPRITE.width + 1 : 0;
  const meanings = terms.map(({ name, text }): Line => ({ text: `${name}: ${text}`, tone: 'muted' }));
  const rowsAt = (width: number): ReturnType<typeof wrapLines> =>
    wrapLines([...lines, ...meanings], width - PANEL.columns - picture);
  const width = !layout.narrow && top + rowsAt(WIDTH).length + PANEL.rows <= bottom ? WIDTH : layout.width;
  const whole = rowsAt(width);
  // Every page is as tall as the first, so that the tap which closes the card can land where the last one did.
  const pageRows = Math.min(whole.length, layout.height - PANEL.rows);
  // A phone that has been turned may need fewer pages.
  const page = asked * pageRows < whole.length ? asked : 0;
  const rows = whole.slice(page * pageRows, (page + 1) * pageRows);
  const more = (page + 1) * pageRows < whole.length;
  const height = PANEL.rows + Math.max(pageRows, art ? SPRITE.height : 0);
  const corner = {
    left: Math.max(0, Math.min(left, layout.width - width)),
    top: Math.min(top, bottom - height),
  };
  return (
    <>
      <Pinned {...corner}>
        <Text wrap="truncate">{Array(height).fill(' '.repeat(width)).join('\n')}</Text>
      </Pinned>
      <Pinned {...corner}>
        <MouseArea covers onClick={() => (more ? lookAt(id, page + 1) : lookAt(undefined))}>
          <Panel
            width={width}
            height={height}
            title={{ text: title, tone: 'accent' }}
            footer={<CloseHint more={more} />}
            selected
          >
            <Box columnGap={1}>
              {art && <Sprite art={art} scale={1} />}
              <Box flexDirection="column">
                <Rows lines={rows} />
              </Box>
            </Box>
          </Panel>
        </MouseArea>
      </Pinned>
    </>
  );
}
