import { type ReactElement, useState } from 'react';
import { localTime, unfinishedText } from '../../report/games.ts';
import { SavedGame } from '../../storage/saved-game.ts';
import { unfinishedIn } from '../../storage/unfinished.ts';
import { counted } from '../../text/figures.ts';
import { Chrome, problemNotice } from '../components/chrome.tsx';
import { ALL_FREE, Menu } from '../components/menu.tsx';
import { withHelp } from '../components/overlays.tsx';
import { Panel } from '../components/panel.tsx';
import { type HelpSection, keysHelp, MENU_KEYS } from '../help.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { useAttempt } from '../hooks/use-attempt.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { withButtons } from '../key-codes.ts';
import { moveHint, PICK_HINT } from '../key-hints.ts';
import { PANEL } from '../layout.ts';

const HELP: readonly HelpSection[] = [
  {
    title: 'Continue',
    lines: [
      'Pick a game to go on with it. Runs that are under way come first, and then practice games and puzzles.',
    ],
  },
  keysHelp(...MENU_KEYS, ['Left, Right', 'turn the page', 'Tap "previous" or "next" to turn the page.']),
];

/** A page has a row for each of the digits 1 to 9. */
const PAGE_ROWS = 9;

/** The list of unfinished games, which Continue opens when there are several. */
function Continue(): ReactElement {
  const { host, theme, layout, navigation } = useAppContext();
  const [{ games, problems }] = useState(() => unfinishedIn(host.store, 'unfinished'));
  const [index, setIndex] = useState(0);
  const { problem, attempt } = useAttempt();
  const perPage = layout.narrow ? PAGE_ROWS : Math.ceil(PAGE_ROWS / layout.targetRows);
  const first = index - (index % perPage);
  const shown = games.slice(first, first + perPage);
  const selected = games[index];
  const turn = (pages: number) => (): void =>
    setIndex(Math.max(0, Math.min(games.length - 1, index + pages * perPage)));
  useKeys({
    escape: navigation.back,
    leftArrow: turn(-1),
    pageUp: turn(-1),
    rightArrow: turn(1),
    pageDown: turn(1),
  });
  const resume = (id: string): void =>
    attempt(
      () => SavedGame.resume(host, id),
      (saved) => navigation.go({ page: 'play', saved }),
    );

  return (
    <Chrome
      heading="Continue"
      corner={counted(games.length, 'game')}
      notice={
        problemNotice(problem ?? problems[0]) ??
        (selected && { text: `${unfinishedText(selected)}, id ${selected.id}`, tone: 'muted' })
      }
      keys={[
        moveHint(theme.glyphs.upDown),
        PICK_HINT,
        games.length > perPage && [withButtons(theme.glyphs.leftRight, 'previous', 'next'), 'page'],
        ['Esc', 'back'],
      ]}
    >
      <Panel
        width={layout.width}
        height={PANEL.rows + perPage * layout.targetRows}
        title={{ text: 'Unfinished games' }}
        badge={
          games.length > perPage ? [{ text: ` ${first + 1}-${first + shown.length} `, tone: 'muted' }] : []
        }
      >
        <Menu
          isFree={ALL_FREE}
          items={shown.map((game) => ({
            id: game.id,
            cells: [
              { text: unfinishedText(game) },
              { text: layout.narrow ? '' : localTime(game.played), tone: 'muted' },
            ],
          }))}
          cursor={selected?.id}
          width={layout.width - PANEL.columns}
          across={1}
          onMove={(id) => setIndex(games.findIndex((game) => game.id === id))}
          onChoose={resume}
        />
      </Panel>
    </Chrome>
  );
}

export const ContinuePage = withHelp(HELP, Continue);
