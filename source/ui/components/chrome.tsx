import { dequal } from 'dequal';
import { Box, useApp } from 'ink';
import { memo, type ReactElement, type ReactNode } from 'react';
import { useAppContext } from '../hooks/use-app-context.ts';
import { keyAt, keyLabel } from '../key-codes.ts';
import { HELP_HINT, HINT_GAP, hintWidth, type KeyHint, QUIT_HINT } from '../key-hints.ts';
import type { Layout } from '../layout.ts';
import { gap, type Span, wrapLines } from '../spans/span.ts';
import { MouseArea } from './mouse-area.tsx';
import { Pinned } from './pinned.tsx';
import { Rows, Words } from './words.tsx';

interface Props {
  readonly heading: string;
  readonly corner?: string | ReactElement;
  readonly notice?: Span;
  /** Called for a tap on the notice, if the notice names something that has a page of its own. */
  readonly onNotice?: () => void;
  /** Ways to tell a finger what to tap next. The first that fits is drawn at the footer's right end. */
  readonly prompts?: readonly string[];
  /**
   * The keys to list in the footer, before help and quit. An entry is false if the screen has no use for its key.
   * Use `onlyIf` for a key that comes and goes.
   */
  readonly keys: readonly (KeyHint | false)[];
  readonly children: ReactNode;
}

const EVERYWHERE: readonly KeyHint[] = [HELP_HINT, QUIT_HINT];

const WHILE_TYPING: readonly KeyHint[] = [HELP_HINT, ['Ctrl+C', 'quit', 'quit']];

export function problemNotice(problem: string | undefined): Span | undefined {
  return problem === undefined ? undefined : { text: `! ${problem}`, tone: 'bad', bold: true };
}

/** A key in the footer of a touch screen. The label says what a tap does, and leaves out the key's name. */
interface Button {
  readonly hint: KeyHint;
  readonly label: string;
}

/** The least width of a button with its padding, which is over 24 px in the smallest font that a phone gets. */
const BUTTON_WIDTH = 6;

/** Adapts a key hint to a touch screen. A finger moves and picks on the screen itself, and needs a button for each key of a pair. */
function forFingers(hint: KeyHint): Button[] {
  const [keys, action, role, idle] = hint;
  if (role === 'move' || role === 'pick') return [];
  if (typeof keys === 'string') return [{ hint, label: action }];
  return (keys.buttons ?? []).map((label, index) => ({
    hint: [index === 0 ? keys.first : keys.second, action, role, idle],
    label,
  }));
}

/**
 * A hint's text. An idle hint is greyed out, or left blank where there is no colour to grey it with. The hint
 * for picking is always blank while idle, because players take even a grey Enter for the way on.
 */
function hintSpans(hint: KeyHint, colourless: boolean): Span[] {
  const [keys, action, role, idle] = hint;
  if (idle && (colourless || role === 'pick')) return [gap(hintWidth(hint))];
  return [
    { text: keyLabel(keys), tone: idle ? 'muted' : 'accent', bold: !idle },
    { text: ` ${action}`, tone: 'muted' },
  ];
}

/** The bottom row, which lists a screen's keys. Clicking a hint presses its key. */
const Footer = memo(function Footer({ hints }: { readonly hints: readonly KeyHint[] }): ReactElement {
  const { terminal, layout, theme } = useAppContext();
  const { exit } = useApp();
  function press([keys, , role, idle]: KeyHint, column: number): void {
    if (role === 'quit') exit();
    else if (!idle) terminal.press(keyAt(keys, column));
  }
  // A button is two rows tall, and never reaches up into the notice. The last line's buttons have only one row, and
  // take their second from the margin that the page keeps under the screen.
  if (terminal.abilities.touch)
    return (
      <Box flexWrap="wrap" height={layout.footerRows}>
        {hints.flatMap(forFingers).map(({ hint, label }) => {
          const [keys, , role, idle] = hint;
          return (
            <MouseArea
              key={keyLabel(keys)}
              height={layout.targetRows}
              minWidth={BUTTON_WIDTH}
              marginRight={role === 'consent' ? BUTTON_WIDTH : 0}
              paddingX={1}
              onClick={() => press(hint, 0)}
            >
              <Words
                spans={[
                  idle && theme.colourless
                    ? gap(label.length)
                    : { text: label, tone: idle ? 'muted' : 'accent', bold: !idle },
                ]}
              />
            </MouseArea>
          );
        })}
      </Box>
    );
  return (
    <Box paddingX={1} columnGap={HINT_GAP} flexWrap="wrap" height={layout.footerRows}>
      {hints.map((hint) => (
        <MouseArea key={keyLabel(hint[0])} onClick={(column) => press(hint, column)}>
          <Words spans={hintSpans(hint, theme.colourless)} />
        </MouseArea>
      ))}
    </Box>
  );
}, dequal);

/** The columns that the buttons leave free in the last row of the footer. */
function roomAfter(hints: readonly KeyHint[], { width, narrow }: Layout): number {
  let [used, wrapped] = [0, false];
  for (const { label } of hints.flatMap(forFingers)) {
    const own = Math.max(BUTTON_WIDTH, label.length + 2);
    if (used + own > width) [used, wrapped] = [0, true];
    used += own;
  }
  return narrow && !wrapped ? width : width - used;
}

/** The frame around every screen: a heading, a line for notices, and a footer of keys. */
export function Chrome({
  heading,
  corner = '',
  notice,
  onNotice,
  prompts,
  keys,
  children,
}: Props): ReactElement {
  const { host, typing, layout } = useAppContext();
  const { place } = host.store;
  // Paths in a notice lose the data folder's prefix, which would leave no room to say what is wrong.
  const brief = [notice ?? []]
    .flat()
    .map((span) => ({ ...span, text: span.text.replace(`${place}/`, '').replace(`${place}\\`, '') }));
  const hints = [
    ...keys.filter((hint) => hint !== false),
    ...(typing ? WHILE_TYPING : EVERYWHERE).slice(0, host.page ? 1 : 2),
  ];
  const noticeReach = Math.max(layout.noticeRows, layout.targetRows);
  const prompt = prompts?.find(({ length }) => length < roomAfter(hints, layout)) ?? prompts?.at(-1);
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
      {onNotice && (
        <Pinned left={0} top={1 + layout.height + layout.noticeRows - noticeReach}>
          <MouseArea width={layout.width} height={noticeReach} onClick={onNotice} />
        </Pinned>
      )}
      <Footer hints={hints} />
      {prompt && (
        <Pinned
          left={layout.width - prompt.length - 1}
          top={layout.height + layout.noticeRows + layout.footerRows - 1}
        >
          <MouseArea inert paddingTop={1} paddingRight={1}>
            <Words spans={[{ text: prompt, tone: 'warn', bold: true }]} />
          </MouseArea>
        </Pinned>
      )}
    </Box>
  );
}
