// The sections of help that several pages share. Help for a single page is in that page's file.
import type { Mode } from '../engine/mode.ts';
import type { Section } from '../engine/view.ts';
import type { Setup } from '../game-setup.ts';
import { MODES } from '../modes/index.ts';
import { tabulate } from '../text/figures.ts';

/** A key and what it does. `byTouch` says how a finger does the same, unless a finger has no need to. */
type KeyRow = readonly [key: string, action: string, byTouch?: string];

export interface HelpSection extends Section {
  /** Further lines that a web page leaves out. */
  readonly terminalOnly?: readonly string[];
  /** The section that a touch screen shows in place of this one. */
  readonly byTouch?: Section;
  /** True for the section of controls, which a touch screen shows first. */
  readonly isControls?: boolean;
}

/** A section of exactly these keys. On a touch screen it says what a finger does instead. */
export function controlsHelp(rows: readonly KeyRow[]): HelpSection {
  return {
    title: 'Keys',
    isControls: true,
    lines: tabulate(rows.map(([key, action]) => [key, action])),
    byTouch: { title: 'Touch', lines: rows.flatMap(([, , byTouch]) => byTouch ?? []) },
  };
}

/** A section of a page's `own` keys, and of the keys that work everywhere. */
export function keysHelp(...own: readonly KeyRow[]): HelpSection {
  const section = controlsHelp([
    ...own,
    ['Esc', 'go back, where nothing is committed', "The browser's Back button goes back one screen."],
    ['t', 'go to the title'],
    ['q', 'quit; a game is saved after every choice', 'Pinch to zoom.'],
  ]);
  // A web page cannot be quit.
  return { ...section, lines: section.lines.slice(0, -1), terminalOnly: section.lines.slice(-1) };
}

const MOVING: KeyRow = [
  'Up, Down, j, k',
  'move in a menu',
  'Swipe up or down to move through a menu without picking.',
];
const POINTING: KeyRow = ['The mouse', 'point to preview, click to pick, and scroll with the wheel'];

function menuKeys(byTouch: string): readonly KeyRow[] {
  return [MOVING, ['Enter, Space', 'pick what is selected; a digit picks at once', byTouch], POINTING];
}

export const MENU_KEYS = menuKeys('Tap an entry to pick it.');

const LOG_KEYS: readonly KeyRow[] = [
  ['PgUp, PgDn', 'scroll the log', 'Swipe the log to scroll it.'],
  ['l', 'open the whole log'],
];

const TAP_A_FIGHTER = 'Tap a monster, a status or your hero to read about it.';

const LOOKING: readonly KeyRow[] = [
  ['Tab', 'in a fight, look at each monster, status and relic in turn', TAP_A_FIGHTER],
  ['Tab', 'between fights, explain the selected option and the words that it uses'],
  ['b', 'show your whole build (campaign)'],
  ...LOG_KEYS,
  ['i', 'inspect: every rule in play, and what each move would do'],
];

const CAMPAIGN_KEYS: readonly KeyRow[] = [
  ['x', 'swap the front two monsters (campaign)'],
  ['p', 'open your potions (campaign)'],
  [
    'f',
    'finish a fight that is won (campaign)',
    'When a fight is as good as won, "finish" plays the rest for you.',
  ],
  ['a', 'abandon the run (campaign)'],
  [
    'Tab',
    'on character select, change the kit',
    "When you choose a hero, tap a kit's name to change the kit.",
  ],
  [
    'e',
    'on character select, explain the hero (campaign)',
    'Between fights, "explain" describes the selected option and its words.',
  ],
];

function lookingKeys({ classic }: Mode): readonly KeyRow[] {
  return classic
    ? [['Tab', 'in a fight, look at each fighter in turn', TAP_A_FIGHTER], ...LOG_KEYS]
    : LOOKING;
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
    'A practice game starts at the turn in view, with the same dice, and going back from it gives you another try. It leaves the original as it was, is marked in the history, and counts for no record.',
  ],
};

export function rulesHelp({ name, help, helpByTouch }: Mode): HelpSection {
  const section = (paragraphs: readonly string[]): Section => ({
    title: name,
    lines: paragraphs.flatMap((paragraph, index) => (index > 0 ? ['', paragraph] : [paragraph])),
  });
  return { ...section(help), byTouch: helpByTouch && section(helpByTouch) };
}

export function playHelp({ mode, seed }: Setup): HelpSection[] {
  return [
    rulesHelp(MODES[mode]),
    keysHelp(
      ...menuKeys(
        'Tap a move or an offer to see what it would do, and tap it again while it is lit to pick it. A card is picked by its button, and a tap on its text explains its words.',
      ),
      ...lookingKeys(MODES[mode]),
      ['c', 'turn the coach on or off'],
      [
        'm',
        'open a menu of these keys, for the mouse',
        'Tap "more" for the whole log, the coach and the title.',
      ],
      ...(MODES[mode].classic ? [] : CAMPAIGN_KEYS),
      [
        'c',
        'on an ending, copy the result and its code',
        'On an ending, "share" sends the result to a friend.',
      ],
    ),
    COACH_HELP,
    { title: 'This game', lines: [`Seed ${seed}`] },
  ];
}

export function replayHelp({ mode }: Setup): HelpSection[] {
  return [
    keysHelp(
      ['Space', 'play or pause; at the end, start again', 'Tap "play" to watch, and "stop" to pause.'],
      [
        'Left, Right',
        'step one turn; Home and End go to the ends',
        'Tap "previous" or "next" to step one turn.',
      ],
      ['n', 'jump to the next fight', 'Tap "fight" to jump to the next fight.'],
      ['+, -', 'change the speed'],
      [
        'r',
        'try again from here, in a practice game',
        'Tap "retry" to try again from here, in a practice game.',
      ],
      ...lookingKeys(MODES[mode]),
    ),
    PRACTICE_HELP,
    rulesHelp(MODES[mode]),
  ];
}
