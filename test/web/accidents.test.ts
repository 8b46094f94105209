// The slips that a finger makes, and the words that a player with no keys must be able to reach.
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from 'vitest';
import { findSituation } from '../../scripts/lib/situations.ts';
import { roomLabel } from '../../source/modes/campaign/words/rooms.ts';
import { mouseReportOf, mouseSequence } from '../../source/terminal/mouse.ts';
import { wholeLooks } from '../../source/ui/board/looks.ts';
import { tileOf } from '../../source/ui/board/move-cells.ts';
import { paintStage } from '../../source/ui/pictures/stage.ts';
import { armedRows } from '../../source/ui/spans/armed.ts';
import { widthOf } from '../../source/ui/spans/span.ts';
import { leanAt } from '../../source/web/touch.ts';
import { uprightText } from '../../source/words/upright.ts';
import { mount } from '../support/app.tsx';
import { newGame, setupOf } from '../support/games.ts';
import { BATTLE, HERO, MOVES, mapOf, menuOf, reward, SHOP, stage, status, WARES } from '../ui/stage.ts';
import { lesson, regionsOf, resumed, SIDEWAYS, UPRIGHT, WITH_EXTRAS } from './touch-screens.ts';

const BURN = { name: 'Burn', text: 'It hurts each round.' };
const PRIZES = reward(WARES.slice(0, 3).map((ware) => ({ ...ware, terms: [BURN] })));

/** The cell in which a text first starts. */
function cellOf({ frame }, text) {
  const lines = stripVTControlCharacters(frame).split('\n');
  const row = lines.findIndex((line) => line.includes(text));
  expect(row, frame).toBeGreaterThan(-1);
  return [lines[row].indexOf(text), row];
}

function atTheMap() {
  const { setup, choices } = findSituation(({ view }) => view.screen === 'map');
  const game = newGame(setup);
  for (const choice of choices) game.choose(choice);
  return game;
}

