import { describe, expect, test } from 'vitest';
import { frameFault } from '../../scripts/lib/frame-check.ts';
import { campaign } from '../../source/modes/campaign/index.ts';
import { endRun } from '../../source/modes/campaign/run/ending.ts';
import { GIFT } from '../../source/modes/campaign/run/gift.ts';
import { Run } from '../../source/modes/campaign/run/run.ts';
import { changed, diceOf, inBattle, linesOf, setOut } from '../modes/campaign/runs.ts';
import { setupOf } from '../support/games.ts';
import { stage } from './stage.ts';

// The campaign's own views, of states that are made by hand, so that no draw and no scaling shows in them.

const KIT = {
  ...{ health: 41, maxHealth: 60, strength: 6, focus: 1, maxFocus: 4, gold: 48 },
  ...{ weapon: { min: 2, max: 5 }, guard: { min: 7, max: 10 } },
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
  'a defeat': [ending({ by: 'wolf', damage: 9, health: 4, escape: 'defend' })],
  'a victory': [ending(null)],
};

const show = (step, options) => stage({ ...campaign.view(step.known), says: linesOf(step) }, options);

describe.each(Object.entries(SCREENS))('%s', (_, [step, keys = '']) => {
  test('at 80x24', () => expect(show(step).press(keys).frame).toMatchSnapshot());

  test.each([
    ['in colour', { abilities: { colours: 256, unicode: true } }],
    ['in ASCII', { overrides: { animation: false, ascii: true } }],
  ])('fits small and large terminals %s', (_, options) => {
    const app = show(step, options).press(keys, 'j');
    for (const [columns, rows] of [
      [80, 24],
      [160, 48],
    ]) {
      const { frame } = app.resize(columns, rows);
      expect(frameFault(frame.split('\n'), columns, rows)).toBeUndefined();
      expect(frame).not.toContain('…');
    }
  });
});

test("a shop's rows say in full what each ware does", () => {
  const words = show(SHOP).frame.replace(/\s+/g, ' ');
  const rules = campaign.view(SHOP.known).menu.options.flatMap(({ rule }) => rule ?? []);
  expect(rules).toHaveLength(6);
  for (const rule of rules) expect(words).toContain(rule);
});

test('an ending tells each thing once', () => {
  const { frame } = show(SCREENS['a victory'][0], { rows: 39 });
  for (const text of ['defeats', 'Score', '--seed', 'Congratulations'])
    expect(frame.split(text)).toHaveLength(2);
});
