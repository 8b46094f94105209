import { Box } from 'ink';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import type { Review } from '../../coach/review.ts';
import { MODES } from '../../modes/index.ts';
import { graph } from '../../report/charts.ts';
import { setupText } from '../../report/games.ts';
import { mistakes, mistakesHeading, reviewSeries } from '../../report/reviews.ts';
import type { Journal } from '../../storage/journal-reader.ts';
import { counted } from '../../text/figures.ts';
import { Chrome } from '../components/chrome.tsx';
import { Menu } from '../components/menu.tsx';
import { Panel } from '../components/panel.tsx';
import { Rows, Words, wrapLines } from '../components/words.tsx';
import { useKeys } from '../hooks/use-keys.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { PANEL } from '../layout.ts';

const TALLEST_GRAPH = 22;

function Findings({
  review,
  recording,
}: {
  readonly review: Review;
  readonly recording: Journal;
}): ReactElement {
  const { theme, layout, navigation } = useSurroundings();
  const dearest = useMemo(() => mistakes(review, recording), [review, recording]);
  const series = useMemo(() => reviewSeries(review), [review]);
  const entries = [
    ...dearest.map(({ turn, cells }) => ({ id: `${turn}`, cells: cells.map((text) => ({ text })) })),
    { id: 'start', cells: [{ text: 'Replay' }, { text: 'from the start', tone: 'muted' } as const] },
  ];
  const [cursor, setCursor] = useState(entries[0]?.id);
  const words = wrapLines(
    [
      { text: review.verdict, tone: 'heading' },
      ...(review.note ? [{ text: review.note, tone: 'muted' } as const] : []),
      { text: '' },
      ...(dearest.length > 0
        ? [{ text: `${mistakesHeading(review)} Each opens the replay.`, tone: 'warn' } as const]
        : []),
    ],
    layout.width - 2,
  );
  const height = Math.min(TALLEST_GRAPH, layout.height - words.length - entries.length);
  const rows = graph(series, layout.width - PANEL.columns, height - PANEL.rows, theme.glyphs);
  // A choice is seen best from the turn before it, with its menu on the screen.
  const open = (id: string): void =>
    navigation.open({ page: 'replay', recording, turn: id === 'start' ? 0 : Number(id) - 1 });
  return (
    <>
      <Panel
        width={layout.width}
        height={height}
        title={{ text: series.title }}
        badge={[{ text: ` ${review.result}, ${counted(review.turns.length - 1, 'turn')} `, tone: 'muted' }]}
      >
        <Rows lines={rows.map((text) => ({ text, tone: 'accent' }))} />
      </Panel>
      <Box flexDirection="column" paddingX={1}>
        <Rows lines={words} />
      </Box>
      <Menu entries={entries} cursor={cursor} onMove={setCursor} onChoose={open} />
    </>
  );
}

export function ReviewPage({ recording }: { readonly recording: Journal }): ReactElement {
  const { host, theme, navigation } = useSurroundings();
  const [review, setReview] = useState<Review>();
  useEffect(() => host.thinker.review(recording, setReview), [host, recording]);
  useKeys({ escape: navigation.back });
  return (
    <Chrome
      heading={`Review: ${MODES[recording.setup.mode].name}`}
      corner={setupText(recording.setup)}
      keys={[
        [theme.glyphs.upDown, 'move'],
        ['Enter', 'pick'],
        ['Esc', 'back'],
      ]}
    >
      {review ? (
        <Findings review={review} recording={recording} />
      ) : (
        <Words spans={[{ text: ' The coach is going over the game...', tone: 'magic' }]} />
      )}
    </Chrome>
  );
}
