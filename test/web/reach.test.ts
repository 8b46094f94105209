import { describe, expect, test } from 'vitest';
import { boxFault } from '../../scripts/lib/frame-check.ts';
import { BOTS } from '../../source/coach/bots.ts';
import { Game } from '../../source/engine/game.ts';
import { seededDice } from '../../source/engine/seeded-dice.ts';
import { HERO_IDS } from '../../source/game-setup.ts';
import { compendiumEntries } from '../../source/modes/compendium.ts';
import { oneIn } from '../support/amount.ts';
import { newGame, setupOf } from '../support/games.ts';
import { mapOf, menuOf, stage } from '../ui/stage.ts';
import { PHONES } from './phones.ts';
import { FREE_SCREENS, GAME_SCREENS, question, regionsOf, resumed, UPRIGHT } from './touch-screens.ts';

const SCREENS = Object.entries({ ...GAME_SCREENS, ...FREE_SCREENS, 'a question': question });
const LEAST_COLUMNS = 4;

/** Whether a finger's 24 px fit in these cells. The page's margin makes up the second row of the last one. */
function holdsAFinger(cells, { rows }) {
  const has = new Set(cells.map(({ column, row }) => `${column} ${row}`));
  return cells.some(({ column, row }) =>
    [row, Math.min(row + 1, rows - 1)].every((down) =>
      Array.from({ length: LEAST_COLUMNS }).every((_, along) => has.has(`${column + along} ${down}`)),
    ),
  );
}

function expectWithinReach(open, size) {
  const { frame, regions, overflows } = regionsOf(open, size);
  const lines = frame.trimEnd().split('\n');
  expect(lines.length, frame).toBeLessThanOrEqual(size.rows);
  expect(lines.at(-1), frame).toMatch(/ help$/);
  expect(frame, frame).not.toContain('…');
  expect(overflows, frame).toEqual([]);
  const covered = frame.includes('Tap to close');
  if (!covered) expect(boxFault(lines), frame).toBeUndefined();
  // A card may leave only a sliver of a target showing. So may the targets of the backdrop, which skips an animation.
  const targets = regions.filter(({ handlers: { covers, onClick, onHover } }) =>
    covered ? covers : onHover || (onClick && onClick.name !== 'skip'),
  );
  const small = targets.filter(({ cells }) => !holdsAFinger(cells, size)).map(({ cells }) => cells[0]);
  expect(small, frame).toEqual([]);
}

/** A campaign's state is asked, because making every view would be slow. */
const isFight = (game) =>
  (game.mode.id === 'campaign' ? game.known.stage.kind : game.view.screen) === 'battle';

/** Positions from a bot's game: those between fights, and some of each fight. */
function positionsOf(setup, bot) {
  const game = newGame(setup);
  const { dice } = seededDice('seedrandom', 'reach');
  const turns = [game.turn];
  while (!game.result) turns.push(game.choose(BOTS[setup.mode][bot](game.known, dice)));
  return turns
    .map((_, index) => new Game(game.mode, setup, turns.slice(Math.max(0, index - 4), index + 1)))
    .filter((position, index) => index % 4 === 0 || !isFight(position));
}

const POSITIONS = [
  ...oneIn(2, HERO_IDS).flatMap((hero) => positionsOf(setupOf('campaign', 2, { hero }), 'greedy')),
  ...[1, 2, 3].flatMap((seed) => positionsOf(setupOf('adventure', seed), 'greedy')),
];

/** The keys that select an option of a position, and those that open each of its submenus. */
function waysInto({ view }) {
  const options = view.menu?.options.filter(({ key }) => !key) ?? [];
  return [
    'j',
    ...options.flatMap(({ submenu, shortcut }, index) => (submenu ? `${shortcut ?? index + 1}` : [])),
  ];
}

describe.each(Object.entries(PHONES))('at %s', (phone, size) => {
  const shift = Object.keys(PHONES).indexOf(phone);

  test.each(oneIn(4, SCREENS, shift))('%s fits, and has no target under 24 px', (_name, open) =>
    expectWithinReach(open, size),
  );

  test('the screens of real runs fit, and have no target under 24 px', () => {
    for (const game of oneIn(40, POSITIONS, 10 * shift))
      for (const keys of waysInto(game)) expectWithinReach(() => resumed(game, size).press(keys), size);
  }, 300_000);
});

test('an upright phone opens the whole of a long entry in the compendium', () => {
  const app = FREE_SCREENS['the compendium'](UPRIGHT);
  const ending = compendiumEntries()[0].facts.at(-1).label;
  expect(app.frame).not.toContain(`${ending}:`);
  expect(app.mouse('tap', 'Tap to read it all').frame).toContain(`${ending}:`);
  expect(app.clickLast('back').frame).toMatch(/^ Compendium/);
});

test('an upright map with no room to list its rooms describes the one that is tapped', () => {
  const detail = 'Tax Collector, Gargoyle, Cannon, Jester';
  const options = [0, 1, 2, 3, 4].map((lane) => ({ id: `room:${lane}`, label: `Room ${lane}`, detail }));
  const open = (size) => stage({ ...mapOf(7), menu: menuOf(options) }, { ...size, page: {} });
  expectWithinReach(open, UPRIGHT);
  expect(open(UPRIGHT).mouse('tap', '2 fight').frame).toMatch(
    /Room 1: Tax Collector, Gargoyle, Cannon,\s+Jester/,
  );
});

const KEY_NAMES =
  /\b(PgUp|PgDn|Home|End|Esc|Enter|Tab|Space|Ctrl|[Kk]eys?|[Pp]ress|[Cc]lick|mouse|arrows?)\b|\b[b-zL] (Potions|Swap|Lessons|Continue|shows)|[a-z] {2,}[a-z]$/m;

test.each(oneIn(2, SCREENS))('neither %s nor its help names a key', (_, open) => {
  const app = open(UPRIGHT);
  const frames = [app.frame, app.press('?').frame];
  while (app.frame.includes('more below')) frames.push(app.clickLast('down').frame);
  for (const frame of frames) expect(frame, frame).not.toMatch(KEY_NAMES);
});
