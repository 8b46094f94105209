import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Advice } from '../../coach/advice.ts';
import type { Option } from '../../engine/facts/menu.ts';
import type { ShopView } from '../../engine/view.ts';
import { HeroStrip, heroStripRows } from '../components/hero-strip.tsx';
import { handlersFor, type MenuControls } from '../components/menu.tsx';
import { MouseArea } from '../components/mouse-area.tsx';
import { OptionMenu, useOptionMenuHeight } from '../components/option-menu.tsx';
import { OptionNotes } from '../components/option-notes.tsx';
import { Sprite } from '../components/sprite.tsx';
import { Rows, SpanRows, Words } from '../components/words.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { SPRITE } from '../layout.ts';
import { cardRows } from '../spans/card-rows.ts';
import { coachCell } from '../spans/coach-cell.ts';
import { type Row, type Span, wrapLines } from '../spans/span.ts';
import type { ScreenProps } from './props.ts';

const SHELF_PLACES = 5;
/** The rows under a ware's picture: the shelf, the price, and two for the name. */
const LABEL_ROWS = 4;
const ABOUT_ROWS = 3;
const RULE_ROWS = 5;
const WIDEST_TEXT = 70;

interface WareProps {
  readonly ware: Option;
  readonly digit: number;
  readonly width: number;
  readonly scale: number;
  readonly controls: MenuControls;
  readonly advice?: Advice;
}

function Ware({ ware, digit, width, scale, controls, advice }: WareProps): ReactElement {
  const { theme, layout } = useAppContext();
  const { id, label, card, price, lockedBy, rule = '' } = ware;
  const selected = id === controls.cursor;
  const best = coachCell(ware, advice, theme).bold ? ` ${theme.glyphs.best}` : '';
  const name: Span = selected
    ? { text: `${theme.glyphs.pointer} ${label}${best}`, tone: 'accent', bold: true, inverse: true }
    : { text: `${digit} ${label}${best}`, tone: lockedBy ? 'muted' : 'heading' };
  return (
    <MouseArea width={width} alignItems="center" {...handlersFor(id, controls)}>
      {card ? (
        <Sprite art={card.art} scale={scale} within={width - 2} />
      ) : (
        <Box height={SPRITE.height * scale} />
      )}
      <Words spans={[{ text: theme.glyphs.shelf.repeat(width), tone: selected ? 'accent' : 'warn' }]} />
      <Words
        spans={
          card
            ? [
                { text: `${card.prize?.kind} `, tone: 'accent' },
                { text: `${price} gold`, tone: lockedBy ? 'muted' : 'warn', bold: !lockedBy },
              ]
            : []
        }
      />
      <Rows lines={wrapLines([name], width - 1)} />
      {layout.roomy && <Rows lines={wrapLines([rule], width - 2)} />}
    </MouseArea>
  );
}

/** The shop: wares on a shelf, a description of the selected ware, and a menu of the other options. */
export function ShopScreen({ view, log, menu, controls, advice }: ScreenProps<ShopView>): ReactElement {
  const { theme, layout } = useAppContext();
  const { roomy } = layout;
  const options = menu?.options ?? [];
  const wares = options.filter(({ id }) => view.wares.includes(id));
  const width = Math.floor(layout.width / SHELF_PLACES);
  const textWidth = roomy ? WIDEST_TEXT : layout.width - 2;
  // The price is left out, because the shelf shows it. The reason why a ware is locked is still shown.
  const describe = (ware: Option): Row[] =>
    cardRows({ ...ware, detail: '' }, textWidth, theme, roomy ? 'full' : 'usual');
  const counter = Math.max(
    roomy ? SPRITE.height * layout.scale : ABOUT_ROWS,
    ...options.map((option) => describe(option).length),
  );
  const room =
    layout.height -
    counter -
    useOptionMenuHeight({ menu, advice, drawn: wares }) -
    heroStripRows(view.hero, layout);
  const labels = LABEL_ROWS + (roomy ? RULE_ROWS : 0);
  const scale = Math.min(
    layout.scale,
    Math.floor(width / SPRITE.width),
    Math.floor((room - labels) / SPRITE.height),
  );
  const shelf = SPRITE.height * scale + labels;

  const selected = options.find(({ id }) => id === controls.cursor);
  const told = selected?.card ? describe(selected) : wrapLines([view.story], textWidth).map((line) => [line]);
  const about = (
    <Box
      height={counter}
      flexShrink={0}
      paddingX={1}
      columnGap={3}
      justifyContent="center"
      alignItems={roomy ? 'center' : 'flex-start'}
    >
      {roomy && <Sprite art={view.art} />}
      <Box flexDirection="column" width={textWidth}>
        <SpanRows rows={told} />
      </Box>
    </Box>
  );
  return (
    <>
      {roomy && about}
      <Box height={shelf} flexShrink={0} justifyContent="center">
        {!roomy && wares.length < SHELF_PLACES && <Sprite art={view.art} />}
        {wares.map((ware) => (
          <Ware
            key={ware.id}
            ware={ware}
            digit={options.indexOf(ware) + 1}
            width={width}
            scale={scale}
            controls={controls}
            advice={advice}
          />
        ))}
      </Box>
      {!roomy && about}
      <OptionMenu menu={menu} controls={controls} advice={advice} drawn={wares} />
      <OptionNotes menu={menu} cursor={controls.cursor} log={log} height={room - shelf} />
      <HeroStrip hero={view.hero} />
    </>
  );
}