describe.each([
  ['upright', UPRIGHT],
  ['on its side', SIDEWAYS],
])('on a phone that is %s', (_, size) => {
  test.each([
    ['Attack', '❯ Attack: tap again'],
    ['Dragon Kick', '❯ Tap again to play'],
  ])('the tile of %s says that another tap would play it', (move, words) => {
    const menu = menuOf(MOVES.with(0, { ...MOVES[0], label: move }));
    expect(stage({ ...BATTLE, menu }, size).mouse('tap', `1 ${move}`).frame).toContain(words);
  });

  test('an option in the border of the moves says that another tap would play it', () => {
    expect(stage(WITH_EXTRAS, size).mouse('tap', 'Swap').frame).toMatch(/❯ Swap.*: tap again/);
  });

  test('taps on the words under an option in the border never play it', () => {
    const app = stage(WITH_EXTRAS, size);
    const [column, row] = cellOf(app.mouse('tap', 'Swap'), 'Swap');
    expect(app.tapCell(column, row + 1).frame).toContain('tap the middle');
    expect(app.tapCell(column, row + 1).game.count).toBe(0);
    expect(app.tapCell(column, row).game.turn.choice).toBe('swap');
  });

  test('a tap in the gap between two options goes to the nearer text', () => {
    const options = ['Rest', 'Dig', 'Pray', 'Train'].map((label) => ({ id: label, label }));
    const open = () => stage({ ...SHOP, screen: 'scene', menu: menuOf(options) }, size);
    const [above, below] = size === UPRIGHT ? ['Dig', 'Pray'] : ['Rest', 'Pray'];
    const [column, row] = cellOf(open(), below);
    expect(open().tapCell(column, row - 1).frame).toContain(`${above}: tap again`);
    const app = open().tapCell(column, row - 1, { lean: 1 });
    expect(app.frame).toContain(`${below}: tap again`);
    expect(app.tapCell(column, row - 1, { lean: 1 }).game.turn.choice).toBe(below);
    // Once the upper option is lit, the gap is its edge.
    const lit = open().mouse('tap', above);
    expect(lit.tapCell(column, row - 1, { lean: 1 }).frame).toContain(`${above}: tap the middle`);
  });

  test('a fatal move in a lesson asks first', () => {
    const app = lesson(1)(size).press('1').mouse('tap', '1 Attack').mouse('tap', '❯');
    expect([app.saved.game.count, app.frame]).toEqual([1, expect.stringContaining('Attack is sure to kill')]);
    expect(app.mouse('tap', 'yes').saved.game.count).toBe(2);
  });

  test("a shop lists Leave with its other options, away from the screen's heading", () => {
    const menu = menuOf([{ id: 'leave', label: 'Leave' }, ...WARES]);
    const app = stage({ ...SHOP, menu }, size);
    expect(cellOf(app, '1 Leave')[1]).toBeGreaterThan(cellOf(app, SHOP.story.slice(0, 12))[1]);
  });

  test("while a monster's card covers the moves, the notice says how to close it", () => {
    const app = stage(BATTLE, size).mouse('tap', 'Goblin Brute');
    expect(app.frame).not.toContain('2 Defend');
    expect(app.mouse('tap', 'When you have read the card').frame).toContain('2 Defend');
  });

  test('a card that is taller than the screen can be read to its end', () => {
    const statuses = Array.from({ length: 30 }, (_, index) => status(`Curse${index}`, 2));
    const app = stage({ ...BATTLE, hero: { ...HERO, statuses } }, size).mouse('tap', 'Focus ●');
    let pages = app.frame;
    while (app.frame.includes('Tap to read on')) pages += app.mouse('tap', 'Tap to read on').frame;
    for (const { name } of statuses) expect(pages).toContain(`${name} 2: It matters.`);
    expect(app.mouse('tap', 'Tap to close').frame).toContain('2 Defend');
  });

  test('the rooms are placed as the map shows them, wherever they are named', () => {
    const app = resumed(atTheMap(), size);
    const [right, wrong] = size === UPRIGHT ? ['(far left)', /\(top\)/] : ['(top)', /left\)/];
    const frames = [app.frame, app.mouse('tap', '1 Fight').frame, app.mouse('tap', 'explain').frame];
    app.press('i');
    let inspected = app.frame;
    while (app.frame.includes('more below')) inspected += app.clickLast('down').frame;
    for (const frame of [...frames, inspected]) {
      expect(frame).toContain(right);
      expect(frame).not.toMatch(wrong);
    }
  });

  test('no tap at the edge between two moves plays one', () => {
    const [left, top] = cellOf(stage(BATTLE, size), '1 Attack');
    const [next] = cellOf(stage(BATTLE, size), '2 Defend');
    const edges = [
      [left, top + 1, 1],
      [left, top + 2, -1],
      [next - 3, top],
      [next - 2, top],
    ];
    for (const [column, row, lean] of edges) {
      const app = stage(BATTLE, size);
      for (const _tap of [1, 2, 3]) app.tapCell(column, row, { lean });
      expect([app.game.count, app.frame]).toEqual([0, expect.stringMatching(/❯ (\w+: t|T)ap the middle/)]);
    }
    const app = stage(BATTLE, size).tapCell(left, top + 1, { lean: 1 });
    expect(app.tapCell(left, top + 1).game.turn.choice).toBe('attack');
  });

  test.each([0, 256])('with %i colours, only its button takes a previewed card', (colours) => {
    const phone = { ...size, abilities: { ...size.abilities, colours } };
    const open = () => stage(PRIZES, phone).mouse('tap', '3 Hook');
    const { frame, regions } = regionsOf(open, phone);
    const buttons = regions.filter(({ handlers }) => handlers.commits?.selected);
    expect(buttons).toHaveLength(1);
    const lines = frame.split('\n');
    const drawn = buttons[0].cells.map(({ column, row }) => lines[row][column]).join('');
    expect(drawn).toMatch(/^ *To pick, *tap here *$/);
    const reader = open().mouse('tap', 'Pull the last');
    expect(reader.game.count).toBe(0);
    expect(reader.frame).toMatch(/hurts each round.*Tap to close/s);
    expect(open().mouse('tap', 'tap here').game.turn.choice).toBe(WARES[2].id);
  });

  test.each([
    ['a ware', SHOP, '22 gold', '22 gold'],
    ['a move', BATTLE, 'Hook', 'Hook'],
    ['a card', PRIZES, '3 Hook', 'tap here'],
  ])('a double tap leaves %s previewed, and a later tap picks it', (_name, view, first, second) => {
    const app = stage(view, size).mouse('tap', first);
    const before = app.frame;
    expect([app.mouse('tap', second, 180).frame, app.game.count]).toEqual([before, 0]);
    expect(app.mouse('tap', second, 220).game.count).toBe(1);
  });

  test.each(['Focus ●', 'Dice'])('a second tap on %s closes the card that the first opened', (text) => {
    const app = stage(BATTLE, size);
    const cell = cellOf(app, text);
    expect(app.tapCell(...cell).frame).toContain('Tap to close');
    expect(app.tapCell(...cell).frame).not.toContain('Tap to close');
    expect(app.mouse('tap', 'Defend').frame).toContain('Tap Defend again');
  });

  test('a card keeps its button when its words have been explained', () => {
    const app = stage(PRIZES, size);
    expect(app.frame).toContain('Tap a card, and then tap its button');
    const text = cellOf(app.mouse('tap', '3 Hook'), 'Pull the last');
    for (const closer of [() => app.tapCell(...text), () => app.mouse('tap', 'Tap to close')]) {
      expect(app.tapCell(...text).frame).toContain('Tap to close');
      expect(closer().frame).not.toContain('Tap to close');
    }
    expect(app.mouse('tap', 'tap here').game.turn.choice).toBe(WARES[2].id);
  });

  test('two taps on an explanation never pick the card whose button it hides', () => {
    const terms = Array.from({ length: 40 }, (_, index) => ({ name: `Word${index}`, text: 'It matters.' }));
    const app = stage(reward(WARES.slice(0, 3).map((ware) => ({ ...ware, terms }))), size);
    const button = cellOf(app.mouse('tap', '3 Hook'), 'tap here');
    expect(app.mouse('tap', 'Pull the last').frame).not.toMatch(/tap here|Tap the button/);
    expect(app.tapCell(...button).tapCell(...button).game.count).toBe(0);
  });

  test("Back closes a later room's card, and the boss's card gives its law once", () => {
    const app = stage(mapOf(7), size).mouse('tap', 'boss');
    const card = app.frame.slice(app.frame.indexOf('On the map'));
    expect(card.match(/Boss: /g)).toHaveLength(1);
    expect(app.press('escape').frame).not.toContain('On the map');
  });

  test("a fighter's card in Monster Masher is whole, though the large hint pushes the board down", () => {
    const { frame } = mount({ ...size, setup: setupOf('masher') }).mouse('tap', 'Modifier 10');
    expect(frame).toMatch(/A\W+kill\W+gives\W+\+10\W+health\..*Tap to close/s);
  });

  test('the moves keep their places, whatever joins the fight and however a rule grows', () => {
    const places = [1, 2, 3, 4].flatMap((count) =>
      [1, 7, 11].map((sentences) => {
        const foes = Array.from({ length: count }, (_, index) => ({
          ...BATTLE.foes[0],
          key: `foe:${index}`,
        }));
        const menu = menuOf(MOVES.with(0, { ...MOVES[0], rule: 'Hit it hard. '.repeat(sentences) }));
        return cellOf(stage({ ...BATTLE, foes, menu }, size), '2 Defend').join();
      }),
    );
    expect([...new Set(places)]).toHaveLength(1);
  });

  test("a tap on each of the hero's statuses opens the hero's card", () => {
    const hero = { ...HERO, statuses: [status('Might', 2), status('Charged', 9)] };
    for (const text of size === UPRIGHT ? ['+2 more (tap)'] : ['Might 2', 'Charged 9'])
      expect(stage({ ...BATTLE, hero }, size).mouse('tap', text).frame).toContain('Charged 9: It matters.');
  });

  test('a tap on a later room or the boss says what it is', () => {
    const map = mapOf(7);
    const floors = map.floors.map(({ rooms }) => ({
      rooms: rooms.map((room) => ({ ...room, about: 'A place to rest.' })),
    }));
    const open = () => stage({ ...map, floors }, size);
    const later = regionsOf(open, size).regions.filter(({ handlers }) => handlers.isOpen === false);
    const cards = later.slice(-2).map(({ cells: [{ column, row }] }) => open().tapCell(column, row).frame);
    expect(cards.join()).toMatch(/On the map: .*A place to rest/s);
    expect(open().mouse('tap', 'boss').frame).toMatch(/On the map: boss.*comes\W+back\W+twice/s);
  });

  test("a tap on the footer's prompt changes nothing", () => {
    const app = stage(BATTLE, size).mouse('tap', 'Hook');
    const before = app.frame;
    const [column, row] = cellOf(app, 'again to play it');
    expect(app.tapCell(column, row).tapCell(column, row - 1).frame).toBe(before);
    expect(app.mouse('tap', 'Hook').game.turn.choice).toBe('hook');
  });

  test('a tap just after a turn or a new screen does nothing, wherever it lands', () => {
    const fight = lesson(1)(size).mouse('tap', '1 Attack');
    fight.tapCell(...cellOf(fight, '❯').with(0, 5));
    expect(fight.saved.game.count).toBe(1);
    const title = mount(size).mouse('tap', 'Lessons');
    for (const app of [fight, title]) {
      const before = app.frame;
      for (const text of ['1 Attack', '2 Defend']) expect(app.mouse('tap', text, 200).frame).toBe(before);
      expect(app.mouse('tap', '2 Defend', 200).frame).toContain('Tap Defend again');
    }
  });

  test('with nothing selected, the offer to explain opens every word that it names', () => {
    const terms = Array.from({ length: 14 }, (_, index) => ({ name: `Word${index}`, text: 'It matters.' }));
    const options = [1, 2, 3, 4, 5, 6].map((id) => ({ id: `${id}`, label: 'Rest', terms: [BURN] }));
    const app = stage({ ...SHOP, screen: 'scene', menu: { ...menuOf(options), terms } }, size);
    app.mouse('tap', 'Tap here to explain');
    for (const { name } of terms) expect(app.frame).toContain(`${name}: It matters.`);
  });

  test('a prize that asks a question is previewed like any other', () => {
    const submenu = menuOf([{ id: 'on', label: 'Onto Smite' }]);
    const view = { ...SHOP, menu: menuOf([{ ...WARES[2], submenu }]), wares: [WARES[2].id] };
    const app = stage(view, size).mouse('tap', '1 Hook');
    expect(app.frame).not.toContain('Onto Smite');
    expect(app.frame).toContain('Tap Hook again');
  });

  test.each([
    ['a lesson', lesson(1)],
    ['the campaign', (phone) => mount({ ...phone, setup: setupOf('campaign') })],
  ])('the help of %s starts with Touch, and names no key', (_name, open) => {
    const app = open(size).press('?');
    expect(app.frame.split('\n')[2]).toMatch(/^│ Touch /);
    const frames = [app.frame];
    while (app.frame.includes('more below')) frames.push(app.clickLast('down').frame);
    expect(frames.join('')).not.toMatch(/\([a-z]\)|inspect/);
  });
});

