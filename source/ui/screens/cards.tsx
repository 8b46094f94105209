import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { CardsView, Option, View } from '../../engine/view.ts';
import { heroStrip } from '../components/hero-strip.ts';
import { LowerDeck } from '../components/lower-deck.tsx';
import { cardRows, OptionCard, textWidth, titleFits } from '../components/option-card.tsx';
import { coachCell, detailNotes } from '../components/option-entries.ts';
import { type Span, SpanRows, wrapLines } from '../components/words.tsx';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { type Layout, PANEL, picturePadding, SPRITE, share } from '../layout.ts';
import type { Theme } from '../theme.ts';
import type { ScreenProps } from './props.ts';

interface Face {
  readonly option: Option;
  readonly card: NonNullable<Option['card']>;
  readonly title: string;
  readonly rows: readonly Span[][];
}

const LEAST_LOG_ROWS = 2;

export function showsCards(view: View): view is CardsView {
  return view.screen === 'heroes' || view.screen === 'paths' || view.screen === 'reward';
}

/** What each card says. One that stands `alone`, with no menu row, also takes that row's words. */
function facesOf({ menu }: CardsView, layout: Layout, theme: Theme, alone: boolean): Face[] {
  const offered = (menu?.options ?? []).flatMap((option, index) =>
    option.card ? [{ option, card: option.card, digit: `${index + 1}` }] : [],
  );
  const width = Math.floor(layout.width / offered.length);
  const titled = offered.every(({ option, digit }) => titleFits(`${digit} ${option.label}`, width));
  return offered.map(({ option, card, digit }) => {
    const rowsOf = (text: string, style: Omit<Span, 'text'>): Span[][] =>
      text ? wrapLines([text], textWidth(width)).map((line) => [{ ...line, ...style }]) : [];
    const rows = [
      ...rowsOf(titled ? '' : option.label, { bold: true }),
      ...cardRows(card, textWidth(width), theme),
      ...rowsOf(alone ? detailNotes(option, card).join(', ') : '', { tone: 'muted' }),
    ];
    return { option, card, rows, title: titled ? `${digit} ${option.label}` : digit };
  });
}

function heightOf(faces: readonly Face[], layout: Layout): number {
  const textRows = Math.max(0, ...faces.map(({ rows }) => rows.length));
  const fitsLarge = layout.width / faces.length >= SPRITE.width * layout.scale + PANEL.columns;
  return PANEL.rows + SPRITE.height * (fitsLarge ? layout.scale : 1) + 3 * picturePadding(layout) + textRows;
}

function questionRows({ question }: CardsView, { width }: Layout): Span[][] {
  return wrapLines([question], width - 2).map(({ text }) => [{ text: ` ${text}`, tone: 'warn', bold: true }]);
}

/** Where rows are short, or would only repeat the titles, the cards are the menu. Options without one keep a row. */
export function cardsReplaceRows(view: CardsView, layout: Layout, theme: Theme): boolean {
  if (view.menu?.options.every((option) => !option.card || detailNotes(option, option.card).length === 0))
    return true;
  const others =
    questionRows(view, layout).length +
    heroStrip(view, layout.width, theme).length +
    (view.menu?.options.length ?? 0);
  return heightOf(facesOf(view, layout, theme, false), layout) + others + LEAST_LOG_ROWS > layout.height;
}

/** Character select, path select and rewards: a few options, side by side. */
export function CardsScreen({ view, log, height, selected, advice }: ScreenProps<CardsView>): ReactElement {
  const { theme, layout } = useSurroundings();
  const alone = cardsReplaceRows(view, layout, theme);
  const faces = facesOf(view, layout, theme, alone);
  const wanted = heightOf(faces, layout);
  const question = questionRows(view, layout);
  // The strip leaves a row for the log.
  const strip = heroStrip(view, layout.width, theme, height - question.length - wanted - 1);
  const room = height - question.length - strip.length;
  const cardHeight = Math.min(room, wanted);
  return (
    <>
      <SpanRows rows={question} />
      <Box flexShrink={0} height={cardHeight}>
        {faces.map(({ option, card, title, rows }, index) => (
          <OptionCard
            key={option.id}
            art={card.art}
            title={title}
            rows={rows}
            footer={alone ? coachCell(option, advice, theme) : undefined}
            selected={option === selected}
            locked={option.locked}
            width={share(layout.width, faces.length, index)}
            height={cardHeight}
          />
        ))}
      </Box>
      <SpanRows rows={strip} />
      <LowerDeck view={view} log={log} height={room - cardHeight} />
    </>
  );
}
