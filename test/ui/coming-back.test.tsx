import { expect, test } from 'vitest';
import { BOTS } from '../../source/coach/bots.ts';
import { seededDice } from '../../source/engine/seeded-dice.ts';
import { HERO_IDS } from '../../source/game-setup.ts';
import { kitsOf } from '../../source/modes/campaign/content/kits.ts';
import { TWISTS } from '../../source/modes/campaign/content/twists.ts';
import { heroName } from '../../source/modes/start-options.ts';
import { FEATS } from '../../source/records/feats/index.ts';
import { featLine } from '../../source/report/feats.ts';
import { digitsFor } from '../../source/report/options.ts';
import { mount } from '../support/app.tsx';
import { setupOf, storeGame } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';

/** Plays by keys until `done`, and gives every frame on the way. */
function play(app, game, done = () => game.result) {
  const { dice } = seededDice('seedrandom', 'whim');
  const frames = [];
  while (!done()) {
    const choice = BOTS.campaign.greedy(game.known, dice);
    frames.push(app.press(...(choice === 'finish' ? 'f' : digitsFor(game.view.menu, choice)), 'y').frame);
  }
  return frames;
}

test('a default start takes one key, and a closed kit shows its feat and cannot be picked', () => {
  const app = mount({ setup: setupOf('campaign') }).press('\t');
  const { name } = FEATS.find(({ opens }) => opens === 'knife-thrower');
  expect(app.frame).toContain('[Knife-Thrower]');
  expect(app.frame).toContain(name);
  // Without the rows that a new hero or kit adds to.
  const rows = app.frame.split('\n');
  expect(rows[1]).toMatch(/^ Who will fight the campaign\?/);
  expect(rows[20]).toMatch(/^ +Starting kit: +Cutthroat \[Knife-Thrower\] Puppeteer/);
  expect(rows.toSpliced(20, 1).toSpliced(1, 1).join('\n')).toMatchSnapshot();
  expect(app.press('1', 'enter').saved.game.count).toBe(0);
  expect(app.press('2').saved.game.turn.choice).toBe('hero:paladin');
});

test('with every kit open, Tab or a click picks one', () => {
  const { home } = mount({ route: { page: 'settings' } }).press('6');
  const start = () => mount({ home, setup: setupOf('campaign') });
  expect(start().press('jj\t\t', 'enter').saved.game.turn.choice).toBe('kit:drunken-master');
  expect(start().mouse('click', 'Puppeteer').press('1').saved.game.turn.choice).toBe('kit:puppeteer');
});

test('a custom run starts from the title with the twists and the level that were picked', () => {
  const app = mount().mouse('click', 'More').mouse('click', 'Custom run');
  app
    .mouse('click', 'Gentle Road')
    .mouse('click', 'Bad Air')
    .mouse('click', 'Blood Moon')
    .mouse('click', 'Bad Air');
  const rows = app.press('right').frame.split('\n');
  expect(rows.flatMap((row) => /\[[ x]\] (.+)/.exec(row)?.[1] ?? [])).toEqual(TWISTS.map(({ name }) => name));
  // Without the rows below the ninth, where a new twist goes.
  expect([...rows.slice(0, 10), ...rows.slice(-2)].join('\n')).toMatchSnapshot();
  expect(rows).toHaveLength(24);
  expect(app.press('1').frame).toMatch(/on Blood Moon and Gentle Road.*difficulty 1/);
});

test('a feat is announced as it is earned, and its page then marks it', () => {
  const app = mount({ setup: setupOf('campaign', 3, { hero: 'paladin', twists: undefined }) });
  const { game, feats } = app.saved;
  const frames = play(app, game, () => feats.latest.length > 0 && game.view.screen !== 'battle');
  const [{ name }] = feats.latest;
  expect(frames.filter((frame) => /Feats?(?: earned|!)/.test(frame))).toEqual([frames.at(-1)]);
  expect(frames.at(-1)).toContain(name);
  expect(app.press('ay').frame).toMatch(new RegExp(`Feats .*${name}[\\s\\S]*Next feat +\\w`));
  expect(app.press('t').mouse('click', 'More').mouse('click', 'Feats').resize(80, 50).frame).toContain(
    `★ ${name}`,
  );
});

