import { stripVTControlCharacters } from 'node:util';
import seedrandom from 'seedrandom';
import { describe, expect, test, vi } from 'vitest';
import { Game } from '../../source/engine/game.ts';
import { oneIn } from '../support/amount.ts';
import { mount } from '../support/app.tsx';
import { BATTLE, BRUTE, HERO, stage, status } from '../ui/stage.ts';
import { abilities } from './phones.ts';
import {
  FREE_SCREENS,
  GAME_SCREENS,
  lesson,
  question,
  regionsOf,
  SIDEWAYS,
  UPRIGHT,
  WITH_EXTRAS,
  WORDY,
} from './touch-screens.ts';

/** Each region needs the screen to be opened afresh, so `npm test` taps one in so many. */
const SAMPLE = 7;

const PROMPT = /Tap ([A-Z].* again|the (button|lit option))/;

const gameOf = (app) => app.game ?? app.saved.game;

/** The cell in which a text starts. */
function cellOf({ frame }, text) {
  const lines = frame.split('\n');
  const row = lines.findLastIndex((line) => line.includes(text));
  return [lines[row].indexOf(text), row];
}

describe.each([
  ['upright', UPRIGHT],
  ['on its side', SIDEWAYS],
])('on a phone that is %s', (_, size) => {
  test.each(Object.entries(GAME_SCREENS))(
    'no single tap on %s spends a turn',
    (name, open) => {
      const random = seedrandom(name);
      const { regions } = regionsOf(open, size);
      expect(regions.some(({ handlers }) => handlers.commits || handlers.covers)).toBe(true);
      for (const { handlers, cells } of oneIn(SAMPLE, regions, name.length)) {
        const { column, row } = cells[Math.floor(random() * cells.length)];
        const app = open(size);
        const game = gameOf(app);
        const [before, turns] = [app.frame, game.count];
        app.tapCell(column, row);
        // A hint is recorded as a choice, but plays no move.
        const spent = game.count > turns && game.turn.choice !== 'hint';
        expect(spent, `a tap at ${column},${row} of\n${before}`).toBe(false);
        if (handlers.covers) expect(app.frame).not.toContain('Tap to close');
        if (handlers.commits && !before.includes('Tap to close')) {
          expect(
            new Set(cells.map((cell) => cell.row)).size,
            `${handlers.commits.id} in\n${before}`,
          ).toBeGreaterThan(1);
          const { lockedBy } = game.view.menu.options.find(({ id }) => id === handlers.commits.id) ?? {};
          expect(PROMPT.test(app.frame), app.frame).toBe(!lockedBy);
          // The option itself says what to tap next, because a player does not look at the footer.
          const lines = stripVTControlCharacters(app.frame).split('\n');
          const own = lines.slice(cells[0].row, cells.at(-1).row + 1).join('\n');
          if (!lockedBy) expect(own, app.frame).toMatch(/tap again|tap here/i);
          // A second tap makes the choice that the first previewed, or none if that choice is locked.
          app.tapCell(column, row);
          if (game.count > turns) expect(game.turn.choice).toContain(handlers.commits.id);
        }
        app.close();
      }
    },
    60_000,
  );

  test.each(Object.entries(FREE_SCREENS))(
    'no tap on %s spends a turn, or needs a second tap',
    (name, open) => {
      const random = seedrandom(name);
      for (const { handlers, cells } of oneIn(SAMPLE, regionsOf(open, size).regions, name.length)) {
        expect(handlers.commits).toBeUndefined();
        const { column, row } = cells[Math.floor(random() * cells.length)];
        const app = open(size);
        const choose = vi.spyOn(Game.prototype, 'choose');
        app.tapCell(column, row);
        const choices = choose.mock.calls.flat();
        choose.mockRestore();
        expect(choices, `a tap at ${column},${row}`).toEqual([]);
        app.close();
      }
    },
    60_000,
  );

  test('a near miss on "no" is not "yes"', () => {
    const [column, row] = cellOf(question(size), ' no');
    for (const miss of [1, 2, 3]) expect(question(size).tapCell(column - miss, row).game.count).toBe(0);
    expect(question(size).mouse('tap', 'yes').game.turn.choice).toBe('finish');
  });

  test.each([
    ['Potions', -1],
    ['Swap', -1],
    ['Dice', 1],
  ])('a near miss on %s does not play the move that was previewed', (control, miss) => {
    const options = WITH_EXTRAS.menu.options;
    // The two locked moves are replaced, so that every move can be played.
    const copies = [4, 5].map((slot) => ({ ...options[0], id: `copy:${slot}` }));
    const view = {
      ...WITH_EXTRAS,
      menu: { ...WITH_EXTRAS.menu, options: options.toSpliced(4, 2, ...copies) },
    };
    for (const digit of [1, 2, 3, 4, 5, 6]) {
      const app = stage(view, size);
      const [column, row] = cellOf(app, ` ${control} `);
      const [left, top] = cellOf(app, app.frame.match(new RegExp(`${digit} [A-Z][a-z]+ `, 'g')).at(-1));
      app.tapCell(left, top).tapCell(column + 1, row + miss, { lean: -miss });
      expect(app.game.count, app.frame).toBe(0);
    }
  });

  test.each([
    [0, 1],
    [1, 0],
  ])('a tap on row %i of a move and then on its row %i plays it', (first, second) => {
    const app = stage(BATTLE, size);
    const [column, row] = cellOf(app, '1 Attack');
    expect(app.tapCell(column, row + first).tapCell(column, row + second).game.turn.choice).toBe('attack');
  });

  test('a first tap on the selected move says that the next will play it, until a tap goes elsewhere', () => {
    const app = stage(BATTLE, size);
    expect(app.frame).not.toMatch(PROMPT);
    expect(app.mouse('tap', '❯ 1 Attack').frame).toContain('Tap Attack again to play it');
    expect(app.mouse('tap', 'The Forest').frame).not.toMatch(PROMPT);
  });

  test('every tile labels its own numbers', () => {
    expect(stage(BATTLE, size).frame).toMatch(/8-14 take 18-21 +deal 4 take 10-18/);
  });

  test('the sentence that offers an explanation opens it', () => {
    const app = stage(WORDY, size).mouse('tap', 'Whirling Sweep');
    expect(app.mouse('tap', 'Tap here to explain').frame).toContain('Tap to close');
  });

  test('closing a card does not preview the move under it', () => {
    const app = stage(BATTLE, size);
    const lines = app.frame.split('\n');
    const row = lines.findIndex((line) => line.includes('2 Defend'));
    const column = lines[row].indexOf('2 Defend') + '2 Defen'.length;
    app.mouse('tap', 'Goblin Brute');
    expect(app.frame).not.toContain('2 Defend');
    expect(app.tapCell(column, row).frame).not.toContain('Tap to close');
    expect(app.tapCell(column, row).game.count).toBe(0);
    expect(app.tapCell(column, row).game.turn.choice).toBe('defend');
  });

  test("a tap on the Focus opens the hero's card, which explains it", () => {
    expect(stage(BATTLE, size).mouse('tap', 'Focus ●').frame).toMatch(/Venom 2: .*Focus: /s);
  });

  test('the notice is no button', () => {
    const app = lesson(1)(size);
    const before = app.frame;
    const row = before.split('\n').findLastIndex((line) => line.includes('to read it.'));
    for (let column = 0; column < size.columns; column++)
      app.tapCell(column, row).tapCell(column, row + Number(size === UPRIGHT));
    expect(app.frame).toBe(before);
  });

  test.each(oneIn(2, [1, 2, 3, 4, 5, 6, 7, 8, 9], Number(size === UPRIGHT)))(
    "lesson %i shows its whole teaching and the selected move's rule",
    (number) => {
      const app = lesson(number)(size);
      const { teaching, menu } = app.saved.game.view;
      const words = app.frame.split(/[\s│]+/);
      expect(words).toEqual(expect.arrayContaining(`${teaching.text} ${menu.options[0].rule}`.split(/\s+/)));
    },
  );

  test('one tap opens an entry of the title, the relics, or a harder campaign', () => {
    expect(mount(size).mouse('tap', 'Lessons').frame).toMatch(/^ Lesson 1/);
    const title = mount(size).mouse('tap', 'harder').mouse('tap', 'harder').mouse('tap', 'easier');
    expect(title.frame).toContain('difficulty 1 of');
    const build = () => [
      { title: 'Moves', entries: [{ lines: Array(40).fill('Attack: Strike.') }] },
      { title: 'Relics', entries: [{ lines: ['Herb Pouch: Heal 2.'] }] },
    ];
    expect(stage({ ...BATTLE, build }, size).mouse('tap', '1 relic').frame).toContain('Herb Pouch: Heal 2.');
  });
});

