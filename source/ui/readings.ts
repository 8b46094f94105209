import type { Mode, Setup } from '../engine/mode.ts';
import type { Line, Section, View } from '../engine/view.ts';
import { MODES } from '../modes/index.ts';
import { setupText } from '../report/games.ts';
import { tabulate } from '../text/figures.ts';
import type { Log } from './components/combat-log.tsx';
import type { Reading } from './components/pager.tsx';

const KEYS: Section = {
  title: 'Keys',
  lines: tabulate([
    ['Up, Down, j, k', 'move in a menu'],
    ['Enter', 'choose what is selected; a digit chooses at once'],
    ['Esc', 'go back, where nothing is committed'],
    ['PgUp, PgDn', 'scroll the log'],
    ['l', 'open the whole log'],
    ['i', 'inspect the foe, the queue and your relics (campaign)'],
    ['c', 'turn the coach on or off'],
    ['t', 'leave for the title; the game is saved after every choice'],
    ['q', 'quit; Continue picks the game up where it was'],
  ]),
};

const REPLAY_KEYS: Section = {
  title: 'Keys in a replay',
  lines: tabulate([
    ['Space', 'play or pause'],
    ['Left, Right', 'step one turn; Home and End go to the ends'],
    ['n', 'jump to the next fight'],
    ['+, -', 'change the speed'],
  ]),
};

const COACH: Section = {
  title: 'The coach',
  lines: [
    'In the classics it shows the exact chance of winning after each choice, with best play, and stars the best. In the campaign it can only estimate: -4 HP means about 4 health worse than the best. A game in which it was on is marked as coached.',
  ],
};

export function sectionLines(sections: readonly Section[]): Line[] {
  return sections.flatMap(({ title, lines }, index): Line[] => [
    ...(index > 0 ? [{ text: '' }] : []),
    { text: title, tone: 'accent' },
    ...lines.map((text) => ({ text })),
  ]);
}

function rules({ name, help }: Mode): Section {
  return {
    title: name,
    lines: help.flatMap((paragraph, index) => (index > 0 ? ['', paragraph] : [paragraph])),
  };
}

/** Help outside a game, which covers them all. */
export function generalHelp(): Reading {
  return {
    title: 'Help',
    lines: sectionLines([KEYS, ...Object.values(MODES).map(rules), COACH, REPLAY_KEYS]),
  };
}

/** What can be opened over a game or its replay. */
export function gameReadings(
  setup: Setup,
  view: View,
  log: Log,
): Record<string, (() => Reading) | undefined> {
  const { hero, inspect } = view;
  const common = { hero, corner: setupText(setup) };
  const seed: Section = { title: 'This game', lines: [`Seed ${setup.seed}`] };
  return {
    '?': () => ({
      ...common,
      title: 'Help',
      lines: sectionLines([rules(MODES[setup.mode]), KEYS, COACH, REPLAY_KEYS, seed]),
    }),
    l: () => ({ ...common, title: 'The whole log', ...log }),
    i: inspect && (() => ({ ...common, title: 'Inspect', lines: sectionLines(inspect) })),
  };
}
