import { describe, expect, test } from 'vitest';
import { frameFault } from '../../scripts/lib/frame-check.ts';
import { menuRows } from '../../source/ui/components/menu-rows.ts';
import { optionEntries } from '../../source/ui/components/option-entries.ts';
import { makeTheme } from '../../source/ui/theme.ts';
import { HERO, LONGEST_TEXT, mapOf, menuOf, reward, SHOP, stage, WARES } from './stage.ts';

const VIEWS = {
  'three cards': reward([WARES[0], WARES[2], WARES[3]]),
  'four cards': reward(WARES),
  'a shop': SHOP,
  'an act': mapOf(7),
  'a map of twelve floors': mapOf(12),
};

describe.each(Object.entries(VIEWS))('%s', (_, view) => {
  test('at 80x24', () => expect(stage(view).frame).toMatchSnapshot());

  test("fits at any size, with the hero's health, gold and kit, and the log", () => {
    const app = stage(view, { abilities: { colours: 256, unicode: true } }).press('j');
    for (const [columns, rows] of [
      [80, 24],
      [120, 40],
      [160, 48],
    ]) {
      const { frame } = app.resize(columns, rows);
      expect(frameFault(frame.split('\n'), columns, rows)).toBeUndefined();
      expect(frame).not.toContain('…');
      for (const text of [
        '38/55',
        '38 gold',
        'Moves: Backstab',
        'Relics: ',
        'Potions: ',
        'You find 12 gold.',
      ])
        expect(frame).toContain(text);
    }
  });
});

test('a long kit names what fits, and counts the rest', () => {
  const items = Array.from({ length: 20 }, (_, index) => `Relic ${index + 1}`);
  const { frame } = stage({
    ...mapOf(7),
    hero: { ...HERO, kit: HERO.kit.with(1, { label: 'Relics', items }) },
  });
  expect(frame).toContain(`Relics: ${items.slice(0, 7).join(', ')} +13 more\n`);
});

test('a menu row says only what its card does not', () => {
  const hook = { ...WARES[2], detail: `${WARES[2].detail}, takes the last slot` };
  const { frame } = stage(reward([WARES[3], hook]), { rows: 30 });
  expect(frame).toMatch(/ 1 Fire Flask\n +2 Hook +takes the last slot\n +3 Skip +\+10 gold\n/);
});

test('cards that stand in for their rows are still chosen by arrows and digits, and carry the coach', () => {
  const worths = [...WARES.map(({ id }) => id), 'skip'].map((choice, index) => ({ choice, health: -index }));
  const app = stage(reward(WARES), {
    advice: { exact: false, best: WARES[0].id, note: 'it suits you', worths },
  });
  expect(app.press('c').frame).toMatch(/╰─ ★ best ─+╯╰─ 1 HP worse /);
  expect(app.press('jj').frame).toContain('╭─ ❯ 2 ');
  expect(app.press('enter').game.turn.choice).toBe(WARES[1].id);
  expect(app.press('5').game.turn.choice).toBe('skip');
});

test("a scene shows the selected option's card in place of its story, or else its rule below", () => {
  const app = stage(SHOP);
  expect(app.frame).toContain(SHOP.story);
  expect(app.press('j').frame).toMatch(/Shop: Whirling Sweep[\s\S]*│.* 2 Focus/);
  expect(app.frame).not.toContain(SHOP.story);
  expect(app.frame).not.toContain(LONGEST_TEXT);
  expect(app.press('jjjj').frame).toContain(SHOP.story);
  expect(app.frame).toContain(`\n ${LONGEST_TEXT}\n`);
});

test("the map's legend has the marks of its own rooms, and a selected room its rule", () => {
  const { frame } = stage(mapOf(7));
  expect(frame).toMatch(/@ you {2}F fight {2}\$ shop {2}E elite {2}B boss +│/);
  expect(frame).toContain('\n An elite leaves a rare relic.\n');
});

test("a large map's legend stands a row apart from its bottom lane", () => {
  const map = { ...mapOf(7), goal: undefined };
  const lower = (room) => ({ ...room, lane: room.lane + 1, exits: room.exits.map((exit) => exit + 1) });
  const floors = map.floors.map((floor) => ({ ...floor, rooms: floor.rooms.map(lower) }));
  expect(stage({ ...map, floors }, { columns: 160, rows: 48 }).frame).toMatch(/─ .*│\n│ +│\n│ @ you/);
});

test("a ware's price stands out from its rule, and only one that cannot be bought is faint", () => {
  const rows = menuRows(optionEntries(SHOP.menu, makeTheme({ colours: 256, unicode: true }), 'no'), 160);
  const tonesOf = (id) => rows.get(id).spans.flatMap(({ text, tone }) => (text.trim() ? [tone] : []));
  expect(tonesOf('buy:0')).toEqual(['plain', 'warn', 'plain']);
  expect(new Set(tonesOf('buy:1'))).toEqual(new Set(['muted']));
});

test('a scene gives a rule that its row has no room for, with or without the picture', () => {
  const options = SHOP.menu.options
    .slice(0, 4)
    .map((option) => ({ ...option, detail: 'a price that leaves no room' }));
  const long = options.map((option) => ({ ...option, label: option.label.padEnd(36, '!') }));
  const bare = {
    story: 'Wares. '.repeat(24),
    menu: menuOf([...long, ...long.map((option) => ({ ...option, id: `${option.id}:2` }))]),
  };
  for (const view of [{ menu: menuOf(long) }, bare])
    expect(stage({ ...SHOP, ...view }).press('j').frame).toContain('poisoned.');
});
