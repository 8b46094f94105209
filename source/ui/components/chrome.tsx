import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { gap, type Span, spread, Words } from './words.tsx';

/** A key and what it does. */
export type KeyHint = readonly [key: string, action: string];

interface Props {
  readonly heading: string;
  readonly corner?: string;
  readonly notice?: Span | readonly Span[];
  /** Those that are false do not apply just now. Help and quit are on every screen. */
  readonly keys: readonly (KeyHint | false)[];
  readonly children: ReactNode;
}

const EVERYWHERE: readonly KeyHint[] = [
  ['?', 'help'],
  ['q', 'quit'],
];

const WHILE_TYPING: readonly KeyHint[] = [
  ['?', 'help'],
  ['Ctrl+C', 'quit'],
];

export function problemNotice(problem: string | undefined): Span | undefined {
  return problem === undefined ? undefined : { text: `! ${problem}`, tone: 'bad', bold: true };
}

/** What every screen has around it: a heading, a line for notices, and its keys. */
export function Chrome({ heading, corner = '', notice, keys, children }: Props): ReactElement {
  const {
    host,
    typing,
    layout: { width, height },
  } = useSurroundings();
  const { place } = host.store;
  // With the data folder in front of a file's name, there would be no room to say what is wrong.
  const brief = [notice ?? []]
    .flat()
    .map((span) => ({ ...span, text: span.text.replace(`${place}/`, '').replace(`${place}\\`, '') }));
  const hints = [...keys.filter((hint) => hint !== false), ...(typing ? WHILE_TYPING : EVERYWHERE)].flatMap(
    ([key, action], index): Span[] => [
      { text: `${index === 0 ? ' ' : '  '}${key}`, tone: 'accent', bold: true },
      { text: ` ${action}`, tone: 'muted' },
    ],
  );
  return (
    <Box flexDirection="column" width={width}>
      <Words
        spans={spread(
          [{ text: ` ${heading}`, tone: 'heading' }],
          [{ text: corner, tone: 'muted' }],
          width - 1,
        )}
      />
      <Box flexDirection="column" height={height}>
        {children}
      </Box>
      <Words spans={brief.length > 0 ? [gap(1), ...brief] : []} />
      <Words spans={hints} />
    </Box>
  );
}