test('a short phone reaches every twist of a custom run', () => {
  const app = mount({ ...UPRIGHT, route: { page: 'custom', difficulty: 0 } });
  expect(app.mouse('tap', 'next page').frame).not.toContain('Set out');
  expect(app.mouse('tap', 'next page').frame).toContain('Set out');
});

test.each(['tap', 'move'])('a %s on the count of hidden statuses names them', (action) => {
  const statuses = ['Poison', 'Armour', 'Weakness', 'Burning', 'Marked', 'Chilled'].map((name) =>
    status(name, 2),
  );
  const view = { ...BATTLE, foes: [{ ...BRUTE, statuses }] };
  const app = stage(view, action === 'tap' ? UPRIGHT : { columns: 43, rows: 36 });
  expect(app.frame).not.toContain('Chilled');
  expect(app.mouse(action, app.frame.match(/\+\d (statuses|more)/)[0]).frame).toContain(
    'Chilled 2: It matters.',
  );
});

test.each([UPRIGHT, { columns: 43, rows: 48, abilities }, { columns: 80, rows: 24 }])(
  'five dice leave the headings whole at $columns x $rows',
  (size) => {
    const dice = [5, 2, 6, 3, 4].map((pips) => ({ pips, strike: 7, guard: 6 }));
    expect(stage({ ...BATTLE, hero: { ...HERO, dice } }, size).frame).toMatch(
      /\[5\] 2 6 3 4 .*deal [\d -]*take/s,
    );
  },
);
