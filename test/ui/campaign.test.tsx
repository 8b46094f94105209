import { describe, expect, test } from 'vitest';
import { frameFault } from '../../scripts/lib/frame-check.ts';
import { moves } from '../../source/modes/campaign/content/catalog.ts';
import { HEROES } from '../../source/modes/campaign/content/heroes.ts';
import { campaign } from '../../source/modes/campaign/index.ts';
import { endRun } from '../../source/modes/campaign/run/ending.ts';
import { GIFT } from '../../source/modes/campaign/run/gift.ts';
import { Run } from '../../source/modes/campaign/run/run.ts';
import { changed, diceOf, inBattle, setOut } from '../modes/campaign/runs.ts';
import { setupOf } from '../support/games.ts';
import { stage } from './stage.ts';

// The campaign's own views, of states that are made by hand, so that no draw and no scaling shows in them.

const KIT = {
  ...{ health: 41, maxHealth: 60, strength: 6, focus: 1, maxFocus: 4, gold: 48 },
  ...{ weapon: 4, guard: 9 },
  moves: ['smite', 'challenge', 'sweep'],
  relics: ['skull-drum', 'leather-apron'],
  potions: [],
};
const FULL = { ...KIT, moves: [...KIT.moves, 'reckless-blow'] };

const room = (kind, lane, exits, monsters = [], scene = null) => ({ kind, lane, exits, monsters, scene });
const MAP = [
  [room('fight', 1, [0, 1, 2], ['goblin'])],
  [
    room('fight', 0, [0], ['wolf', 'spider']),
    room('shop', 1, [0, 1], [], 'shop'),
    room('elite', 2, [1], ['goblin-brute', 'goblin']),
  ],
  [room('camp', 0, [1], [], 'camp'), room('hoard', 1, [1], ['wolf'])],
  [room('boss', 1, [], ['brood-mother'])],
].map((rooms) => ({ region: 'forest', rooms }));

/** A run on its first floor, at a difficulty that has no tips. */
const at = (where, hero = KIT) =>
  changed(setOut(hero, { difficulty: 1 }), { map: MAP, trail: [1], stage: where });
const scene = (id, stock = [], hero = KIT) => at({ kind: 'scene', scene: id, stock }, hero);
const reward = (hero) => at({ kind: 'reward', prizes: ['hook', 'brand', 'overhead'] }, hero);

function battle(front = {}, more = {}) {
  const foe = (id, health, blow) => ({ id, health, maxHealth: 20, blow: { min: blow, max: blow + 2 } });
  const step = inBattle(at({ kind: 'map' }), [
    { ...foe('wolf', 8, 6), ...front },
    foe('spider', 20, 4),
    foe('goblin', 20, 4),
  ]);
  return changed(step, { stage: { ...step.known.stage, scale: { health: 100, damage: 100 }, ...more } });
}

function ending(death) {
  return endRun(new Run(at({ kind: 'map' }, { ...KIT, health: death ? 0 : 41 }), diceOf(1)), death);
}

const SHOP = scene('shop', [
  'hook',
  'flashover',
  'boomerang',
  'rolling-stone',
  'ox-yoke',
  null,
  'fire-flask',
]);
const SCREENS = {
  heroes: [campaign.start(setupOf('campaign'), diceOf(1))],
  roads: [changed(at({ kind: 'paths' }), { map: [], trail: [] })],
  'the gift': [changed(scene(GIFT.id, ['flashover', 'boomerang', 'ox-yoke']), { trail: [] })],
  'the map': [at({ kind: 'map' }, FULL)],
  'the board': [battle({ counts: { poison: 3, exposed: 2 } }, { block: 8, counts: { shield: 5, might: 2 } })],
  'a reward': [reward(KIT)],
  'a swap': [reward(FULL), '1'],
  'a shop': [SHOP],
  'a camp': [scene('camp')],
  'an upgrade': [scene('camp'), '3'],
  'an event': [scene('shrine')],
  'a defeat': [ending({ by: 'wolf', damage: 9, health: 4, escape: ['defend'] })],
  'a victory': [ending(null)],
};

