// The sections of help that several pages share. Help for a single page is in that page's file.
import type { Mode } from '../engine/mode.ts';
import type { Section } from '../engine/view.ts';
import type { Setup } from '../game-setup.ts';
import { MODES } from '../modes/index.ts';
import { tabulate } from '../text/figures.ts';

type KeyRow = readonly [key: string, action: string];

export interface HelpSection extends Section {
  /** Further lines that a web page leaves out. */
  readonly terminalOnly?: readonly string[];
}

export function keysHelp(...own: readonly KeyRow[]): HelpSection {
  const rows = tabulate([
    ...own,
    ['Esc', 'go back, where nothing is committed'],
    ['t', 'go to the title'],
    ['q', 'quit; a game is saved after every choice'],
  ]);
  // A web page cannot be quit.
  return { title: 'Keys', lines: rows.slice(0, -1), terminalOnly: rows.slice(-1) };
}

export const MENU_KEYS: readonly KeyRow[] = [
  ['Up, Down, j, k', 'move in a menu'],
  ['Enter, Space', 'pick what is selected; a digit picks at once'],
  ['The mouse', 'point to preview, click to pick, and scroll with the wheel'],
  ['A finger', 'tap a move to preview it, and again to play it; tap a monster or a status to read it'],
];

const LOG_KEYS: readonly KeyRow[] = [
  ['PgUp, PgDn', 'scroll the log'],
  ['l', 'open the whole log'],
];

const LOOKING: readonly KeyRow[] = [
  ['Tab', 'in a fight, look at each monster, status and relic in turn'],
  ['Tab', 'between fights, explain the selected option and the words that it uses'],
  ['b', 'show your whole build (campaign)'],
  ...LOG_KEYS,
  ['i', 'inspect: every rule in play, and what each move would do'],
];

const CAMPAIGN_KEYS: readonly KeyRow[] = [
  ['x', 'swap the front two monsters (campaign)'],
  ['p', 'open your potions (campaign)'],
  ['f', 'finish a fight that is won (campaign)'],
  ['a', 'abandon the run (campaign)'],
  ['Tab', 'on character select, change the kit'],
  ['e', 'on character select, explain the hero (campaign)'],
];

function lookingKeys({ classic }: Mode): readonly KeyRow[] {
  return classic ? [['Tab', 'in a fight, look at each fighter in turn'], ...LOG_KEYS] : LOOKING;
}

export const COACH_HELP: Section = {
  title: 'The coach',
  lines: [
    'In the classics it shows the exact chance of winning after each choice, with best play, and stars the best. In the campaign it can only estimate, and counts what a choice gives up in health. A game in which it was on is marked as coached.',
  ],
};

export const PRACTICE_HELP: Section = {
  title: 'Trying again',
  lines: [
    'A practice game starts at the turn in view, with the same dice, and Esc comes back for another try. It leaves the original as it was, is marked in the history, and counts for no record.',
  ],
};

export function rulesHelp({ name, help }: Mode): Section {
  return {
    title: name,
    lines: help.flatMap((paragraph, index) => (index > 0 ? ['', paragraph] : [paragraph])),
  };
}

export function playHelp({ mode, seed }: Setup): HelpSection[] {
  return [
    rulesHelp(MODES[mode]),
    keysHelp(
      ...MENU_KEYS,
      ...lookingKeys(MODES[mode]),
      ['c', 'turn the coach on or off'],
      ['m', 'open a menu of these keys, for the mouse'],
      ...(MODES[mode].classic ? [] : CAMPAIGN_KEYS),
      ['c', 'on an ending, copy the result and its code'],
    ),
    COACH_HELP,
    { title: 'This game', lines: [`Seed ${seed}`] },
  ];
}

export function replayHelp({ mode }: Setup): HelpSection[] {
  return [
    keysHelp(
      ['Space', 'play or pause; at the end, start again'],
      ['Left, Right', 'step one turn; Home and End go to the ends'],
      ['n', 'jump to the next fight'],
      ['+, -', 'change the speed'],
      ['r', 'try again from here, in a practice game'],
      ...lookingKeys(MODES[mode]),
    ),
    PRACTICE_HELP,
    rulesHelp(MODES[mode]),
  ];
}
