import { type ReactElement, useState } from 'react';
import { settleSetup } from '../../config/setup.ts';
import { MAX_DIFFICULTY } from '../../game-setup.ts';
import { TWISTS } from '../../modes/start-options.ts';
import { startGame } from '../../storage/start-game.ts';
import { counted } from '../../text/figures.ts';
import { Chrome, problemNotice } from '../components/chrome.tsx';
import { ALL_FREE, Menu, type MenuItem } from '../components/menu.tsx';
import { withHelp } from '../components/overlays.tsx';
import { type HelpSection, keysHelp, MENU_KEYS } from '../help.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { useAttempt } from '../hooks/use-attempt.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { withButtons } from '../key-codes.ts';
import { either } from '../key-hints.ts';

const HELP: readonly HelpSection[] = [
  {
    title: 'A custom run',
    lines: [
      'Twists combine. Such a run keeps its own records, and earns only the feats that no twist makes cheap.',
    ],
  },
  keysHelp(...MENU_KEYS, [
    'Left, Right',
    'set the difficulty',
    'Tap "easier" or "harder" to set the difficulty.',
  ]),
];

const START = 'start';

/** The page on which the player picks the twists and the difficulty of a custom campaign. */
function CustomRun({ difficulty: opening }: { readonly difficulty: number }): ReactElement {
  const { host, theme, layout, navigation, terminal } = useAppContext();
  const { problem, attempt } = useAttempt();
  const [twist, setTwists] = useState(host.requested.twist ?? []);
  const [difficulty, setDifficulty] = useState(opening);
  const [cursor, setCursor] = useState(TWISTS[0]?.id);
  const tune = (by: number) => (): void =>
    setDifficulty(Math.max(0, Math.min(MAX_DIFFICULTY, difficulty + by)));
  useKeys({ escape: navigation.back, leftArrow: tune(-1), rightArrow: tune(1) });

  function choose(id: string): void {
    setCursor(id);
    if (id !== START) {
      setTwists(twist.includes(id) ? twist.filter((other) => other !== id) : [...twist, id]);
      return;
    }
    const requested = { ...host.requested, daily: undefined, twist, difficulty };
    attempt(
      () => startGame(host, settleSetup('campaign', requested, host.config, host.clock())),
      (saved) => navigation.go({ page: 'play', saved }),
    );
  }

  const items: MenuItem[] = [
    { id: START, cells: [{ text: `Set out with ${counted(twist.length, 'twist')}`, bold: true }] },
    ...TWISTS.map(({ id, name }): MenuItem => {
      const on = twist.includes(id);
      return { id, cells: [{ text: `[${on ? 'x' : ' '}] ${name}`, tone: on ? 'good' : 'plain' }] };
    }),
  ];
  // A short phone has no room for every twist, so it shows the page that the cursor is on.
  const perPage = layout.cramped ? Math.floor(layout.height / layout.targetRows) : items.length;
  const index = items.findIndex(({ id }) => id === cursor);
  const first = index - (index % perPage);
  useKeys({ pageDown: () => setCursor(items[first + perPage]?.id ?? START) });
  return (
    <Chrome
      heading="Custom run"
      corner={`difficulty ${difficulty} of ${MAX_DIFFICULTY}`}
      notice={problemNotice(problem) ?? { text: TWISTS.find(({ id }) => id === cursor)?.text ?? '' }}
      keys={[
        !terminal.abilities.touch &&
          either(cursor === START, ['Enter', 'set out'], ['Enter', 'turn on or off']),
        [withButtons(theme.glyphs.leftRight, 'easier', 'harder'), 'difficulty'],
        ['Esc', 'back'],
        perPage < items.length && ['PgDn', 'next page'],
      ]}
    >
      <Menu
        isFree={ALL_FREE}
        items={items.slice(first, first + perPage)}
        cursor={cursor}
        onMove={setCursor}
        onChoose={choose}
      />
    </Chrome>
  );
}

export const CustomRunPage = withHelp(HELP, CustomRun);
