import { Box } from 'ink';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import type { Section } from '../../engine/view.ts';
import { CODE_LIMIT } from '../../share/envelope.ts';
import { Chrome } from '../components/chrome.tsx';
import { withHelp } from '../components/overlays.tsx';
import { Rows } from '../components/words.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { useAttempt } from '../hooks/use-attempt.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { usePaste } from '../hooks/use-paste.ts';
import { useRace } from '../hooks/use-race.ts';
import { useTyping } from '../hooks/use-typing.ts';
import { onlyIf } from '../key-hints.ts';
import { wrapLines } from '../spans/span.ts';

const HELP: readonly Section[] = [
  {
    title: 'A race',
    lines: [
      'Every ending can be shared as a code. Whoever pastes it here, or on the title, plays the same seed against its ghost: the map shows where it went, once you have been through that floor. The history can race a run of your own.',
    ],
  },
];

/** The most characters that can be typed: enough for a code and the message that it came in. */
const LONGEST = 2 * CODE_LIMIT;
const ROWS_SHOWN = 8;

/** The page that asks for a code. It takes typing too, because some terminals send a paste as typed keys. */
function Race({ pasted }: { readonly pasted?: string }): ReactElement {
  const { layout, navigation, terminal } = useAppContext();
  const { problem, attempt, clear } = useAttempt();
  const { checkCode, raceCode } = useRace(attempt);
  const [text, setText] = useState('');
  useKeys({ escape: navigation.back, return: () => raceCode(text) });
  // A paste only fills the field. If it started the race, an Enter typed out of habit would make the first choice.
  function fill(paste: string): void {
    clear();
    setText(paste.trim());
    checkCode(paste);
  }
  usePaste(fill);
  // A code that was pasted on the title is tried here, where there is room to say what is wrong with it.
  const tryPasted = useEffectEvent(fill);
  useEffect(() => {
    if (pasted) tryPasted(pasted);
  }, [pasted]);
  useTyping(text, LONGEST, (typed) => {
    clear();
    setText(typed);
  });
  const width = layout.width - 2;
  return (
    <Chrome
      heading="Race"
      keys={[
        onlyIf(text !== '', ['Enter', 'race']),
        onlyIf(text !== '', ['Ctrl+U', 'clear']),
        ['Esc', 'back'],
      ]}
    >
      <Box flexDirection="column" padding={1} rowGap={1}>
        {[
          wrapLines(
            [
              `Paste a friend's code, or their whole message, and ${terminal.abilities.touch ? 'tap "race"' : 'press Enter'}. You play the same run, against their ghost.`,
            ],
            width,
          ),
          wrapLines([{ text: `${text}_`, tone: 'accent' } as const], width).slice(-ROWS_SHOWN),
          wrapLines(problem ? [{ text: `! ${problem}`, tone: 'bad' } as const] : [], width),
        ].map((lines, index) => (
          <Box key={index} flexDirection="column">
            <Rows lines={lines} />
          </Box>
        ))}
      </Box>
    </Chrome>
  );
}

export const RacePage = withHelp(HELP, Race);
