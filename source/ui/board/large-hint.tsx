import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import type { Hint } from '../../engine/view.ts';
import { SpanRows } from '../components/words.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { type Layout, PANEL, SPRITE } from '../layout.ts';
import { LETTER_ROWS, largeLetters } from '../pictures/large-letters.ts';
import type { Span } from '../spans/span.ts';
import type { Theme } from '../theme.ts';
import type { Heights } from './battle-heights.ts';

/** A fight that is played by the hint has two moves, Attack and Defend. */
const MOVES = 2;

/** The rows of the large hint. A narrow screen and ASCII have no large letters, and show the hint as a bar. */
export function hintRows({ narrow }: Layout, { ascii }: Theme): number {
  return narrow || ascii ? 1 : LETTER_ROWS;
}

/** A battle's heights, less the rows of the large hint. Those come from a stage that can spare them, or else the panels. */
export function withRoomForHint(heights: Heights, layout: Layout, theme: Theme): Heights {
  const { stage, moves, log, itemRows } = heights;
  const rows = hintRows(layout, theme);
  if (layout.narrow) {
    const needed = PANEL.rows + MOVES * itemRows;
    return { ...heights, moves: needed, log: log + moves - needed - rows };
  }
  // The stage keeps its sprites, a row of signs, and some ground.
  const leastStage = (SPRITE.height + 2) * layout.scale;
  const fromStage = Math.max(0, Math.min(rows, stage - leastStage));
  const panels = moves - rows + fromStage;
  return { ...heights, stage: stage - fromStage, moves: panels, log: panels };
}

function centred(text: string, width: number): string {
  return text.padStart((width + text.length) >> 1).padEnd(width);
}

/** The front monster's hint, in large letters over the stage. The rows stay blank while a turn is animated. */
export const LargeHint = memo(function LargeHint({
  hint,
}: {
  readonly hint: Hint | undefined;
}): ReactElement {
  const { layout, theme } = useAppContext();
  const { phrase = '', tone } = hint ?? {};
  const height = hintRows(layout, theme);
  const letters = height === LETTER_ROWS ? largeLetters(phrase) : undefined;
  const spans: Span[] = letters?.map((text) => ({ text })) ?? [
    { text: phrase.toUpperCase(), bold: true, inverse: hint !== undefined },
  ];
  return (
    <Box flexDirection="column" height={height} flexShrink={0}>
      <SpanRows
        rows={spans.map((span) => [{ ...span, text: centred(span.text, layout.width), tone, plate: true }])}
      />
    </Box>
  );
});
