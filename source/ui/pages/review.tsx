import { Box } from 'ink';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import type { Review } from '../../coach/review.ts';
import type { Line } from '../../engine/view.ts';
import { LABELS } from '../../modes/labels.ts';
import { graph, graphTitle, marksRow } from '../../report/charts.ts';
import { cornerText } from '../../report/games.ts';
import { type Mistake, milestones, mistakes, mistakesHeading, reviewSeries } from '../../report/reviews.ts';
import type { Journal } from '../../storage/journal/reader.ts';
import { counted } from '../../text/figures.ts';
import { Chrome, problemNotice } from '../components/chrome.tsx';
import { ALL_FREE, Menu, type MenuItem } from '../components/menu.tsx';
import { withHelp } from '../components/overlays.tsx';
import { Panel } from '../components/panel.tsx';
import { SpoilerGate } from '../components/spoiler-gate.tsx';
import { Rows, Words } from '../components/words.tsx';
import { type HelpSection, keysHelp, MENU_KEYS, PRACTICE_HELP } from '../help.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { usePractice } from '../hooks/use-practice.ts';
import { moveHint, onlyIf } from '../key-hints.ts';
import { PANEL } from '../layout.ts';
import { MENU_LEAD, shapeMenu } from '../spans/menu-shape.ts';
import { inColumns, type Span, widthOf, wrapLines } from '../spans/span.ts';

const HELP: readonly HelpSection[] = [
  {
    title: 'The review',
    lines: [
      'In the classics, a point is one percentage point of the chance of winning. A choice costs what it gave up against the best one, so best play costs 0. The rest of the way from your starting chance to the result was the dice.',
      '',
      'In the campaign, only battle moves are judged. Costs are estimates, counted in health. A choice is called fatal if it lost a game that the better one would have kept alive.',
    ],
  },
  keysHelp(...MENU_KEYS, [
    'r',
    'try the selected turn again, in a practice game',
    'Tap "try again" to play the selected turn again, in a practice game.',
  ]),
  PRACTICE_HELP,
];

/** A touch screen's tall rows may shrink the graph to this height. Beyond that, they stand in two columns. */
const LEAST_GRAPH = 5;
const TALLEST_GRAPH = 22;

const START = 'start';

/** A menu row for each mistake. If the rows are too wide, the chosen move is dropped and then the better move, since both are told below the list. */
function entriesOf(slips: readonly Mistake[], width: number): MenuItem[] {
  const entries = (columns: readonly number[]): MenuItem[] => [
    ...slips.map(({ turn, where, cost, chosen, better, fatal }) => {
      const cells: Span[] = [
        { text: where },
        { text: cost ?? 'fatal', tone: fatal ? 'bad' : 'warn' },
        { text: chosen },
        { text: `better: ${better}`, tone: 'good' },
      ];
      return { id: `${turn}`, cells: cells.filter((_, column) => columns.includes(column)) };
    }),
    { id: START, cells: [{ text: 'Replay from the start' }] },
  ];
  const fits = (rows: MenuItem[]): boolean =>
    inColumns(rows.map(({ cells }) => cells)).every((spans) => widthOf(spans) <= width - MENU_LEAD);
  return [entries([0, 1, 2, 3]), entries([0, 1, 3])].find(fits) ?? entries([0, 1]);
}

function lessonOf({ turn, chosen, better, reason, fatal }: Mistake): Line[] {
  return [
    { text: `Turn ${turn}: ${chosen}${fatal ? ' was fatal' : ''}. Better: ${better}.`, tone: 'heading' },
    { text: reason, tone: 'magic' },
  ];
}

interface Props {
  readonly review: Review;
  readonly recording: Journal;
  tryAgain(turn: number): void;
}

