import chalk, { type ChalkInstance, type ForegroundColorName } from 'chalk';
import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { useAppContext } from '../hooks/use-app-context.ts';
import type { Row, Span } from '../spans/span.ts';
import { PLATE, type Theme } from '../theme.ts';

const pens = new Map<string, ChalkInstance>();

/** The Chalk style for a theme's colour, which is written as Ink takes it: a name, or `ansi256(n)`. */
function inkOf(colour: string): ChalkInstance {
  return chalk[colour as ForegroundColorName] ?? chalk.ansi256(Number(/\((\d+)\)/.exec(colour)?.[1]));
}

/**
 * The Chalk style for a colour, on the plate's background if `plated`. Chalk is slow to build a style, so
 * each is cached.
 */
function penFor(colour: string | undefined, plated: boolean): ChalkInstance {
  const key = `${colour} ${plated}`;
  const made = pens.get(key);
  if (made) return made;
  const ink = colour ? inkOf(colour) : chalk;
  const pen = plated ? ink.bgAnsi256(PLATE.ground) : ink;
  pens.set(key, pen);
  return pen;
}

function styled(
  { text, tone = 'plain', bold = tone === 'heading', inverse, plate }: Span,
  { colours, pixels }: Theme,
): string {
  const plated = Boolean(plate) && pixels;
  const pen = penFor(plated ? PLATE.colours[tone] : colours[tone], plated);
  const weighted = bold ? pen.bold : pen;
  return (inverse ? weighted.inverse : weighted)(text);
}

/** A row whose styles are already escape codes. A single string costs React and Yoga nothing until it changes. */
const Styled = memo(function Styled({ text }: { readonly text: string }): ReactElement {
  // Ink gives an empty row no height.
  return <Text wrap="truncate">{text || ' '}</Text>;
});

/** One row of text, cut short if it does not fit. */
export function Words({ spans }: { readonly spans: Row }): ReactElement {
  const { theme } = useAppContext();
  return <Styled text={spans.map((span) => styled(span, theme)).join('')} />;
}

export function Rows({ lines }: { readonly lines: readonly Span[] }): ReactElement {
  return (
    <>
      {lines.map((line, index) => (
        <Words key={index} spans={[line]} />
      ))}
    </>
  );
}

export function SpanRows({ rows }: { readonly rows: readonly Row[] }): ReactElement {
  return (
    <>
      {rows.map((spans, index) => (
        <Words key={index} spans={spans} />
      ))}
    </>
  );
}
