import type { ReactElement } from 'react';
import type { Option, SceneView } from '../../engine/view.ts';
import { heroStrip } from '../components/hero-strip.ts';
import { Illustration, illustrationHeight, proseWidth } from '../components/illustration.tsx';
import { LowerDeck } from '../components/lower-deck.tsx';
import { cardRows } from '../components/option-card.tsx';
import { type Span, SpanRows, wrapLines } from '../components/words.tsx';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { PANEL, SPRITE } from '../layout.ts';
import type { ScreenProps } from './props.ts';

/** The picture gives up its margins before the log goes below this. */
const LOG_ROWS = 3;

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
  const strip = heroStrip(view, layout.width, theme, height - least);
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
