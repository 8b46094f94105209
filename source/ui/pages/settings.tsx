import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { SETTINGS, stepped, valueWord, WEB_SETTING_NAMES } from '../../report/settings.ts';
import { SETTING_NAMES } from '../../storage/settings.ts';
import { printable } from '../../text/outside.ts';
import { Chrome } from '../components/chrome.tsx';
import { ALL_FREE, Menu, type MenuItem } from '../components/menu.tsx';
import { withHelp } from '../components/overlays.tsx';
import { Rows } from '../components/words.tsx';
import { COACH_HELP, type HelpSection, keysHelp, MENU_KEYS } from '../help.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { moveHint } from '../key-hints.ts';
import { shapeMenu } from '../spans/menu-shape.ts';
import { wrapLines } from '../spans/span.ts';

const HELP: readonly HelpSection[] = [keysHelp(...MENU_KEYS), COACH_HELP];

const TRANSFERS: readonly MenuItem[] = [
  {
    id: 'export',
    cells: [
      { text: 'Export' },
      { text: '' },
      { text: 'Download all games and settings as one file', tone: 'muted' },
    ],
  },
  {
    id: 'import',
    cells: [{ text: 'Import' }, { text: '' }, { text: 'Add those of such a file', tone: 'muted' }],
  },
];

function Settings(): ReactElement {
  const { host, theme, layout, navigation, preferences } = useAppContext();
  const [cursor, setCursor] = useState<string>('animation');
  const [said, setSaid] = useState('');
  const { page } = host;
  // After an import the title beneath is out of date, so Esc opens a new title page.
  useKeys({ escape: said ? () => navigation.go({ page: 'title' }) : navigation.back });

  function change(id: string): void {
    const name = SETTING_NAMES.find((candidate) => candidate === id);
    if (name) preferences.remember(stepped(name, preferences));
    else
      void (id === 'export' ? page?.exportSaves() : page?.importSaves())?.then((words) => {
        setSaid(words);
        preferences.adjust({ ...host.store.settings().settings, ...host.overrides });
      });
  }

  const names = page ? WEB_SETTING_NAMES : SETTING_NAMES;
  const entries = names.map((id) => ({
    id,
    cells: [
      { text: SETTINGS[id].label },
      {
        text: valueWord(preferences[id]).padEnd('auto'.length),
        tone: preferences[id] ? 'good' : 'plain',
        bold: true,
      } as const,
      { text: SETTINGS[id].detail, tone: 'muted' } as const,
    ],
  }));
  const items = page ? [...entries, ...TRANSFERS] : entries;
  const footnotes = [
    page
      ? ({ text: said, tone: 'accent', bold: true } as const)
      : ({
          text: 'Changes are kept. A flag such as --no-animation outranks them for one run.',
          tone: 'muted',
        } as const),
    { text: `Games and settings are kept in ${printable(host.store.place)}`, tone: 'muted' } as const,
    ...(preferences.problem ? [{ text: `! ${preferences.problem}`, tone: 'bad' } as const] : []),
  ];
  return (
    <Chrome
      heading="Settings"
      keys={[moveHint(theme.glyphs.upDown), ['Enter', 'change', 'pick'], ['Esc', 'back']]}
    >
      <Box flexDirection="column" paddingY={1}>
        <Menu isFree={ALL_FREE} items={items} cursor={cursor} onMove={setCursor} onChoose={change} />
      </Box>
      <Box flexDirection="column" paddingX={1}>
        <Rows
          lines={wrapLines(footnotes, layout.width - 2).slice(
            0,
            Math.max(0, layout.height - shapeMenu(items, layout).height - 2),
          )}
        />
      </Box>
    </Chrome>
  );
}

export const SettingsPage = withHelp(HELP, Settings);
