import { describe, expect, test } from 'vitest';
import { boxFault } from '../../scripts/lib/frame-check.ts';
import { BOTS } from '../../source/coach/bots.ts';
import { Game } from '../../source/engine/game.ts';
import { seededDice } from '../../source/engine/seeded-dice.ts';
import { HERO_IDS } from '../../source/game-setup.ts';
import { MODES } from '../../source/modes/index.ts';
import { oneIn } from '../support/amount.ts';
import { newGame, setupOf } from '../support/games.ts';
import {
  FREE_SCREENS,
  GAME_SCREENS,
  PHONES,
  question,
  regionsOf,
  resumed,
  UPRIGHT,
} from './touch-screens.ts';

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
  const { frame, regions } = regionsOf(open, size);
  const lines = frame.trimEnd().split('\n');
  expect(lines.length, frame).toBeLessThanOrEqual(size.rows);
  expect(lines.at(-1), frame).toMatch(/ help$/);
  expect(frame, frame).not.toContain('…');
  const covered = frame.includes('Tap to close');
  if (!covered) expect(boxFault(lines), frame).toBeUndefined();
  // A card may leave only a sliver of a target showing. So may the targets of the backdrop, which skips an animation.
  const targets = regions.filter(({ handlers: { covers, onClick, onHover } }) =>
    covered ? covers : onHover || (onClick && onClick.name !== 'skip'),
  );
  const small = targets.filter(({ cells }) => !holdsAFinger(cells, size)).map(({ cells }) => cells[0]);
  expect(small, frame).toEqual([]);
}

/** Positions from a bot's run with each hero: those between fights, and some of each fight. */
const POSITIONS = HERO_IDS.flatMap((hero) => {
  const game = newGame(setupOf('campaign', 2, { hero }));
  const { dice } = seededDice('seedrandom', 'reach');
  const turns = [game.turn];
  while (!game.result) turns.push(game.choose(BOTS.campaign.greedy(game.known, dice)));
  return turns
    .map((_, index) => new Game(MODES.campaign, game.setup, turns.slice(Math.max(0, index - 4), index + 1)))
    .filter(({ view }, index) => view.screen !== 'battle' || index % 4 === 0);
});

describe.each(Object.entries(PHONES))('at %s', (_, size) => {
  test.each(SCREENS)('%s fits, and has no target under 24 px', (_name, open) =>
    expectWithinReach(open, size),
  );

  test('the screens of real runs fit, and have no target under 24 px', () => {
    for (const game of oneIn(16, POSITIONS)) expectWithinReach(() => resumed(game, size).press('j'), size);
  }, 300_000);
});

const KEY_NAMES =
  /\b(PgUp|PgDn|Home|End|Esc|Enter|Tab|Space|Ctrl|[Kk]eys?|[Pp]ress|[Cc]lick|mouse|arrows?)\b|\b[b-zL] (Potions|Swap|Lessons|Continue|shows)|[a-z] {2,}[a-z]$/m;

test.each(SCREENS)('neither %s nor its help names a key', (_, open) => {
  const app = open(UPRIGHT);
  const frames = [app.frame, app.press('?').frame];
  while (app.frame.includes('more below')) frames.push(app.clickLast('down').frame);
  for (const frame of frames) expect(frame, frame).not.toMatch(KEY_NAMES);
});
