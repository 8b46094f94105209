import { describe, expect, test } from 'vitest';
import { frameFault } from '../../scripts/lib/frame-check.ts';
import { oneIn } from '../support/amount.ts';
import { mount } from '../support/app.tsx';
import { setupOf, storeGame } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';
import { BATTLE, SHOP, stage } from './stage.ts';

const ADVENTURE = setupOf('adventure', 42, { dice: 'mars' });

function withGames(page) {
  const home = scratch();
  const recording = storeGame(home, setupOf('masher')).recording();
  return { home, route: { page, recording, difficulty: 0 } };
}

const SCREENS = {
  'the title': [() => ({}), ''],
  "the title's More": [() => ({}), '6'],
  help: [() => ({}), '?'],
  'character select': [() => ({ setup: setupOf('campaign') }), '\t'],
  'the roads': [() => ({ setup: setupOf('campaign') }), '1'],
  'the gift': [() => ({ setup: setupOf('campaign') }), '11'],
  'a look': [() => ({ setup: setupOf('campaign') }), '1141\t'],
  'the potions': [() => ({ setup: setupOf('campaign') }), '11417'],
  'the coach': [() => ({ setup: setupOf('campaign') }), '1141c'],
  'an ending': [() => ({ setup: setupOf('campaign') }), '1141ay'],
  Masher: [() => ({ setup: setupOf('masher') }), '2'],
  "the Adventure's heroes": [() => ({ setup: ADVENTURE }), ''],
  "the Adventure's road": [() => ({ setup: ADVENTURE }), '11'],
  "the Adventure's reward": [() => ({ setup: ADVENTURE }), '11x'],
  "the Adventure's Wizard": [() => ({ setup: ADVENTURE }), '31x1'],
  'a guess': [() => ({ setup: ADVENTURE }), '31x12'],
  'a lesson': [() => ({ setup: setupOf('puzzle', 0, { lesson: 8 }) }), ''],
  "a puzzle's ending": [() => ({ setup: setupOf('puzzle', 7, { turns: 2 }) }), 'sy'],
  ...Object.fromEntries(
    ['settings', 'compendium', 'feats', 'race', 'custom', 'history', 'replay', 'review'].map((page) => [
      page,
      [() => withGames(page), ''],
    ]),
  ),
};

describe.each(Object.entries(SCREENS))('%s', (name, [options, keys]) => {
  const sizes = [
    [42, 36, false],
    [79, 40, false],
    [42, 36, true],
    [42, 43, true],
    [96, 24, true],
  ];
  test.each(oneIn(3, sizes, name.length))('fits %ix%i (by touch: %s)', (columns, rows, touch) => {
    const { frame } = mount({
      ...options(),
      columns,
      rows,
      abilities: { colours: 256, unicode: true, touch },
    }).press(keys);
    expect(frame, frame).not.toContain('…');
    // A look's card lies over the other boxes.
    if (keys !== '1141\t') expect(frameFault(frame.split('\n'), columns, rows), frame).toBeUndefined();
  });
});

test.each([
  ['a battle', BATTLE],
  ['a shop', SHOP],
])('%s at 42x36', (_, view) =>
  expect(stage(view, { columns: 42, rows: 36 }).press('jj').frame).toMatchSnapshot(),
);

describe.each([
  [46, 48],
  [96, 24],
])('by touch at %ix%i', (columns, rows) => {
  const options = { columns, rows, abilities: { colours: 0, unicode: true, touch: true } };

  test('each move is two rows tall', () => {
    const lines = stage(BATTLE, options).frame.split('\n');
    const rowOf = (text) => lines.findIndex((line) => line.includes(text));
    expect(rowOf('3 Backstab') - rowOf('1 Attack')).toBe(columns < 80 ? 4 : 2);
  });

  test("what only a key could do is in the footer's list", () => {
    const app = mount({ setup: setupOf('campaign'), ...options }).press('1141');
    const pick = (text) => app.mouse('click', 'more  ').mouse('click', text).frame;
    expect(pick('Your build')).toMatch(/^ Your build/);
    app.mouse('click', 'back  ');
    expect(pick('Abandon')).toContain('Abandon this run?');
    expect(app.mouse('click', 'yes  ').saved.game.result).toBe('lost');
    expect(pick('Go to the title')).toContain('Daily run');
  });
});
