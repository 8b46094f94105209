import { Box } from 'ink';
import type { ReactElement } from 'react';
import { at } from '../../engine/lists.ts';
import type { View } from '../../engine/view.ts';
import { HeroStrip, heroStripRows } from '../components/hero-strip.tsx';
import { KitTabs } from '../components/kit-tabs.tsx';
import { OptionCard } from '../components/option-card.tsx';
import { OptionMenu } from '../components/option-menu.tsx';
import { SpareLog } from '../components/spare-log.tsx';
import { Rows } from '../components/words.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { PANEL, SPRITE, share } from '../layout.ts';
import { cardRows, type Detail } from '../spans/card-rows.ts';
import { coachCell } from '../spans/coach-cell.ts';
import { type Row, wrapLines } from '../spans/span.ts';
import type { ScreenProps } from './props.ts';

interface Props extends ScreenProps<View> {
  readonly question: string;
}

const WIDEST_TEXT = 47;
/** The border's own columns, and the pointer and the digit with their spaces. */
const TITLE_MARGIN = PANEL.columns + 6;

/** The grandest way of drawing cards comes first. Words matter more than the size of the picture. */
const LOOKS: readonly (readonly [detail: Detail, scale: number])[] = [
  ['full', 3],
  ['full', 2],
  ['usual', 2],
  ['full', 1],
  ['usual', 1],
  ['least', 1],
  ['least', 0],
];

/** Character select, path select, rewards, and any other choice among a few things side by side. */
export function CardsScreen({ view, log, menu, controls, advice, kits, question }: Props): ReactElement {
  const { theme, layout } = useAppContext();
  const options = menu?.options ?? [];
  const drawn = options.filter(({ card }) => card);
  const asking = wrapLines([{ text: question, tone: 'warn', bold: true } as const], layout.width - 2);
  const dressing = kits && options.find(({ id, variants }) => variants && id === controls.cursor);
  const room =
    layout.height -
    Number(Boolean(dressing)) -
    asking.length -
    (options.length - drawn.length) -
    heroStripRows(view.hero);
  const inner = Math.floor(layout.width / drawn.length) - PANEL.columns;
  // A name that is too long for the border heads the words instead.
  const titled = drawn.every(({ label }) => label.length + TITLE_MARGIN <= inner + PANEL.columns);
  const looks = LOOKS.map(([detail, scale]) => {
    const texts = drawn.map((option): Row[] => [
      ...(titled ? [] : wrapLines([option.label], inner).map((line) => [{ ...line, bold: true }])),
      ...cardRows(option, Math.min(inner, WIDEST_TEXT), theme, detail),
    ]);
    const height =
      PANEL.rows +
      SPRITE.height * scale +
      (layout.roomy ? 3 : 0) +
      Math.max(...texts.map(({ length }) => length));
    return { texts, scale, height };
  });
  const largest = Math.min(
    theme.pixels ? layout.scale + Number(layout.roomy) : 1,
    Math.floor(inner / SPRITE.width),
  );
  const { texts, scale, height } =
    looks.find((look) => look.scale <= largest && look.height <= room) ?? at(looks, -1);
  return (
    <>
      <Box flexDirection="column" paddingX={1} flexShrink={0}>
        <Rows lines={asking} />
      </Box>
      <Box flexShrink={0}>
        {drawn.map((option, index) => (
          <OptionCard
            key={option.id}
            option={option}
            title={`${options.indexOf(option) + 1}${titled ? ` ${option.label}` : ''}`}
            rows={at(texts, index)}
            footer={coachCell(option, advice, theme)}
            controls={controls}
            width={share(layout.width, drawn.length, index)}
            height={height}
            scale={scale}
          />
        ))}
      </Box>
      {dressing && <KitTabs hero={dressing} kits={kits} />}
      <OptionMenu menu={menu} controls={controls} advice={advice} drawn={drawn} />
      <SpareLog log={log} height={room - height} />
      <HeroStrip hero={view.hero} />
    </>
  );
}
