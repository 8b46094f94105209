import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Option } from '../../engine/facts/menu.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { type Row, type Span, widthOf } from '../spans/span.ts';
import { handlersFor, type MenuControls } from './menu.tsx';
import { MouseArea } from './mouse-area.tsx';
import { Panel } from './panel.tsx';
import { Sprite } from './sprite.tsx';
import { SpanRows, Words } from './words.tsx';

interface Props {
  readonly option: Option;
  /** The text in the card's top border. */
  readonly title: string;
  readonly rows: readonly Row[];
  /** The text in the card's bottom border. */
  readonly footer: Span;
  readonly controls: MenuControls;
  readonly width: number;
  readonly height: number;
  /** The scale of the card's picture. At 0 the card has no picture. */
  readonly scale: number;
}

/** An option drawn as a card, with its picture and its text. */
export function OptionCard({
  option,
  title,
  rows,
  footer,
  controls,
  width,
  height,
  scale,
}: Props): ReactElement {
  const { theme, layout } = useAppContext();
  const { id, card, lockedBy } = option;
  const selected = id === controls.cursor;
  const heading: Span = selected
    ? { text: `${theme.glyphs.pointer} ${title}`, tone: 'accent', inverse: true }
    : { text: title, tone: lockedBy ? 'muted' : 'plain' };
  return (
    <MouseArea {...handlersFor(id, controls)}>
      <Panel
        width={width}
        height={height}
        title={heading}
        selected={selected}
        footer={footer.text !== '' && <Words spans={[{ ...footer, text: ` ${footer.text.trim()} ` }]} />}
      >
        <Box
          flexDirection={layout.narrow ? 'row' : 'column'}
          alignItems={layout.narrow ? 'flex-start' : 'center'}
          columnGap={1}
          rowGap={layout.roomy ? 1 : 0}
          paddingTop={layout.roomy ? 1 : 0}
        >
          {card && scale > 0 && <Sprite art={card.art} scale={scale} faded={lockedBy !== undefined} />}
          <Box
            flexDirection="column"
            width={layout.roomy || layout.narrow ? Math.max(1, ...rows.map(widthOf)) : '100%'}
          >
            <SpanRows rows={rows} />
          </Box>
        </Box>
      </Panel>
    </MouseArea>
  );
}
