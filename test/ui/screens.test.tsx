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
    app.press(...digitsFor(game.view.menu, BOTS.campaign[bot](game.known, botDice)), 'y');
  }
  look(game.view);
}

test('a whole campaign, played by keys, shows each of its screens', () => {
  const app = mount({ setup: setupOf('campaign', 3) });
  const seen = new Set();
  playCampaign(app, 'reader', ({ screen, hero }) => {
    expect(frameFault(app.frame.split('\n'), 80, 24)).toBeUndefined();
    expect(app.frame).not.toContain('…');
    if (hero && screen !== 'ending') expect(app.frame).toContain(`${hero.health}/${hero.maxHealth}`);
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

test('a look at the last monster in view names more of the queue in Masher', () => {
  const { frame } = mount({ setup: setupOf('masher', 1, { monsters: 9 }) }).press('\t\t\t\t');
  expect(frame).toMatch(/\+5[\s\S]*5 more out of sight[\s\S]*Monster 5 \(\d+ HP, attack \d+\)/);
});

test('on a large terminal, the rows that are left over go to the art', () => {
  const abilities = { colours: 256, unicode: true };
  const rows = mount({ setup: setupOf('adventure', 1), columns: 160, rows: 48, abilities }).frame.split('\n');
  const rowOf = (text) => rows.findIndex((row) => row.includes(text));
  expect(rowOf('Strength ■') - rowOf('1 Rogue')).toBeGreaterThan(18);
});
