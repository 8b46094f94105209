import chalk, { type ChalkInstance, type ForegroundColorName } from 'chalk';
import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { useAppContext } from '../hooks/use-app-context.ts';
import type { Row, Span } from '../spans/span.ts';
import { PLATE, type Theme } from '../theme.ts';

const pens = new Map<string, ChalkInstance>();

/** A theme's colours are written as Ink takes them: a name, or `ansi256(n)`. */
function penFor(colour: string): ChalkInstance {
  const pen =
    pens.get(colour) ??
    chalk[colour as ForegroundColorName] ??
    chalk.ansi256(Number(/\((\d+)\)/.exec(colour)?.[1]));
  pens.set(colour, pen);
  return pen;
}

function styled(
  { text, tone = 'plain', bold = tone === 'heading', inverse, plate }: Span,
  { colours, pixels }: Theme,
): string {
  const plated = plate && pixels;
  const colour = plated ? PLATE.colours[tone] : colours[tone];
  const ink = colour ? penFor(colour) : chalk;
  const pen = plated ? ink.bgAnsi256(PLATE.ground) : ink;
  const weighted = bold ? pen.bold : pen;
  return (inverse ? weighted.inverse : weighted)(text);
}

/** Text that is already styled. As one string, it costs React and Yoga nothing until it changes. */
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
