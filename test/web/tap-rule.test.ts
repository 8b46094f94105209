import seedrandom from 'seedrandom';
import { describe, expect, test, vi } from 'vitest';
import { MouseTargets } from '../../source/ui/mouse.ts';
import { mount } from '../support/app.tsx';
import { setupOf } from '../support/games.ts';
import {
  BATTLE,
  BRUTE,
  HERO,
  MOVES,
  mapOf,
  menuOf,
  reward,
  SHOP,
  stage,
  status,
  WARES,
} from '../ui/stage.ts';

const abilities = { colours: 0, unicode: true, touch: true };
/** The cells of a phone at 390x664, and of one on its side at 844x340. */
const UPRIGHT = { columns: 43, rows: 36, abilities };
const SIDEWAYS = { columns: 120, rows: 24, abilities };

const FINISH = { id: 'finish', key: 'f', label: 'Finish', outcomes: [{ kind: 'finish' }] };
const lesson = (number) => (size) => mount({ ...size, setup: { ...setupOf('puzzle'), lesson: number } });
const gameOf = (app) => app.game ?? app.saved.game;

const SCREENS = {
  'a fight': (size) => stage(BATTLE, size),
  'a fight under a card': (size) => stage(BATTLE, size).mouse('tap', 'Defend').mouse('tap', 'Goblin Brute'),
  'a fight that can be finished': (size) =>
    stage({ ...BATTLE, menu: menuOf([...MOVES.slice(0, 1), FINISH]) }, size),
  'a reward': (size) => stage(reward(WARES.slice(0, 3)), size),
  'a reward under a card': (size) =>
    stage(
      reward([{ ...WARES[0], terms: [{ name: 'Mash', text: 'Overkill carries on.' }] }, WARES[1]]),
      size,
    ).mouse('tap', 'explain'),
  'a shop': (size) => stage(SHOP, size),
  'a scene': (size) =>
    stage({ ...SHOP, screen: 'scene', menu: menuOf([{ id: 'rest', label: 'Rest' }]) }, size),
  'the map': (size) => stage(mapOf(7), size),
  'character select': (size) => mount({ ...size, setup: setupOf('campaign') }),
  'a classic': (size) => mount({ ...size, setup: setupOf('masher') }),
  'a lesson': lesson(1),
};

/** Opens a screen, and sorts every one of its cells by the target that would take a tap there. */
function regionsOf(open, size) {
  const add = vi.spyOn(MouseTargets.prototype, 'add');
  const app = open(size);
  const targets = add.mock.contexts.at(-1);
  add.mockRestore();
  const regions = new Map();
  for (let row = 0; row < size.rows; row++)
    for (let column = 0; column < size.columns; column++) {
      const taker = targets.takerOf({ column, row });
      if (!regions.has(taker)) regions.set(taker, []);
      regions.get(taker).push({ column, row });
    }
  app.close();
  return [...regions].map(([target, cells]) => ({ handlers: target?.handlers ?? {}, cells }));
}

describe.each([
  ['upright', UPRIGHT],
  ['on its side', SIDEWAYS],
])('on a phone that is %s', (_, size) => {
  test.each(Object.entries(SCREENS))(
    'no single tap on %s spends a turn',
    (name, open) => {
      const random = seedrandom(name);
      const regions = regionsOf(open, size);
      expect(regions.some(({ handlers }) => handlers.commits || handlers.covers)).toBe(true);
      for (const { handlers, cells } of regions) {
        const { column, row } = cells[Math.floor(random() * cells.length)];
        const app = open(size);
        const game = gameOf(app);
        const before = app.frame;
        app.tapCell(column, row);
        // A hint is recorded as a choice, but plays no move.
        const spent = game.count > 0 && game.turn.choice !== 'hint';
        expect(spent, `a tap at ${column},${row} of\n${before}`).toBe(false);
        if (handlers.covers) expect(app.frame).not.toContain('Tap to close');
        if (handlers.commits && !before.includes('Tap to close')) {
          expect(
            new Set(cells.map((cell) => cell.row)).size,
            `${handlers.commits.id} in\n${before}`,
          ).toBeGreaterThan(1);
          // A second tap makes the choice that the first previewed, or none if that choice is locked.
          app.tapCell(column, row);
          if (game.count > 0) expect(game.turn.choice).toContain(handlers.commits.id);
        }
        app.close();
      }
    },
    60_000,
  );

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

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9])(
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
    const build = [{ title: 'Relics', entries: [{ lines: ['Herb Pouch: Heal 2.'] }] }];
    expect(stage({ ...BATTLE, build }, size).mouse('tap', '1 relic').frame).toContain('Herb Pouch: Heal 2.');
  });
});

test('a short phone reaches every twist of a custom run', () => {
  const app = mount({ ...UPRIGHT, route: { page: 'custom', difficulty: 0 } });
  expect(app.mouse('tap', 'next page').frame).not.toContain('Set out');
  expect(app.mouse('tap', 'next page').frame).toContain('Set out');
});

test.each(['tap', 'move'])('a %s on "+2 more" names the statuses that are hidden', (action) => {
  const statuses = ['Poison', 'Armour', 'Weakness', 'Burning', 'Marked', 'Chilled'].map((name) =>
    status(name, 2),
  );
  const view = { ...BATTLE, foes: [{ ...BRUTE, statuses }] };
  const app = stage(view, action === 'tap' ? UPRIGHT : { columns: 43, rows: 36 });
  expect(app.frame).not.toContain('Chilled');
  expect(app.mouse(action, app.frame.match(/\+\d more/)[0]).frame).toContain('Chilled 2: It matters.');
});

test.each([UPRIGHT, { columns: 43, rows: 48, abilities }, { columns: 80, rows: 24 }])(
  'five dice leave the headings whole at $columns x $rows',
  (size) => {
    const dice = [5, 2, 6, 3, 4].map((pips) => ({ pips, strike: 7, guard: 6 }));
    expect(stage({ ...BATTLE, hero: { ...HERO, dice } }, size).frame).toMatch(/\[5\] 2 6 3 4 .*deal +take/);
  },
);