test('a tap on a potion between fights opens its rule', () => {
  const build = () => [
    { title: 'Relics', entries: [{ lines: Array(40).fill('Herb Pouch: Heal 2.') }] },
    { title: 'Potions', entries: [{ lines: ['Healing Potion: Heal 20.'] }] },
  ];
  expect(stage({ ...PRIZES, build }, SIDEWAYS).mouse('tap', 'Healing Potion').frame).toContain('Heal 20.');
});

test("the page reports a tap near a row's edge, such as one 10 px above the middle of the next row", () => {
  expect([4.1, 4.5, 5.5 - 10 / 15.4].map(leanAt)).toEqual([-1, undefined, 1]);
  for (const lean of [-1, undefined, 1]) {
    const report = { action: 'tap', column: 3, row: 4, lean };
    expect(mouseReportOf(mouseSequence(report))).toEqual(report);
  }
});

test('every cell of a previewed tile is reversed', () => {
  const rows = armedRows({ rows: [[{ text: 'Attack' }, { text: ' 8' }]], width: 30, height: 2 }, '> ', {
    verb: 'play',
  });
  expect(rows.map(widthOf)).toEqual([30, 30]);
  expect(rows.flat().filter(({ inverse }) => !inverse)).toEqual([]);
});

test("a tile's verdict does not run into the damage taken", () => {
  const preview = { deal: { min: 9, max: 9 }, take: { min: 2, max: 2 }, kills: 'sure', fatal: 'no' };
  const { under } = tileOf({ ...MOVES[0], preview, outcomes: [] }, { text: '' }, 22, '*');
  expect(under.map(({ text }) => text).join('')).toBe(' deal 9 take 2, kills');
});