const show = (step, options) =>
  stage({ ...campaign.view(step.known), says: step.events.flatMap(campaign.words) }, options);

describe.each(Object.entries(SCREENS))('%s', (_, [step, keys = '']) => {
  test('at 80x24', () => expect(show(step).press(keys).frame).toMatchSnapshot());

  test.each([
    ['in colour', { abilities: { colours: 256, unicode: true } }],
    ['in ASCII', { overrides: { animation: false, ascii: true } }],
  ])('fits small and large terminals %s', (_, options) => {
    const app = show(step, options).press(keys, 'j');
    for (const [columns, rows] of [
      [80, 24],
      [120, 40],
      [200, 50],
    ]) {
      const { frame } = app.resize(columns, rows);
      expect(frameFault(frame.split('\n'), columns, rows)).toBeUndefined();
      expect(frame).not.toContain('…');
    }
  });
});

test('a shop tells each ware in full as it is selected', () => {
  const app = show(SHOP).press('j');
  const rules = campaign.view(SHOP.known).menu.options.flatMap(({ rule }) => rule ?? []);
  const frames = rules
    .map(() => app.press('j').frame)
    .concat(app.press('j').frame)
    .join();
  expect(rules).toHaveLength(6);
  for (const rule of rules) expect(frames).toContain(rule);
});

test('an ending tells each thing once', () => {
  const { frame } = show(SCREENS['a victory'][0], { rows: 39 });
  for (const text of ['defeats', 'Score', '--seed', 'Congratulations'])
    expect(frame.split(text)).toHaveLength(2);
});

test('a swap shows the moves that may go, under the rule of the one that was taken', () => {
  const app = show(reward(FULL)).press('2');
  expect(app.frame).toContain(`Brand: ${moves.get('brand').text}`);
  expect(app.frame).toMatch(/╭─ 1 Challenge ─+╮╭─ 2 Sweep/);
  expect(app.press('escape').frame).toContain('╭─ 1 Hook ─');
});

test.each(Object.entries(SCREENS).slice(1))('b shows the whole build from %s', (_, [step]) => {
  const { frame } = show(step, { rows: 50 }).press('b');
  for (const name of ['Your build', 'Sweep', 'Skull Drum', 'Leather Apron']) expect(frame).toContain(name);
});

describe('at 160x48', () => {
  const LARGE = { columns: 160, rows: 48 };

  /** The words of each of the cards that stand side by side. */
  function cardsIn(frame) {
    const rows = frame.slice(frame.indexOf('╮\n') + 2, frame.indexOf('\n╰')).split('\n');
    const cells = rows.map((row) => row.slice(1, -1).split('││'));
    return cells[0].map((_, index) =>
      cells
        .map((row) => row[index])
        .join(' ')
        .replace(/ +/g, ' '),
    );
  }

  test("each hero's card gives their rule, and what their moves do", () => {
    const { frame } = show(SCREENS.heroes[0], LARGE);
    for (const [index, hero] of Object.values(HEROES).entries())
      for (const { text } of [hero, ...hero.moves.map(moves.get)])
        expect(cardsIn(frame)[index]).toContain(text);
  });

  test("a road's card names its elites, and needs no row", () => {
    const { frame } = show(SCREENS.roads[0], LARGE);
    expect(cardsIn(frame)[0]).toMatch(/Heavy blows.* Elites: \w/);
    expect(frame.split('The Graveyard')).toHaveLength(2);
  });

  test("a move's card gives its upgrade, and the rows below explain its terms without repeating it", () => {
    const { frame } = show(reward(KIT), LARGE).press('jj');
    const [, brand] = cardsIn(frame);
    for (const text of [moves.get('brand').text, `Upgraded: ${moves.get('brand+').text}`])
      expect(brand).toContain(text);
    expect(frame.slice(frame.indexOf('\n╰'))).toContain('Burn: ');
    expect(frame.slice(frame.indexOf('\n╰'))).not.toContain(moves.get('brand').text);
  });
});
