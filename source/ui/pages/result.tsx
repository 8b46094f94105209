import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { Game } from '../../engine/game.ts';
import { Refusal, attempt as tried } from '../../engine/refusal.ts';
import { MODES } from '../../modes/index.ts';
import { cornerText } from '../../report/games.ts';
import { raceResult } from '../../report/result.ts';
import { shared } from '../../report/share.ts';
import type { Journal } from '../../storage/journal/reader.ts';
import { startGame } from '../../storage/start-game.ts';
import { tabulate } from '../../text/figures.ts';
import { Chrome, problemNotice } from '../components/chrome.tsx';
import { ALL_FREE, Menu } from '../components/menu.tsx';
import { withHelp } from '../components/overlays.tsx';
import { Rows } from '../components/words.tsx';
import { type HelpSection, keysHelp, MENU_KEYS } from '../help.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { useAttempt } from '../hooks/use-attempt.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { useShare } from '../hooks/use-share.ts';
import { moveHint, PICK_HINT } from '../key-hints.ts';
import type { PageProps } from '../routes.ts';
import { type Span, wrapLines } from '../spans/span.ts';

const HELP: readonly HelpSection[] = [
  {
    title: "A game's result",
    lines: [
      'Share hands over the text on this page, with a code that a friend can race. A race also shows how you did against its ghost.',
    ],
  },
  keysHelp(...MENU_KEYS, ['c', 'share the game']),
];

const ACTIONS = { share: 'Share', replay: 'Replay', again: 'Play again, as practice' } as const;

/** The share text without its code, which is too long to show, or else why the game has none. */
function shareLines(recording: Journal): string[] {
  const text = tried(() => shared(recording, 'ascii'));
  return text instanceof Refusal ? [`No share text: ${text.message}`] : [...text.heading, ...text.picture];
}

/** A race's verdict, over a table of both runs. */
function raceRows(recording: Journal): Span[] {
  const race = raceResult(recording);
  if (!race) return [];
  const table = tabulate([
    ['', 'You', 'Ghost'],
    ...race.rows.map(({ label, you, ghost }) => [label, you, ghost]),
  ]);
  return [{ text: '' }, { text: race.verdict, tone: 'heading' }, ...table.map((text) => ({ text }))];
}

/** How a finished game ended, for the history and for a daily that has been played. */
function Result({ recording, again }: PageProps['result']): ReactElement {
  const { host, theme, layout, navigation } = useAppContext();
  const { setup, turns, practice } = recording;
  const game = useMemo(() => new Game(MODES[setup.mode], setup, turns), [setup, turns]);
  const lines = useMemo(
    () => [...wrapLines(shareLines(recording), layout.width - 2), ...raceRows(recording)],
    [recording, layout.width],
  );
  const sharing = useShare({ game, practice, recording: () => recording });
  const { problem, attempt } = useAttempt();
  const items = Object.entries(ACTIONS)
    .filter(([id]) => (id !== 'share' || sharing.share) && (id !== 'again' || again))
    .map(([id, text]) => ({ id, cells: [{ text }] }));
  const [cursor, setCursor] = useState(items[0]?.id);
  useKeys({ escape: navigation.back, c: sharing.share });

  function choose(id: string): void {
    if (id === 'share') sharing.share?.();
    else if (id === 'replay') navigation.open({ page: 'replay', recording });
    else if (again)
      attempt(
        () => startGame(host, again),
        (saved) => navigation.go({ page: 'play', saved }),
      );
  }

  const room = layout.height - items.length * layout.targetRows - 2;
  return (
    <Chrome
      heading={again ? 'You have played this daily' : 'Result'}
      corner={cornerText(setup, practice)}
      notice={problemNotice(problem ?? sharing.problem) ?? { text: sharing.said ?? '', tone: 'good' }}
      keys={[moveHint(theme.glyphs.upDown), PICK_HINT, ['Esc', 'back']]}
    >
      <Box flexDirection="column" padding={1}>
        <Rows lines={lines.slice(0, room)} />
      </Box>
      <Menu isFree={ALL_FREE} items={items} cursor={cursor} across={1} onMove={setCursor} onChoose={choose} />
    </Chrome>
  );
}

export const ResultPage = withHelp(HELP, Result);
