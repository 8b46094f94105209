import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { CardsView } from '../../engine/view.ts';
import { HeroStrip } from '../components/hero-strip.tsx';
import { LowerDeck } from '../components/lower-deck.tsx';
import { cardRows, OptionCard } from '../components/option-card.tsx';
import { Rows, wrapLines } from '../components/words.tsx';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { air, PANEL, SPRITE, share } from '../layout.ts';
import type { ScreenProps } from './props.ts';

/** Character select, path select and rewards: a few options, side by side. */
export function CardsScreen({ view, log, height, cursor }: ScreenProps<CardsView>): ReactElement {
  const { theme, layout } = useSurroundings();
  const offered = (view.menu?.options ?? []).flatMap(({ id, label, card }, index) =>
    card ? [{ id, card, label: `${index + 1} ${label}` }] : [],
  );
  const widths = offered.map((_, index) => share(layout.width, offered.length, index));
  const textRows = offered.map(({ card }) => cardRows(card, Math.min(...widths), theme).length);
  const question = wrapLines([view.question], layout.width - 2);
  const room = height - question.length - (view.hero ? 1 : 0);
  const cardHeight = Math.min(
    room,
    PANEL.rows + SPRITE.height * layout.scale + 3 * air(layout) + Math.max(0, ...textRows),
  );
  return (
    <>
      <Rows lines={question.map(({ text }) => ({ text: ` ${text}`, tone: 'warn', bold: true }))} />
      <Box flexShrink={0} height={cardHeight}>
        {offered.map(({ id, card, label }, index) => (
          <OptionCard
            key={id}
            card={card}
            label={label}
            selected={id === cursor}
            width={widths[index] ?? 0}
            height={cardHeight}
          />
        ))}
      </Box>
      {view.hero && <HeroStrip hero={view.hero} />}
      <LowerDeck view={view} log={log} height={room - cardHeight} />
    </>
  );
}