test("a fighter's card explains each word once", () => {
  const terms = ['Might', 'Focus', 'Burn'].map((name) => ({ name, text: 'It matters.' }));
  const [look] = wholeLooks({ ...BATTLE, hero: { ...HERO, statuses: [status('Might', 2)], terms } });
  expect(look.terms.map(({ name }) => name)).toEqual(['Burn']);
});

test('a stage that is too short for the hero still shows its head', () => {
  const paint = (pixels) =>
    paintStage({ scenery: BATTLE.scenery, columns: 20, rows: 5, groundRows: 1, scale: 1 }, [
      { art: { ...HERO.art, pixels }, left: 2, scale: 1 },
    ]);
  const headless = HERO.art.pixels.map((row, index) => (index < 3 ? '.'.repeat(row.length) : row));
  expect(paint(HERO.art.pixels)).not.toEqual(paint(headless));
});

test.each([
  [[2], ['Fight']],
  [
    [0, 1],
    ['Fight (upper)', 'Fight (lower)'],
  ],
  [
    [1, 2, 3],
    ['Fight (top)', 'Fight (middle)', 'Fight (bottom)'],
  ],
])('the labels of rooms in lanes %j compare only those rooms', (lanes, labels) => {
  const rooms = lanes.map((lane) => ({ lane, kind: 'fight' }));
  expect(rooms.map((room) => roomLabel(room, rooms))).toEqual(labels);
});

test('an upright map changes only the words that place a room', () => {
  expect(uprightText('Camp (upper): Heal on top of that. Then top, middle or bottom.')).toBe(
    'Camp (left): Heal on top of that. Then far left, middle or far right.',
  );
});
