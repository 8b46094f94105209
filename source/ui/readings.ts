import { type Line, leaves, type Section, type View } from '../engine/view.ts';
import type { Setup } from '../game-setup.ts';
import { setupText } from '../report/games.ts';
import { previewCells } from '../report/options.ts';
import type { Log } from './components/log-rows.ts';
import type { Readings } from './components/overlays.tsx';

export function sectionLines(sections: readonly Section[]): Line[] {
  return sections.flatMap(({ title, lines }, index): Line[] => [
    ...(index > 0 ? [{ text: '' }] : []),
    { text: title, tone: 'accent' },
    ...lines.map((text) => ({ text })),
  ]);
}

export function helpReading(help: readonly Section[]): Readings {
  return { '?': () => ({ title: 'Help', lines: sectionLines(help) }) };
}

/** A row of a battle's menu can be too long for the screen. */
function movesInFull({ screen, menu }: View): Section[] {
  const lines = (screen === 'battle' && menu ? leaves(menu) : []).flatMap(({ label, preview, detail }) => {
    const facts = preview && [...previewCells(preview).map(({ text }) => text), detail].filter(Boolean);
    return facts ? `${label}: ${facts.join(', ')}.` : [];
  });
  return lines.length > 0 ? [{ title: 'What each move would do', lines }] : [];
}

/** What can be opened over a game or its replay. */
export function gameReadings(
  setup: Setup,
  view: View,
  log: Pick<Log, 'lines' | 'length'>,
  help: (setup: Setup) => Section[],
): Readings {
  const { hero, purse, inspect } = view;
  const common = { hero, purse, corner: setupText(setup) };
  return {
    '?': () => ({ ...common, title: 'Help', lines: sectionLines(help(setup)) }),
    l: () => ({ ...common, title: 'The whole log', ...log }),
    i:
      inspect &&
      (() => ({
        ...common,
        title: 'Inspect',
        lines: sectionLines(inspect.toSpliced(1, 0, ...movesInFull(view))),
      })),
  };
}
