import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { Line } from '../../engine/view.ts';
import { wrap } from '../../text/wrap.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';

export interface Span extends Line {
  readonly bold?: boolean;
  readonly inverse?: boolean;
}

/** One row of text, cut short if it does not fit. */
export function Words({ spans }: { readonly spans: readonly Span[] }): ReactElement {
  const { colours } = useSurroundings().theme;
  return (
    <Text wrap="truncate">
      {spans.map(({ text, tone = 'plain', bold, inverse }, index) => (
        <Text key={index} color={colours[tone]} bold={bold ?? tone === 'heading'} inverse={inverse}>
          {text}
        </Text>
      ))}
      {/* Ink gives an empty row no height. */}
      {spans.every(({ text }) => text === '') && ' '}
    </Text>
  );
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
