import type { Card, CardsView, Option, View } from '../../engine/view.ts';
import { heroStrip } from '../components/hero-strip.ts';
import { cardRows, textWidth, titleFits } from '../components/option-card.tsx';
import { detailNotes } from '../components/option-entries.ts';
import { type Span, wrapLines } from '../components/words.tsx';
import { type Layout, PANEL, picturePadding, SPRITE } from '../layout.ts';
import type { Theme } from '../theme.ts';

export interface Face {
  readonly option: Option;
  readonly card: Card;
  readonly digit: string;
  /** Empty if the cards are too narrow for their labels, which then head the rows. */
  readonly title: string;
  readonly rows: readonly Span[][];
}

/** Cards stand over their menu rows, or alone, or alone with all that they have to say. */
export type Telling = 'over rows' | 'alone' | 'in full';

const LEAST_LOG_ROWS = 2;
/** A border, and enough of the log for the end of a fight. */
const LEAST_PANEL_ROWS = PANEL.rows + 3;

export function showsCards(view: View): view is CardsView {
  return view.screen === 'heroes' || view.screen === 'paths' || view.screen === 'reward';
}

/** A card with the words that it shows, so that nothing else repeats them. */
export function asTold(card: Card, telling: Telling): Card {
  return telling === 'in full' && card.inFull
    ? { ...card, lines: card.inFull.map(({ text }) => text) }
    : card;
}

/** What each card says. One with no menu row also takes that row's words. */
export function facesOf({ menu }: CardsView, layout: Layout, theme: Theme, telling: Telling): Face[] {
  const offered = (menu?.options ?? []).flatMap((option, index) =>
    option.card ? [{ option, card: option.card, digit: `${index + 1}` }] : [],
  );
  const width = Math.floor(layout.width / offered.length);
  const titled = offered.every(({ option, digit }) => titleFits(`${digit} ${option.label}`, width));
  return offered.map(({ option, card, digit }) => {
    const rowsOf = (text: string, style: Omit<Span, 'text'>): Span[][] =>
      text ? wrapLines([text], textWidth(width)).map((line) => [{ ...line, ...style }]) : [];
    const notes = telling === 'over rows' ? [] : detailNotes(option, asTold(card, telling));
    const rows = [
      ...rowsOf(titled ? '' : option.label, { bold: true }),
      ...cardRows(card, textWidth(width), theme, telling === 'in full'),
      ...rowsOf(notes.join(', '), { tone: 'muted' }),
    ];
    return { option, card, digit, rows, title: titled ? option.label : '' };
  });
}

/** The height of the cards, with their art at `scale` or as near to it as their width allows. */
export function heightOf(faces: readonly Face[], layout: Layout, scale: number = layout.scale): number {
  const textRows = Math.max(0, ...faces.map(({ rows }) => rows.length));
  const widest = Math.floor((layout.width / faces.length - PANEL.columns) / SPRITE.width);
  const artRows = SPRITE.height * Math.max(1, Math.min(scale, widest));
  return PANEL.rows + artRows + 3 * picturePadding(layout) + textRows;
}

export function questionRows({ question }: CardsView, { width }: Layout): string[] {
  return wrapLines([question], width - 2).map(({ text }) => ` ${text}`);
}

/** Where rows are short, or would only repeat the titles, the cards are the menu. Options without one keep a row. */
export function tellingOf(view: CardsView, layout: Layout, theme: Theme): Telling {
  const options = view.menu?.options ?? [];
  const fits = (telling: Telling, below: number): boolean =>
    questionRows(view, layout).length +
      heightOf(facesOf(view, layout, theme, telling), layout) +
      heroStrip(view, layout.width, theme).length +
      below <=
    layout.height;
  const cardless = options.filter(({ card }) => !card).length;
  if (layout.roomy && fits('in full', LEAST_PANEL_ROWS + cardless)) return 'in full';
  if (options.every((option) => !option.card || detailNotes(option, option.card).length === 0))
    return 'alone';
  return fits('over rows', LEAST_LOG_ROWS + options.length) ? 'over rows' : 'alone';
}
