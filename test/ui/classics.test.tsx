import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { roadStory } from '../../source/modes/adventure/story.ts';
import { HINTS } from '../../source/modes/hints.ts';
import { originText } from '../../source/report/origin.ts';
import { playHelp } from '../../source/ui/help.ts';
import { largeLetters } from '../../source/ui/pictures/large-letters.ts';
import { mount } from '../support/app.tsx';
import { launch } from '../support/command.ts';
import { setupOf } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';

const SIZES = [
  [80, 24],
  [42, 36],
  [120, 40],
];
const prose = ({ frame }) => frame.replace(/\s+/g, ' ');

test.each(SIZES)('at %ix%i the title marks the two classics, and nothing else', (columns, rows) => {
  const marked = mount({ columns, rows }).frame.match(/\w[\w ]+?(?= +Classic)/g);
  expect(marked).toEqual(['2 Monster Masher', '3 The Adventure']);
});

test.each(SIZES)(
  'at %ix%i Monster Masher opens with its story, the stats and its config',
  (columns, rows) => {
    const config = () => ({ seed: '42', monsters: 3, file: { path: './masher.config' } });
    const app = mount({ columns, rows, config, requested: {} }).press('2');
    expect(prose(app)).toMatch(/Pitt is being threatened!.*20 health, 20 attack/);
    expect(prose(app)).toContain('./masher.config gave the seed and 3 monsters.');
    expect(prose(app.press('2'))).not.toMatch(/Pitt|config/);
  },
);

test("the command tells the working folder's masher.config from the game's own", async () => {
  const home = scratch();
  await launch(['masher'], {
    home,
    ready: "The game's own masher.config gave 5 monsters. The seed is random.",
  });
  writeFileSync(join(home, 'masher.config'), '7\n1\n');
  await launch(['masher'], { home, ready: './masher.config gave the seed and 1 monster.' });
});

test.each([
  [{ seed: '1' }, '7', 'a.config gave 3 monsters, and --seed gave the seed.'],
  [{ monsters: 3 }, '7', 'a.config gave the seed. --monsters gave 3 monsters.'],
  [{ monsters: 3 }, undefined, 'a.config gave no seed. --monsters gave 3 monsters.'],
  [
    { seed: '1', monsters: 3 },
    '7',
    '--seed and --monsters gave the seed and 3 monsters, in place of masher.config.',
  ],
])('with the flags %j, the file gets no credit for what a flag gave', (requested, seed, text) => {
  const config = () => ({ seed, monsters: 3, file: { path: 'a.config' } });
  expect(originText({ mode: 'masher', monsters: 3 }, requested, config)).toBe(text);
});

test.each(HINTS)('"$phrase" can be written in large letters on 80 columns', ({ phrase }) =>
  expect(largeLetters(phrase)[0].length).toBeLessThanOrEqual(78),
);

test.each(SIZES)('at %ix%i the hint is large, and its range comes second', (columns, rows) => {
  const app = mount({ setup: setupOf('masher', 3), columns, rows });
  const { phrase } = app.saved.game.view.hint;
  const large = columns < 80 ? phrase.toUpperCase() : largeLetters(phrase)[1].trimEnd();
  expect(app.frame.slice(0, app.frame.search(/hits \d/))).toContain(large);
});