test('a feat that was just earned stands at the top of its page', () => {
  const feat = FEATS.at(-1);
  const rows = mount({ route: { page: 'feats', latest: [feat.id] } }).frame.split('\n');
  expect(rows.slice(2, 4)).toEqual([
    expect.stringContaining('Just earned'),
    expect.stringContaining(feat.name),
  ]);
});

test('the feats at 80x24', () => {
  const app = mount({ route: { page: 'feats' } });
  const rows = app.frame.split('\n');
  const total = Number(/lines 1-19 of (\d+)/.exec(rows[1])[1]);
  expect(rows[0]).toMatch(new RegExp(`^ Feats +0 of ${FEATS.length} feats earned$`));
  expect(rows.slice(22, 23)).toEqual([` ${total - 19} more below`]);
  // Only the rows that no new hero, kit or feat changes.
  const feats = rows.findIndex((row) => row.startsWith('│ Feats'));
  expect([rows[2], ...rows.slice(feats - 1, feats + 7), rows[21], rows[23]].join('\n')).toMatchSnapshot();

  const lines = rows.slice(2, 21);
  while (lines.length < total) lines.push(app.press('down').frame.split('\n')[20]);
  const words = lines.join('').replace(/[│ ]+/g, ' ').trim();
  const levels = HERO_IDS.flatMap((hero) => [
    `${heroName(hero)}: -`,
    ...kitsOf(hero).map(
      ({ id, name }) => `${name}: ${FEATS.some(({ opens }) => opens === id) ? 'closed' : '-'}`,
    ),
  ]);
  expect(words).toBe(
    ['Highest difficulty won', ...levels, 'Feats', ...FEATS.map((feat) => `○ ${featLine(feat)}`)].join(' '),
  );
  // The kits stand in columns.
  expect(rows[3].indexOf('Cutthroat')).toBe(rows.find((row) => row.includes('Crusader')).indexOf('Crusader'));
});

test('a run that is copied in one data folder is raced in another, with its ghost on the map and beside the result', () => {
  const friend = mount({ setup: setupOf('campaign', 5, { hero: 'rogue' }) });
  const { game } = friend.saved;
  play(friend, game, () => game.known.trail.length === 3);
  const [text] = friend.press('ay', 'c').copied;
  expect(friend.frame).toContain('Asked the terminal to copy the code. It is printed when you quit.');

  const you = mount().paste(`> ${text}`).press('enter');
  expect(you.frame).toMatch(/^ Race: The Crossroads/);
  // The same choices, so the friend's own game tells which keys to press.
  const twin = mount({ setup: game.setup }).saved.game;
  const maps = [];
  for (const { choice } of friend.saved.recording().turns.slice(1, -1)) {
    you.press(...(choice === 'finish' ? 'f' : digitsFor(twin.view.menu, choice)));
    twin.choose(choice);
    if (twin.view.screen !== 'map') continue;
    const marks = () => you.frame.match(/ghost \d+/g) ?? [];
    const wide = marks().sort();
    you.resize(42, 36);
    expect(marks().sort()).toEqual(wide);
    you.resize(80, 24);
    maps.push(wide.length);
  }
  expect(maps).toEqual([0, 1, 2]);
  expect(you.press('ay').frame).toMatch(/dead heat[\s\S]*You +lost +Floor 3.*\n Ghost +lost +Floor 3/);
});

test('a pasted code from older rules starts its seed, says why there is no ghost, and chooses nothing by the Enter after it', () => {
  const app = mount().paste('MM10Y27TrmRmXyxq4oow6GjElime3tL0gY').press('enter');
  expect(app.frame).toMatch(/^ The Crossroads.*seed 9[\s\S]*No ghost: that game is from older rules/);
  expect(app.press('1').frame).not.toContain('No ghost');
});

test('the race page names what is wrong with a code, and the history races a run of your own', () => {
  const home = scratch();
  storeGame(home, setupOf('masher'));
  const app = mount({ home, route: { page: 'race' } });
  expect(app.press('quit', 'enter').frame).toMatch(/quit_[\s\S]*! \w/);
  expect(
    app.press('escape').mouse('click', 'More').mouse('click', 'History').press('1').mouse('click', 'Race it')
      .frame,
  ).toMatch(/^ Race: Monster 1/);
});
