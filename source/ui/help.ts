import type { Mode } from '../engine/mode.ts';
import type { Section } from '../engine/view.ts';
import type { Setup } from '../game-setup.ts';
import { MODES } from '../modes/index.ts';
import { ladderLines } from '../report/title.ts';
import { tabulate } from '../text/figures.ts';

type KeyRow = readonly [key: string, action: string];

function keys(...own: readonly KeyRow[]): Section {
  return {
    title: 'Keys',
    lines: tabulate([
      ...own,
      ['Esc', 'go back, where nothing is committed'],
      ['t', 'go to the title'],
      ['q', 'quit; a game is saved after every choice'],
    ]),
  };
}

const MENU: readonly KeyRow[] = [
  ['Up, Down, j, k', 'move in a menu'],
  ['Enter, Space', 'pick what is selected; a digit picks at once'],
  ['The mouse', 'point to preview, click to pick, and scroll with the wheel'],
];

const LOOKING: readonly KeyRow[] = [
  ['Tab', 'look at each monster, status and relic in turn'],
  ['b', 'show your whole build (campaign)'],
  ['PgUp, PgDn', 'scroll the log'],
  ['l', 'open the whole log'],
  ['i', 'inspect: every rule in play, and what each move would do'],
];

const COACH: Section = {
  title: 'The coach',
  lines: [
    'In the classics it shows the exact chance of winning after each choice, with best play, and stars the best. In the campaign it can only estimate, and counts what a choice gives up in health. A game in which it was on is marked as coached.',
  ],
};

const PRACTICE: Section = {
  title: 'Trying again',
  lines: [
    'A practice game starts at the turn in view, with the same dice, and Esc comes back for another try. It leaves the original as it was, is marked in the history, and counts for no record.',
  ],
};

function rules({ name, help }: Mode): Section {
  return {
    title: name,
    lines: help.flatMap((paragraph, index) => (index > 0 ? ['', paragraph] : [paragraph])),
  };
}

export function playHelp({ mode, seed }: Setup): Section[] {
  return [
    rules(MODES[mode]),
    keys(
      ...MENU,
      ...LOOKING,
      ['c', 'turn the coach on or off'],
      ['f', 'finish a fight that is won (campaign)'],
      ['a', 'abandon the run (campaign)'],
      ['Tab', 'on character select, change the kit'],
      ['c', 'on an ending, copy the result and its code'],
    ),
    COACH,
    { title: 'This game', lines: [`Seed ${seed}`] },
  ];
}

export function replayHelp({ mode }: Setup): Section[] {
  return [
    keys(
      ['Space', 'play or pause; at the end, start again'],
      ['Left, Right', 'step one turn; Home and End go to the ends'],
      ['n', 'jump to the next fight'],
      ['+, -', 'change the speed'],
      ['r', 'try again from here, in a practice game'],
      ...LOOKING,
    ),
    PRACTICE,
    rules(MODES[mode]),
  ];
}

export const TITLE_HELP: readonly Section[] = [
  keys(
    ...MENU,
    ['c', 'continue your latest unfinished game'],
    ['Left, Right', "set the campaign's difficulty"],
  ),
  {
    title: 'Difficulty',
    lines: [
      "Each level adds its rule to those below it, and none is locked. Under each hero is the highest that they have won. The daily run is at 0, with the day's twist.",
      '',
      ...ladderLines(),
    ],
  },
  ...Object.values(MODES).map(rules),
];

export const COMPENDIUM_HELP: readonly Section[] = [
  {
    title: 'The compendium',
    lines: [
      "All that the campaign holds, with what you have met, taken and won with in your stored games. A monster's health and damage are given for the first floor, and grow with each floor after it. It takes its intents in turn, while it is at the front.",
    ],
  },
  {
    title: 'Keys',
    lines: tabulate([
      ['Letters', 'search names and rules; q and t are only letters there'],
      ['Up, Down', 'move; PgUp, PgDn, Home and End go further'],
      ['Tab, Left, Right', 'show one kind, or narrow a search to it'],
      ['Ctrl+U', 'clear the search'],
      ['Esc', 'clear the search, and then go back'],
    ]),
  },
];

export const SETTINGS_HELP: readonly Section[] = [keys(...MENU), COACH];

export const HISTORY_HELP: readonly Section[] = [
  {
    title: 'The history',
    lines: ['Pick a game to continue, replay, review or race it. D1 to D10 are difficulties.'],
  },
  keys(
    ...MENU,
    ['Left, Right', 'turn the page'],
    ['r', 'show all records, and any files that cannot be read'],
  ),
];

export const REVIEW_HELP: readonly Section[] = [
  {
    title: 'The review',
    lines: [
      'In the classics, a point is one percentage point of the chance of winning. A choice costs what it gave up against the best one, so best play costs 0. The rest of the way from your starting chance to the result was the dice.',
      '',
      'In the campaign, costs are estimates, counted in health. A choice is called fatal if it lost a game that the better one would have kept alive.',
    ],
  },
  keys(...MENU, ['r', 'try the selected turn again, in a practice game']),
  PRACTICE,
];

export const FEATS_HELP: readonly Section[] = [
  {
    title: 'Feats',
    lines: [
      'They are worked out from your stored campaigns, so earlier runs count too. Practice earns none. A setting opens every kit at once.',
    ],
  },
  keys(['Up, Down', 'scroll']),
];

export const RACE_HELP: readonly Section[] = [
  {
    title: 'A race',
    lines: [
      'The key c on an ending copies a code of that game. Whoever pastes it here, or on the title, plays the same seed against its ghost: the map shows where it went, once you have been through that floor. The history can race a run of your own.',
    ],
  },
];

export const CUSTOM_HELP: readonly Section[] = [
  {
    title: 'A custom run',
    lines: [
      'Twists combine. Such a run keeps its own records, and earns only the feats that no twist makes cheap.',
    ],
  },
  keys(...MENU, ['Left, Right', 'set the difficulty']),
];
