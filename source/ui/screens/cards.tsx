import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { CardsView } from '../../engine/view.ts';
import { heroStrip } from '../components/hero-strip.ts';
import type { Log } from '../components/log-rows.ts';
import { LowerDeck } from '../components/lower-deck.tsx';
import { OptionCard } from '../components/option-card.tsx';
import { coachCell } from '../components/option-entries.ts';
import { type Span, SpanRows, wrapLines } from '../components/words.tsx';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { type Layout, PANEL, share } from '../layout.ts';
import { facesOf, heightOf, questionRows, tellingOf } from './card-faces.ts';
import type { ScreenProps } from './props.ts';

const GRAND_SCALE = 3;

/** The rows that the log and the inspect view could fill. As a game sets out, the log is a line or two. */
function deckRows({ inspect }: CardsView, { lines, length }: Log, layout: Layout): number {
  if (!layout.roomy || inspect || length > layout.height) return layout.height;
  return PANEL.rows + Math.max(2, wrapLines(lines.slice(0, length), layout.width - PANEL.columns).length);
}

/** Character select, path select and rewards: a few options, side by side. */
export function CardsScreen({
  view,
  log,
  height,
  selected,
  opened,
  advice,
}: ScreenProps<CardsView>): ReactElement {
  const { theme, layout } = useSurroundings();
  const telling = tellingOf(view, layout, theme);
  const faces = facesOf(view, layout, theme, telling);
  // Once a card is taken, the question and the digits that count are its submenu's.
  const asking: Omit<Span, 'text'> = opened ? { tone: 'muted' } : { tone: 'warn', bold: true };
  const question = questionRows(view, layout).map((text) => [{ text, ...asking }]);
  // The strip leaves a row for the log.
  const strip = heroStrip(view, layout.width, theme, height - question.length - heightOf(faces, layout) - 1);
  const room = height - question.length - strip.length;
  const deck = deckRows(view, log, layout);
  const grand = layout.scale > 1 && heightOf(faces, layout, GRAND_SCALE) + deck <= room;
  const scale = grand ? GRAND_SCALE : layout.scale;
  const cardHeight = Math.min(room, heightOf(faces, layout, scale));
  const deckHeight = Math.min(deck, room - cardHeight);
  return (
    <Box flexDirection="column" flexShrink={0} paddingTop={Math.floor((room - cardHeight - deckHeight) / 2)}>
      <SpanRows rows={question} />
      <Box flexShrink={0} height={cardHeight}>
        {faces.map(({ option, card, digit, title, rows }, index) => (
          <OptionCard
            key={option.id}
            art={card.art}
            title={opened ? title : `${digit} ${title}`.trim()}
            rows={rows}
            footer={telling === 'over rows' ? undefined : coachCell(option, advice, theme)}
            selected={option === (opened ?? selected)}
            locked={option.locked || opened !== undefined}
            width={share(layout.width, faces.length, index)}
            height={cardHeight}
            largest={scale}
          />
        ))}
      </Box>
      <SpanRows rows={strip} />
      <LowerDeck view={view} log={log} height={deckHeight} />
    </Box>
  );
}
