import type { ReactElement } from 'react';
import type { Card, Option, SceneView } from '../../engine/view.ts';
import { heroStrip } from '../components/hero-strip.ts';
import {
  Illustration,
  illustrationHeight,
  leastIllustrationHeight,
  proseWidth,
} from '../components/illustration.tsx';
import { LowerDeck } from '../components/lower-deck.tsx';
import { cardRows } from '../components/option-card.tsx';
import { gap, type Span, SpanRows, wrapLines } from '../components/words.tsx';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { PANEL } from '../layout.ts';
import type { Theme } from '../theme.ts';
import type { ScreenProps } from './props.ts';

/** The picture gives up its margins before the log goes below this. */
const LOG_ROWS = 3;

/** A card without the rule that its menu row has already given. */
function withoutRule({ lines, inFull, ...card }: Card, rule: string | undefined): Card {
  return {
    ...card,
    lines: lines?.filter((line) => line !== rule),
    inFull: inFull?.filter(({ text }) => text !== rule),
  };
}

/** As many whole lines of a card in full as fit, but never fewer than its short form has. */
function fittingRows(card: Card, width: number, height: number, theme: Theme): Span[][] {
  const { lines = [], inFull = [] } = card;
  for (let count = inFull.length; count >= Math.max(1, lines.length); count--) {
    const rows = cardRows({ ...card, inFull: inFull.slice(0, count) }, width, theme, true);
    if (rows.length <= height && inFull[count - 1]?.text !== '') return rows;
  }
  return cardRows(card, width, theme, false);
}

/** Under a menu so long that it leaves no room for the picture. The rows say what each thing does. */
function BareScene({ view, log, height, selected, ruleInRow }: ScreenProps<SceneView>): ReactElement {
  const { theme, layout } = useSurroundings();
  const rowsOf = (text: string): Span[][] =>
    wrapLines([`${view.title}: ${text}`], layout.width - 2).map((line) => [
      gap(1),
      { ...line, tone: 'warn' },
    ]);
  const story = rowsOf(view.story);
  const unsaid = selected?.card?.lines?.filter((line) => !ruleInRow || line !== selected.rule) ?? [];
  const told = unsaid.length > 0 ? rowsOf(`${selected?.label}. ${unsaid.join(' ')}`) : story;
  const strip = heroStrip(view, layout.width, theme, height - story.length - 1);
  return (
    <>
      <SpanRows rows={story.map((_, index) => told[index] ?? [])} />
      <SpanRows rows={strip} />
      <LowerDeck view={view} log={log} height={height - story.length - strip.length} />
    </>
  );
}

/** A story and its picture, or in their place the card of the selected option. */
export function SceneScreen({
  view,
  log,
  height,
  selected,
  ruleInRow,
}: ScreenProps<SceneView>): ReactElement {
  const { theme, layout } = useSurroundings();
  const width = proseWidth(layout);
  const rowsFor = (option: Option | undefined): Span[][] =>
    option?.card
      ? cardRows(option.card, width, theme, false)
      : wrapLines([view.story], width).map((line) => [line]);
  // Sized for the longest, so that nothing jumps as the cursor moves.
  const most = Math.max(
    ...[undefined, selected, ...(view.menu?.options ?? [])].map((option) => rowsFor(option).length),
  );
  const least = leastIllustrationHeight(most, layout);
  // The hero and the log have a row each, before the picture has any.
  if (height < least + 2)
    return <BareScene view={view} log={log} height={height} selected={selected} ruleInRow={ruleInRow} />;
  const strip = heroStrip(view, layout.width, theme, height - least - 1);
  const room = height - strip.length;
  const tall = illustrationHeight(most, layout, room, LOG_ROWS);
  const card = selected?.card && withoutRule(selected.card, ruleInRow ? selected.rule : undefined);
  const told = card && fittingRows(card, width, tall - PANEL.rows, theme);
  return (
    <>
      <Illustration
        title={{ text: selected?.card ? `${view.title}: ${selected.label}` : view.title, tone: 'warn' }}
        art={selected?.card?.art ?? view.art}
        rows={told ?? rowsFor(selected)}
        height={tall}
      />
      <SpanRows rows={strip} />
      <LowerDeck view={view} log={log} height={room - tall} />
    </>
  );
}
