import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Settings } from '../../storage/settings.ts';
import { printable } from '../../text/outside.ts';
import { Chrome } from '../components/chrome.tsx';
import { Menu } from '../components/menu.tsx';
import { Rows, wrapLines } from '../components/words.tsx';
import { useKeys } from '../hooks/use-keys.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';

interface Switch {
  readonly id: keyof Settings;
  readonly label: string;
  readonly detail: string;
  next(settings: Settings): Partial<Settings>;
}

const SWITCHES: readonly Switch[] = [
  {
    id: 'animation',
    label: 'Animation',
    detail: 'Bars drain and blows flash',
    next: ({ animation }) => ({ animation: !animation }),
  },
  {
    id: 'ascii',
    label: 'ASCII only',
    detail: 'Auto turns it on outside a UTF-8 locale',
    next: ({ ascii }) => ({ ascii: ascii === false ? null : !ascii }),
  },
  {
    id: 'coach',
    label: 'Coach',
    detail: 'Shows what each choice is worth',
    next: ({ coach }) => ({ coach: !coach }),
  },
];

function valueText(value: boolean | null): string {
  if (value === null) return 'auto';
  return value ? 'on  ' : 'off ';
}

export function SettingsPage(): ReactElement {
  const { host, theme, layout, navigation, preferences } = useSurroundings();
  const [cursor, setCursor] = useState<string>('animation');
  useKeys({ escape: navigation.back });

  const entries = SWITCHES.map(({ id, label, detail }) => ({
    id,
    cells: [
      { text: label },
      { text: valueText(preferences[id]), tone: preferences[id] ? 'good' : 'plain', bold: true } as const,
      { text: detail, tone: 'muted' } as const,
    ],
  }));
  const footnotes = [
    {
      text: 'Changes are remembered. A flag such as --no-animation outranks them for one run.',
      tone: 'muted',
    } as const,
    { text: `Games and settings are kept in ${printable(host.home)}`, tone: 'muted' } as const,
    ...(preferences.problem ? [{ text: `! ${preferences.problem}`, tone: 'bad' } as const] : []),
  ];
  return (
    <Chrome
      heading="Settings"
      keys={[
        [theme.glyphs.upDown, 'move'],
        ['Enter', 'change'],
        ['Esc', 'back'],
      ]}
    >
      <Box flexDirection="column" paddingY={1}>
        <Menu
          entries={entries}
          cursor={cursor}
          onMove={setCursor}
          onChoose={(id) =>
            preferences.remember(SWITCHES.find((entry) => entry.id === id)?.next(preferences) ?? {})
          }
        />
      </Box>
      <Box flexDirection="column" paddingX={1}>
        <Rows lines={wrapLines(footnotes, layout.width - 2).slice(0, layout.height - entries.length - 2)} />
      </Box>
    </Chrome>
  );
}
