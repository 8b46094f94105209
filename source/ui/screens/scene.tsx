import type { ReactElement } from 'react';
import type { Option, SceneView } from '../../engine/view.ts';
import { heroStrip } from '../components/hero-strip.ts';
import { Illustration, illustrationHeight, proseWidth } from '../components/illustration.tsx';
import { LowerDeck } from '../components/lower-deck.tsx';
import { cardRows } from '../components/option-card.tsx';
import { gap, type Span, SpanRows, wrapLines } from '../components/words.tsx';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { PANEL, SPRITE } from '../layout.ts';
import type { ScreenProps } from './props.ts';

/** The picture gives up its margins before the log goes below this. */
const LOG_ROWS = 3;

/** Under a menu so long that it leaves no room for the picture. The rows say what each thing does. */
function BareScene({ view, log, height, selected }: Omit<ScreenProps<SceneView>, 'advice'>): ReactElement {
  const { theme, layout } = useSurroundings();
  const rowsOf = (text: string): Span[][] =>
    wrapLines([`${view.title}: ${text}`], layout.width - 2).map((line) => [
      gap(1),
      { ...line, tone: 'warn' },
    ]);
  const story = rowsOf(view.story);
  const unsaid = selected?.card?.lines?.filter((line) => line !== selected.rule) ?? [];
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
export function SceneScreen({ view, log, height, selected }: ScreenProps<SceneView>): ReactElement {
  const { theme, layout } = useSurroundings();
  const width = proseWidth(layout);
  const rowsFor = (option: Option | undefined): Span[][] =>
    option?.card ? cardRows(option.card, width, theme) : wrapLines([view.story], width).map((line) => [line]);
  // Sized for the longest, so that nothing jumps as the cursor moves.
  const most = Math.max(
    ...[undefined, selected, ...(view.menu?.options ?? [])].map((option) => rowsFor(option).length),
  );
  const least = PANEL.rows + Math.max(most, SPRITE.height * layout.scale);
  // The hero and the log have a row each, before the picture has any.
  if (height < least + 2) return <BareScene view={view} log={log} height={height} selected={selected} />;
  const strip = heroStrip(view, layout.width, theme, height - least - 1);
  const room = height - strip.length;
  const tall = Math.min(room, Math.max(least, Math.min(room - LOG_ROWS, illustrationHeight(most, layout))));
  return (
    <>
      <Illustration
        title={{ text: selected?.card ? `${view.title}: ${selected.label}` : view.title, tone: 'warn' }}
        art={selected?.card?.art ?? view.art}
        rows={rowsFor(selected)}
        height={tall}
      />
      <SpanRows rows={strip} />
      <LowerDeck view={view} log={log} height={room - tall} />
    </>
  );
}
