import { describe, expect, test } from 'vitest';
import { oneIn } from '../support/amount.ts';
import { mount } from '../support/app.tsx';
import { setupOf, storeGame } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';
import { BATTLE, MOVES, mapOf, menuOf, reward, SHOP, stage, WARES } from './stage.ts';

const SIZES = [
  [80, 24, false],
  [42, 36, false],
  [120, 40, false],
  [42, 36, true],
  [46, 48, true],
  [96, 24, true],
];

const built = (view) => (options) =>
  stage({ ...view, build: () => [{ title: 'Moves', entries: [] }] }, options);
const begun =
  (setup, keys = '') =>
  (options) =>
    mount({ setup, ...options }).press(keys);
const PUZZLE = setupOf('puzzle', 7, { turns: 2 });
const GAMES = {
  'character select': begun(setupOf('campaign')),
  'the roads': begun(setupOf('campaign'), '1'),
  'the gift': begun(setupOf('campaign'), '11'),
  'the map': built(mapOf(7)),
  'a fight': built(BATTLE),
  'a reward': built(reward(WARES.slice(1))),
  'a shop': built(SHOP),
  Masher: begun(setupOf('masher')),
  'the Adventure': begun(setupOf('adventure', 42, { dice: 'mars' }), '1'),
  'a puzzle': begun(PUZZLE),
};

function page(name, options) {
  const home = scratch();
  const recording = storeGame(home, setupOf('masher')).recording();
  return mount({ home, route: { page: name, recording, difficulty: 0 }, ...options });
}

/** The row and the column at which each text last stands. */
function placesOf({ frame }, texts) {
  const rows = frame.split('\n');
  return texts.map((text) => {
    const row = rows.findLastIndex((line) => line.includes(text));
    expect(row, `"${text}" in\n${frame}`).not.toBe(-1);
    return [row, rows[row].lastIndexOf(text)];
  });
}

describe.each(SIZES)('at %ix%i (by touch: %s)', (columns, rows, touch) => {
  const options = { columns, rows, abilities: { colours: 0, unicode: true, touch } };
  const shift = SIZES.findIndex((size) => `${size}` === `${[columns, rows, touch]}`);
  /** A hint as the footer shows it. A touch screen leaves out the key's name. */
  const key = (hint) => (touch ? hint.split(' ')[1] : hint);

  test.each(oneIn(6, Object.keys(GAMES), shift))(
    'clicks alone reach the log, the coach, help and the title from %s',
    (name) => {
      const app = GAMES[name](options);
      const pick = (text) => app.clickLast(key('m more')).mouse('click', text).frame;
      expect(app.frame).toMatch(/ quit\s*$/);
      // The terminal's bottom right cell is never painted.
      expect(app.frame.split('\n').at(-1).length).toBeLessThan(columns);
      expect(app.clickLast(key('? help')).frame).toMatch(/^ Help/);
      app.clickLast(key('Esc back'));
      expect(pick('The whole log')).toMatch(/^ .*log/i);
      app.clickLast(key('Esc back'));
      if (name !== 'a puzzle') expect(pick('Coach on or off')).toBe(GAMES[name](options).press('c').frame);
      expect(pick('Go to the title')).toContain('Daily run');
    },
  );

  test.each(
    oneIn(3, ['settings', 'compendium', 'feats', 'race', 'custom', 'history', 'replay', 'review'], shift),
  )('a click leaves the page "%s"', (name) =>
    expect(page(name, options).clickLast(key('Esc back')).frame).toContain('Daily run'),
  );

  test("a second click on a puzzle's retry does nothing, because every key has kept its place", () => {
    const app = begun(PUZZLE)(options);
    const keys = [key('h hint'), key('s solution'), key('m more'), key('? help')];
    const before = placesOf(app, keys);
    expect(placesOf(app.press('2'), keys)).toEqual(before);
    const [[row, column]] = placesOf(app, [key('r retry')]);
    expect(placesOf(app.clickLast(key('r retry')), keys)).toEqual(before);
    expect(
      app.frame
        .split('\n')
        [row].slice(column, column + key('r retry').length)
        .trim(),
    ).toBe('');
  });

  test('the keys stay put as a card is selected, the potions open and Finish is offered', () => {
    const keys = [key('m more'), key('? help')];
    const cards = GAMES['a reward'](options);
    expect(placesOf(cards, keys)).toEqual(placesOf(cards.press('j'), keys));

    const fight = GAMES['a fight'](options);
    const before = placesOf(fight, keys);
    expect(placesOf(fight.mouse('click', 'Potions'), keys)).toEqual(before);
    expect(fight.frame).toContain(key('Esc back'));
    const finish = { id: 'finish', key: 'f', label: 'Finish', outcomes: [{ kind: 'finish', moves: [] }] };
    const won = built({ ...BATTLE, menu: menuOf([...MOVES, finish]) })(options);
    expect(placesOf(won, keys)).toEqual(before);
    won.clickLast(key('f finish'));
    if (touch) won.clickLast('yes');
    expect(won.game.turn.choice).toBe('finish');
  });
});

test('at 80x24 the coach and the title are one click from a fight', () => {
  const app = GAMES['a fight']({});
  expect(app.mouse('click', 'c coach').frame).toContain('Coach:');
  expect(app.mouse('click', 't title').frame).toContain('Daily run');
});

test('a puzzle whose footer has no room for Esc goes back through the menu', () => {
  const app = begun(PUZZLE)({});
  expect(app.frame).toMatch(/s solution {2}Tab \w+ {2}m more/);
  expect(app.mouse('click', 'm more').mouse('click', 'Go back').frame).toContain('Daily run');
});

test('a click on a greyed-out key presses nothing', () => {
  const app = begun(PUZZLE)({ abilities: { colours: 256, unicode: true } });
  expect(app.mouse('click', 'r retry').saved.game.count).toBe(0);
});
