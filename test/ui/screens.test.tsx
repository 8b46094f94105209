import { describe, expect, test } from 'vitest';
import { frameFault } from '../../scripts/lib/frame-check.ts';
import { BOTS } from '../../source/coach/bots.ts';
import { seededDice } from '../../source/engine/seeded-dice.ts';
import { digitsFor } from '../../source/report/options.ts';
import { mount } from '../support/app.tsx';
import { setupOf } from '../support/games.ts';

const ADVENTURE = setupOf('adventure', 42, { dice: 'mars' });

describe('at 80x24', () => {
  test.each([
    ['a Masher battle', setupOf('masher'), '2'],
    ['help', setupOf('masher'), '?'],
    ['a Masher victory', setupOf('masher', 1, { monsters: 1 }), '21'],
    ['character select', ADVENTURE, 'j'],
    ['path select', ADVENTURE, '1'],
    ["the path's battle", ADVENTURE, '11'],
    ['the reward', ADVENTURE, '11 '],
    ['the whole log', ADVENTURE, '11 l'],
    ['the Wizard, with the coach', ADVENTURE, '31 1c'],
    ['a guess, after one that failed', ADVENTURE, '31 1212'],
    ['an Adventure defeat', ADVENTURE, '11 21'],
    ['the review', ADVENTURE, '11 214'],
    ['the replay', ADVENTURE, '11 2141'],
  ])('%s', (_, setup, keys) => expect(mount({ setup }).press(keys).frame).toMatchSnapshot());

  test('a battle in ASCII', () => {
    expect(
      mount({ setup: setupOf('masher'), overrides: { animation: false, ascii: true } }).press('2').frame,
    ).toMatchSnapshot();
  });

  test('a terminal that is too small', () =>
    expect(mount({ columns: 40, rows: 10 }).frame).toMatchSnapshot());

  test('the settings', () => {
    expect(mount({ home: '/nowhere', route: { page: 'settings' } }).frame).toMatchSnapshot();
  });
});

/** Plays a campaign by its digits, and hands each frame to `look`. */
function playCampaign(app, bot, look) {
  const { game } = app.saved;
  const botDice = seededDice('seedrandom', 'whim').dice;
  while (!game.result) {
    look(game.view);
    app.press(...digitsFor(game.view.menu, BOTS.campaign[bot](game.known, botDice)));
  }
  look(game.view);
}

test('a whole campaign, played by keys, shows each of its screens', () => {
  const app = mount({ setup: setupOf('campaign', 3) });
  const seen = new Set();
  playCampaign(app, 'reader', ({ screen, hero }) => {
    expect(frameFault(app.frame.split('\n'), 80, 24)).toBeUndefined();
    expect(app.frame).not.toContain('…');
    if (hero) expect(app.frame).toContain(`${hero.health}/${hero.maxHealth}`);
    seen.add(screen);
    if (screen === 'battle' && !seen.has('inspect')) {
      expect(frameFault(app.press('i').frame.split('\n'), 80, 24)).toBeUndefined();
      seen.add('inspect');
      app.press('escape');
    }
  });
  expect([...seen].sort()).toEqual([
    'battle',
    'ending',
    'heroes',
    'inspect',
    'map',
    'paths',
    'reward',
    'scene',
  ]);
});

test("a large terminal shows the monsters' rules, and the inspect view beside the log", () => {
  const { frame } = mount({ setup: setupOf('campaign', 3), columns: 160, rows: 48 }).press('1111');
  expect(frame).toMatch(/─\n( [\w ]+: .*\n)+ Rogue: Attack adds .*\n╭─ Log .*╭─ Inspect /);
  expect(frameFault(frame.split('\n'), 160, 48)).toBeUndefined();
});

test('a large terminal names more of the queue in Masher', () => {
  const { frame } = mount({ setup: setupOf('masher', 1, { monsters: 9 }), columns: 120, rows: 40 });
  expect(frame).toMatch(/\+5\n[\s\S]*Then: Monster 5 \(\d+ HP, attack \d+\), Monster 6/);
});

describe('the Adventure at 160x48', () => {
  const large = (more) => mount({ setup: setupOf('adventure', 1), columns: 160, rows: 48, ...more });

  test('character select has no menu rows, and a log only as tall as it needs', () => {
    const { frame } = large();
    expect(frame).toMatch(/│ +hits for 9-12 /);
    expect(frame.split('Jackie Chan')).toHaveLength(2);
    expect(frame).toMatch(/╭─ Log .*\n(│.*\n){2}╰/);
  });

  test('the rows that this frees go to the art', () => {
    const { frame } = large({ abilities: { colours: 256, unicode: true } });
    const rows = frame.split('\n');
    const rowOf = (text) => rows.findIndex((row) => row.includes(text));
    expect(rowOf('Strength') - rowOf('1 Rogue')).toBeGreaterThan(18);
  });

  test("a reward's card is little taller than its art, and its one line stands under the middle", () => {
    const { frame } = large().press('2', '1', 'enter');
    expect(frame).toMatch(/1 Healing Potion.*\n(│.*\n){10}╰/);
    expect(frame).toMatch(/│ {34}HP 13 → 23 {34}│/);
  });
});
