import { dequal } from 'dequal';
import { Box, useApp } from 'ink';
import { memo, type ReactElement, type ReactNode } from 'react';
import { useAppContext } from '../hooks/use-app-context.ts';
import { keyAt } from '../key-codes.ts';
import { type Span, wrapLines } from '../spans/span.ts';
import { MouseArea } from './mouse-area.tsx';
import { Rows, Words } from './words.tsx';

/** A key and what it does. */
export type KeyHint = readonly [key: string, action: string];

interface Props {
  readonly heading: string;
  readonly corner?: string | ReactElement;
  readonly notice?: Span;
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

/** A finger needs no keys to move, and must be told how to pick. */
function worded(hint: KeyHint, touch = false): KeyHint[] {
  if (touch && hint[1] === 'move') return [];
  return [touch && hint[1] === 'pick' ? ['Tap twice', 'to pick'] : hint];
}

/** The keys that work just now. A click on one presses it. */
const Footer = memo(function Footer({ hints }: { readonly hints: readonly KeyHint[] }): ReactElement {
  const { terminal, layout } = useAppContext();
  // For a finger, each reaches up into the row above it.
  const reach = layout.targetRows - 1;
  const { exit } = useApp();
  return (
    <Box paddingLeft={1} columnGap={2} flexWrap="wrap" height={layout.footerRows + reach} marginTop={-reach}>
      {hints.map(([key, action]) => (
        <MouseArea
          key={key}
          paddingTop={reach}
          onClick={(column) => (action === 'quit' ? exit() : terminal.press(keyAt(key, column)))}
        >
          <Words
            spans={[
              { text: key, tone: 'accent', bold: true },
              { text: ` ${action}`, tone: 'muted' },
            ]}
          />
        </MouseArea>
      ))}
    </Box>
  );
}, dequal);

/** What every screen has around it: a heading, a line for notices, and its keys. */
export function Chrome({ heading, corner = '', notice, keys, children }: Props): ReactElement {
  const { host, terminal, typing, layout } = useAppContext();
  const { place } = host.store;
  // With the data folder in front of a file's name, there would be no room to say what is wrong.
  const brief = [notice ?? []]
    .flat()
    .map((span) => ({ ...span, text: span.text.replace(`${place}/`, '').replace(`${place}\\`, '') }));
  return (
    <Box flexDirection="column" width={layout.width}>
      <Box paddingX={1} columnGap={2} justifyContent="space-between">
        <Box flexShrink={0}>
          <Words spans={[{ text: heading, tone: 'heading' }]} />
        </Box>
        {typeof corner === 'string' ? (
          <Words
            spans={[
              {
                text: layout.narrow && heading.length + corner.length + 4 > layout.width ? '' : corner,
                tone: 'muted',
              },
            ]}
          />
        ) : (
          corner
        )}
      </Box>
      <Box flexDirection="column" height={layout.height}>
        {children}
      </Box>
      <Box flexDirection="column" height={layout.noticeRows} paddingLeft={1}>
        <Rows
          lines={layout.narrow ? wrapLines(brief, layout.width - 1).slice(0, layout.noticeRows) : brief}
        />
      </Box>
      <Footer
        hints={[
          ...keys.flatMap((hint) => (hint ? worded(hint, terminal.abilities.touch) : [])),
          ...(typing ? WHILE_TYPING : EVERYWHERE).slice(0, host.page ? 1 : 2),
        ]}
      />
    </Box>
  );
}
