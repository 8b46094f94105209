import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Advice } from '../../coach/advice.ts';
import type { Option } from '../../engine/facts/menu.ts';
import { at } from '../../engine/lists.ts';
import type { ShopView } from '../../engine/view.ts';
import { detailOf } from '../../words/options.ts';
import { handlersFor, type MenuControls } from '../components/menu.tsx';
import { MouseArea } from '../components/mouse-area.tsx';
import { OptionsAndHero, useRoomAbove } from '../components/options-and-hero.tsx';
import { Sprite } from '../components/sprite.tsx';
import { Rows, SpanRows, Words } from '../components/words.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { SPRITE } from '../layout.ts';
import { armedStrip } from '../spans/armed.ts';
import { cardRows } from '../spans/card-rows.ts';
import { coachCell } from '../spans/coach-cell.ts';
import { type Row, type Span, widthOf, wrapLines } from '../spans/span.ts';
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
  const { theme, layout, terminal } = useAppContext();
  const { touch } = terminal.abilities;
  const { id, label, card, price, lockedBy, rule = '' } = ware;
  const selected = id === controls.cursor;
  const armed = selected ? controls.armed : undefined;
  const best = coachCell(ware, advice, theme).bold ? ` ${theme.glyphs.best}` : '';
  const name: Span = selected
    ? {
        text: `${theme.glyphs.pointer} ${label}${best}`,
        tone: 'accent',
        bold: true,
        inverse: !touch || armed !== undefined,
      }
    : { text: `${digit} ${label}${best}`, tone: lockedBy ? 'muted' : 'heading' };
  return (
    <MouseArea width={width} alignItems="center" {...handlersFor(id, controls)}>
      {card ? (
        <Sprite art={card.art} scale={scale} within={width - 2} />
      ) : (
        <Box height={SPRITE.height * scale} />
      )}
      <Words
        spans={
          armed
            ? armedStrip(armed, width)
            : [{ text: theme.glyphs.shelf.repeat(width), tone: selected ? 'accent' : 'warn' }]
        }
      />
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
      {/* A finger that taps a rule wants to read it, so the rule is kept off the ware. */}
      {layout.roomy && !touch && <Rows lines={wrapLines([rule], width - 2)} />}
    </MouseArea>
  );
}

/** A shop's first few options, side by side. */
function LeadingOptions({
  options,
  controls,
  advice,
}: Pick<WareProps, 'controls' | 'advice'> & { readonly options: readonly Option[] }): ReactElement {
  const { theme, layout } = useAppContext();
  const spansOf = (option: Option, index: number, detailed: boolean): Span[] => {
    const selected = option.id === controls.cursor;
    const best = coachCell(option, advice, theme).bold ? ` ${theme.glyphs.best}` : '';
    const text = `${selected ? theme.glyphs.pointer : ' '} ${index + 1} ${option.label}${best}`;
    const detail = detailed ? detailOf(option) : '';
    return [
      selected ? { text, tone: 'accent', bold: true } : { text, tone: option.lockedBy ? 'muted' : 'plain' },
      { text: detail && `: ${detail}`, tone: 'muted' },
    ];
  };
  // If the row is too short for every detail, the last options lose theirs. The counter still gives it.
  const rows = options.map((_, lost) =>
    options.map((option, index) => spansOf(option, index, index < options.length - lost)),
  );
  const row = rows.find((cells) => widthOf(cells.flat()) + cells.length < layout.width) ?? at(rows, -1);
  return (
    <Box paddingLeft={1} columnGap={1} flexShrink={0}>
      {options.map(({ id }, index) => (
        <MouseArea key={id} {...handlersFor(id, controls)}>
          <Words spans={at(row, index)} />
        </MouseArea>
      ))}
    </Box>
  );
}

/** The shop: wares on a shelf, a description of the selected ware, and a menu of the other options. */
export function ShopScreen({ view, log, menu, controls, advice }: ScreenProps<ShopView>): ReactElement {
  const { theme, layout, terminal } = useAppContext();
  const { roomy } = layout;
  const options = menu?.options ?? [];
  const wares = options.filter(({ id }) => view.wares.includes(id));
  // The options that are numbered before the wares stand above the shelf, so that the digits read in order.
  // A finger needs no digits, and would take a lone option up there for part of the heading.
  const firstWare = options.findIndex((option) => wares.includes(option));
  const leading = terminal.abilities.touch ? [] : options.slice(0, Math.max(0, firstWare));
  const width = Math.floor(layout.width / SHELF_PLACES);
  const textWidth = roomy ? WIDEST_TEXT : layout.width - 2;
  // The price is left out, because the shelf shows it. The reason why a ware is locked is still shown.
  const describe = (ware: Option): Row[] =>
    cardRows({ ...ware, detail: '' }, textWidth, theme, roomy ? 'full' : 'usual');
  const counter = Math.max(
    roomy ? SPRITE.height * layout.scale : ABOUT_ROWS,
    ...options.map((option) => describe(option).length),
  );
  const drawn = [...leading, ...wares];
  const room = useRoomAbove({ view, menu, advice, drawn }) - counter - Number(leading.length > 0);
  const labels = LABEL_ROWS + (roomy ? RULE_ROWS : 0);
  // A phone on its side has room only for pictures of half the size.
  const halved = theme.pixels && room - labels >= SPRITE.height / 2 ? 0.5 : 0;
  const whole = Math.min(
    layout.scale,
    Math.floor(width / SPRITE.width),
    Math.floor((room - labels) / SPRITE.height),
  );
  const scale = Math.max(whole, halved);
  const shelf = SPRITE.height * scale + labels;

  const selected = options.find(({ id }) => id === controls.cursor);
  const detail = selected && leading.includes(selected) && detailOf(selected);
  const story = detail ? `${selected.label}: ${detail}` : view.story;
  const told = selected?.card ? describe(selected) : wrapLines([story], textWidth).map((line) => [line]);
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
        {selected?.card && controls.onExplain && (
          <MouseArea
            position="absolute"
            width={textWidth}
            height={counter}
            onClick={() => controls.onExplain?.(selected.id)}
          />
        )}
      </Box>
    </Box>
  );
  return (
    <>
      {roomy && about}
      {leading.length > 0 && <LeadingOptions options={leading} controls={controls} advice={advice} />}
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
      <OptionsAndHero
        view={view}
        menu={menu}
        advice={advice}
        drawn={drawn}
        controls={controls}
        log={log}
        noteRows={room - shelf}
      />
    </>
  );
}
