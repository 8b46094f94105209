import chalk, { type ChalkInstance, type ForegroundColorName } from 'chalk';
import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import type { Line } from '../../engine/view.ts';
import { wrap } from '../../text/wrap.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import type { Theme } from '../theme.ts';

export interface Span extends Line {
  readonly bold?: boolean;
  readonly inverse?: boolean;
}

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
  { text, tone = 'plain', bold = tone === 'heading', inverse }: Span,
  { colours }: Theme,
): string {
  const colour = colours[tone];
  const pen = colour ? penFor(colour) : chalk;
  const weighted = bold ? pen.bold : pen;
  return (inverse ? weighted.inverse : weighted)(text);
}

/** Text that is already styled. As one string, it costs React and Yoga nothing until it changes. */
const Styled = memo(function Styled({ text }: { readonly text: string }): ReactElement {
  // Ink gives an empty row no height.
  return <Text wrap="truncate">{text || ' '}</Text>;
});

/** One row of text, cut short if it does not fit. */
export function Words({ spans }: { readonly spans: readonly Span[] }): ReactElement {
  const { theme } = useSurroundings();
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

export function SpanRows({ rows }: { readonly rows: readonly (readonly Span[])[] }): ReactElement {
  return (
    <>
      {rows.map((spans, index) => (
        <Words key={index} spans={spans} />
      ))}
    </>
  );
}

export function wrapLines(lines: readonly (Line | string)[], width: number): Line[] {
  return lines
    .map((line) => (typeof line === 'string' ? { text: line } : line))
    .flatMap((line) => wrap(line.text, width).map((text) => ({ ...line, text })));
}

export function widthOf(spans: readonly Span[]): number {
  return spans.reduce((width, { text }) => width + text.length, 0);
}

export function gap(width: number): Span {
  return { text: ' '.repeat(Math.max(0, width)) };
}

/** Pushes two runs of text to the two ends of a row. */
export function spread(left: readonly Span[], right: readonly Span[], width: number): Span[] {
  if (right.length === 0) return [...left];
  return [...left, gap(Math.max(1, width - widthOf(left) - widthOf(right))), ...right];
}