function Findings({ review, recording, tryAgain }: Props): ReactElement {
  const { theme, layout, navigation } = useAppContext();
  const dearest = useMemo(() => mistakes(review, recording), [review, recording]);
  const series = useMemo(() => reviewSeries(review), [review]);
  const stages = useMemo(() => milestones(recording), [recording]);
  const [cursor, setCursor] = useState(`${dearest[0]?.turn ?? START}`);
  const turnOf = (id: string): number => (id === START ? 1 : Number(id));
  useKeys({ r: () => tryAgain(turnOf(cursor)) });

  const words = wrapLines(
    [
      { text: review.verdict, tone: 'heading' },
      ...(review.note ? [{ text: review.note, tone: 'muted' } as const] : []),
      { text: dearest.length > 0 ? mistakesHeading(review) : '', tone: 'warn' },
    ],
    layout.width - 2,
  );
  const lessons = new Map(
    dearest.map((slip) => [`${slip.turn}`, wrapLines(lessonOf(slip), layout.width - 2)]),
  );
  // The room for a lesson is as tall as the longest lesson, so that the list stays put while the cursor moves.
  const lessonRows = Math.max(0, ...[...lessons.values()].map(({ length }) => length + 1));
  const graphRows = layout.height - words.length - (dearest.length + 1) * layout.targetRows - lessonRows;
  const shape = { across: layout.narrow || graphRows >= LEAST_GRAPH ? 1 : layout.targetRows };
  const entries = entriesOf(dearest, Math.floor(layout.width / shape.across));
  const height = Math.min(
    TALLEST_GRAPH,
    layout.height - words.length - shapeMenu(entries, layout, shape).height - lessonRows,
  );
  const inner = layout.width - PANEL.columns;
  const [plot, axis] = [graph(series, inner, height - PANEL.rows - 1, theme.glyphs), stages.length > 0];
  // The selected mistake is marked first, so that a neighbour never hides it.
  const slips = dearest
    .map(({ turn }, index) => ({ turn, label: `${theme.glyphs.up}${index + 1}` }))
    .toSorted((one, other) => Number(`${other.turn}` === cursor) - Number(`${one.turn}` === cursor));
  const rows: Span[] = [
    ...plot.slice(0, -1).map((text): Span => ({ text, tone: 'accent' })),
    { text: marksRow(series, inner, slips), tone: 'bad', bold: true },
    { text: axis ? marksRow(series, inner, stages) : (plot.at(-1) ?? ''), tone: 'muted' },
  ];
  // A choice is seen best from the turn before it, with its menu on the screen.
  const open = (id: string): void => navigation.open({ page: 'replay', recording, turn: turnOf(id) - 1 });
  return (
    <>
      <Panel
        width={layout.width}
        height={height}
        title={{ text: layout.narrow ? series.measure : graphTitle(series) }}
        footer={
          axis && (
            <Words
              spans={[{ text: review.mode === 'campaign' ? ' by floor ' : ' by monster ', tone: 'muted' }]}
            />
          )
        }
        badge={
          layout.narrow
            ? []
            : [
                {
                  text: ` ${review.result}, ${counted(review.turns.length - 1, review.mode === 'campaign' ? 'choice' : 'turn')} `,
                  tone: 'muted',
                },
              ]
        }
      >
        <Rows lines={rows} />
      </Panel>
      <Box flexDirection="column" paddingX={1}>
        <Rows lines={words} />
      </Box>
      <Menu isFree={ALL_FREE} items={entries} cursor={cursor} onMove={setCursor} onChoose={open} {...shape} />
      {lessonRows > 0 && (
        <Box flexDirection="column" paddingX={1} paddingTop={1}>
          <Rows lines={lessons.get(cursor) ?? []} />
        </Box>
      )}
    </>
  );
}

function GameReview({ recording }: { readonly recording: Journal }): ReactElement {
  const { host, theme, layout, navigation } = useAppContext();
  const [review, setReview] = useState<Review>();
  const { problem, tryAgain } = usePractice(recording);
  useEffect(() => host.thinker.review(recording, setReview), [host, recording]);
  useKeys({ escape: navigation.back });
  return (
    <Chrome
      heading={`Review: ${LABELS[recording.setup.mode].name}`}
      corner={cornerText(recording.setup, recording.practice)}
      notice={problemNotice(problem)}
      keys={[
        onlyIf(review !== undefined, moveHint(theme.glyphs.upDown)),
        onlyIf(review !== undefined, ['Enter', 'replay']),
        onlyIf(review !== undefined, ['r', layout.narrow ? 'try again' : 'try again from here']),
        ['Esc', 'back'],
      ]}
    >
      {review ? (
        <Findings review={review} recording={recording} tryAgain={tryAgain} />
      ) : (
        <Words spans={[{ text: ' The coach is going over the game...', tone: 'magic' }]} />
      )}
    </Chrome>
  );
}

const ReviewWithHelp = withHelp(HELP, GameReview);

export function ReviewPage({ recording }: { readonly recording: Journal }): ReactElement {
  return (
    <SpoilerGate recording={recording}>
      <ReviewWithHelp recording={recording} />
    </SpoilerGate>
  );
}
