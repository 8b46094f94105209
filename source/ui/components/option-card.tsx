import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Option } from '../../engine/facts/menu.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { SPRITE } from '../layout.ts';
import type { MouseHandlers } from '../mouse.ts';
import { reversed } from '../spans/armed.ts';
import { gap, type Row, type Span, widthOf } from '../spans/span.ts';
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

/** The first row says what the button does, because an explanation may cover the second. */
const BUTTON = ['To pick,', 'tap here'];
const WIDEST_BUTTON = 14;
const NARROWEST_BUTTON = 8;

/** The button that picks a previewed card. The button lies over the picture or the border, and never over the text. */
function PickButton({
  id,
  controls,
  width,
  scale,
}: Pick<Props, 'controls' | 'width' | 'scale'> & { readonly id: string }): ReactElement {
  const { narrow, roomy } = useAppContext().layout;
  const own = scale === 0 ? NARROWEST_BUTTON + 2 : Math.min(WIDEST_BUTTON, SPRITE.width * scale);
  // The picture's last row stays between the button and the text under it.
  const top = 1 + Number(roomy) + SPRITE.height * scale - BUTTON.length - 1;
  const left = narrow ? 1 + ((SPRITE.width * scale - own + 1) >> 1) : (width - own) >> 1;
  const place =
    scale === 0 ? { marginLeft: width - own - 1, marginTop: -1 } : { marginLeft: left, marginTop: top };
  return (
    <MouseArea position="absolute" {...place} width={own} {...cardHandlers(id, controls)}>
      <SpanRows
        rows={BUTTON.map((text) =>
          reversed([gap((own - text.length) >> 1), { text }], own, controls.armed?.missed),
        )}
      />
    </MouseArea>
  );
}

function cardHandlers(id: string, controls: MenuControls): MouseHandlers {
  const handlers = handlersFor(id, controls);
  return { ...handlers, commits: handlers.commits && { ...handlers.commits, byButton: true } };
}

/**
 * An option drawn as a card, with its picture and its text. Once a finger has previewed the card, only its button
 * picks it, and a tap on the rest of the card explains its words.
 */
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
  const { theme, layout, terminal } = useAppContext();
  const { id, card, lockedBy } = option;
  const selected = id === controls.cursor;
  // On a touch screen only the button is reversed, because reversed colours show where a tap picks.
  const heading: Span = selected
    ? { text: `${theme.glyphs.pointer} ${title}`, tone: 'accent', inverse: !terminal.abilities.touch }
    : { text: title, tone: lockedBy ? 'muted' : 'plain' };
  const { onExplain } = controls;
  const armed = selected && controls.armed !== undefined;
  const reading: MouseHandlers = onExplain
    ? { onClick: () => onExplain(id), keepsPreview: true }
    : { inert: true };
  const isRead = armed || (selected && lockedBy && onExplain);
  return (
    <MouseArea {...(isRead ? reading : cardHandlers(id, controls))}>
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
      {armed && <PickButton id={id} controls={controls} width={width} scale={scale} />}
    </MouseArea>
  );
}