test('a round that slays a monster still shows its results at 80x24', () => {
  const app = mount({ setup: setupOf('masher', 3) }).press('22');
  expect(prose(app)).toMatch(/Your attack: 20.*Monster's attack.*Your health.*is slain!/);
});

test.each(SIZES)("at %ix%i the spell's rows give the chance to win outright", (columns, rows) => {
  const app = mount({ setup: setupOf('adventure', 3), columns, rows }).press('22x1', 'down');
  expect(app.frame).toMatch(/Attempt Spell Cast +(1 in 5 to win|wins outright 1 time in 5)/);
  expect(prose(app)).toContain('A right guess wins outright, 1 time in 5. A wrong one could kill you.');
  expect(app.press('2').frame.match(/Guess \d: wins outright 1 time in 5/g)).toHaveLength(5);
  expect(app.press('12').frame).toContain('Guess 1: failed already');
  expect(app.frame.match(/wins outright 1 time in 4/g)).toHaveLength(4);
  expect(prose(app)).toContain('A wrong one would kill you.');
});

test('an attack that may kill the Wizard says so, even when it may also be fatal', () => {
  const app = mount({ setup: setupOf('adventure', 1, { dice: 'mars' }) }).press('31x21');
  expect(app.frame).toMatch(/Attack +17-21 +0-18 +may kill, may die/);
  expect(app.frame).toContain('wins outright 1 time in 5, or you die');
  expect(prose(app)).toContain('You might kill The Evil Wizard, but you might also die.');
});

test('a player who would fall with the last monster is told that the kill wins', () => {
  const app = mount({ setup: setupOf('masher', 1656, { dice: 'python', monsters: 3 }) }).press('11111');
  expect(prose(app)).toContain('This is the last monster. Killing it wins, even if you fall too.');
  expect(prose(app.press('1'))).toContain('You fell with the last monster');
});

test("the campaign's character select has its own question, and a heading for the kits", () => {
  const { frame } = mount({ setup: setupOf('campaign', 3) });
  expect(frame).toContain('Who will fight the campaign?');
  expect(frame).toMatch(/Starting kit: +\[\w+\]/);
});

test("the campaign's heroes have health bars that differ, and its question says what a kit is", () => {
  const { frame } = mount({ setup: setupOf('campaign', 3) });
  expect(frame).toContain("A kit sets a hero's first moves and special rule.");
  expect(new Set(frame.match(/(?<=HP +)[^\s\d]+/g)).size).toBe(4);
});

const adventure = (options = {}) => mount({ setup: setupOf('adventure', 42, { dice: 'mars' }), ...options });

test.each(SIZES)("at %ix%i the Adventure's first line stands above its story, once", (columns, rows) => {
  const app = adventure({ columns, rows });
  expect(prose(app)).toContain('Adventure Game - Start! The Evil Wizard holds');
  expect(app.frame.match(/Start!/g)).toHaveLength(1);
});

test("the road's caption follows the battle", () => {
  expect(adventure().press('11').frame).toContain('You have beaten all 3 Goblins. The way is clear!');
  const road = { path: 'forest', health: 9, slain: 0, foeHealth: 5 };
  expect(roadStory(road)).toMatch(/^3 Goblins bar/);
  expect(roadStory({ ...road, foeHealth: 0 })).toMatch(/^2 Goblins still bar /);
  expect(roadStory({ ...road, slain: 2 })).toMatch(/^1 Goblin still bars /);
  expect(roadStory({ ...road, health: 0 })).toBe('You have fallen in The Forest.');
});

test('the board asks for a guess once the spell is chosen, and asks nothing else', () => {
  const app = adventure().press('11x12');
  expect(app.frame).toContain('Enter your guess: his secret number is from 1 to 5.');
  expect(app.frame.match(/Enter your guess|Will you attack/g)).toHaveLength(1);
});

test("the Wizard's tags keep clear of the hero's, and the question names the guess that failed", () => {
  const { frame } = adventure().press('31x121');
  expect(frame).toContain('His number is not 1. Will you attack, or guess again?');
  expect(frame).not.toMatch(/Tried|, Strength/);
  expect(adventure().press('11x1').frame).toMatch(/Strength 8 {3,}Strength 8.*\n Weapon 1-4\s{3}/);
});

test('Enter is offered only once a reward is selected, and the notice names the arrow keys', () => {
  const app = adventure({ abilities: { colours: 256, unicode: true } }).press('11x');
  expect(app.frame).toContain('The arrow keys show');
  expect(app.frame).not.toContain('Enter');
  expect(app.press('down').frame).toContain('Enter');
});

test("Monster Masher shows no maximum for the player's health", () => {
  const app = mount({ setup: setupOf('masher', 3) });
  expect(app.frame).not.toContain('20/20');
  expect(app.frame).toMatch(/You .*\n \S+ 20 /);
});

test.each([
  ['masher', /Score +\d+ \(10 for each monster slain/],
  ['adventure', /Score +\d+ \(10 for each Goblin beaten/],
])('the ending of %s explains its score', (mode, explained) => {
  const app = mount({ setup: setupOf(mode, 3) });
  while (app.saved.game.view.screen !== 'ending') app.press('1');
  expect(app.frame).toMatch(explained);
});

test.each(['masher', 'adventure'])("the help of %s lists none of the campaign's keys", (mode) => {
  const keysOf = (id) => JSON.stringify(playHelp(setupOf(id, 3)).find(({ title }) => title === 'Keys'));
  expect(keysOf(mode)).not.toMatch(/campaign|relic|kit|potions/);
  expect(keysOf('campaign')).toContain('open your potions');
});
