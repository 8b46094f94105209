import { expect, test } from 'vitest';
import { linesOf } from '../../source/engine/game.ts';
import { shoot } from '../../source/ui/film.ts';
import { mount } from '../support/app.tsx';
import { setupOf } from '../support/games.ts';

// The specs' other messages are events, which plain mode and the screen's log tell from one list.
test("the words around each of the Adventure's menus are on screen at 80x24", () => {
  const app = mount({ setup: setupOf('adventure', 42, { dice: 'mars' }) });
  const after = (...keys) => app.press(...keys).frame.replace(/\s+/g, ' ');
  expect(after()).toMatch(/Here are the characters\..* Which character do you choose\?/);
  expect(after('1')).toContain(
    'The Evil Wizard must be defeated! He is in The Castle. To get to The Castle, you must travel through either The Forest or The Graveyard. Which path will you take?',
  );
  expect(after('1', 'enter')).toMatch(/You have beaten all 3 Goblins.* Please choose a reward\./);
  expect(after('1')).toContain('Will you attack, or guess his secret number from 1 to 5?');
  expect(after('2')).toContain('Enter your guess');
});

/** The screen's text, less the panel of moves, so that a line that wraps beside the panel is whole again. */
const besideMoves = ({ frame }) => frame.replace(/^[╭│╰].*?[╮│╯]/gm, '').replace(/\s+/g, ' ');

/** Checks that the last turn's lines are on screen, apart from those that the board tells in its own way. */
function expectLastTurn(app) {
  const { mode, turn } = app.saved.game;
  const beats = turn.beats.map((beat) => ({
    ...beat,
    events: beat.events.filter(({ type }) => !mode.minor?.includes(type)),
  }));
  for (const { text, onScreen = text } of linesOf(mode, beats)) expect(besideMoves(app)).toContain(onScreen);
}

const BOARDS = [
  [80, 24, ''],
  [80, 24, 'c'],
  [42, 36, ''],
];

test.each(BOARDS)(
  "at %ix%i, after the keys '%s', every round of Monster Masher is told whole",
  (columns, rows, keys) => {
    const frames = [];
    for (const seed of [1, 2, 14, 42, 28]) {
      const app = mount({ setup: setupOf('masher', seed), columns, rows }).press(keys);
      while (!app.saved.game.result) {
        expectLastTurn(app.press('1'));
        frames.push(besideMoves(app));
      }
      app.close();
    }
    for (const text of ['You fell, but', 'A kill adds 10 health', 'You win!', 'You have been defeated.'])
      expect(frames.join()).toContain(text);
  },
);

test.each(BOARDS)(
  "at %ix%i, after the keys '%s', every turn against the Wizard is told whole",
  (columns, rows, keys) => {
    const endings = new Set();
    for (const seed of [1, 2, 3, 4])
      for (const guesses of [false, true]) {
        // Jackie Chan has the longest name, and so the longest lines.
        const app = mount({ setup: setupOf('adventure', seed), columns, rows }).press('32x');
        const { game } = app.saved;
        if (game.result) continue;
        expectLastTurn(app.press(keys, guesses ? '1' : '2'));
        for (let guess = 1; !game.result; guess++) expectLastTurn(app.press(guesses ? `2${guess}` : '1'));
        endings.add(`${game.result} by ${guesses ? 'spell' : 'weapon'}`);
        app.close();
      }
    expect([...endings]).toEqual(expect.arrayContaining(['won by spell', 'lost by spell', 'lost by weapon']));
  },
);

test("a loss on the path shows the hero's last attack, and names the killer in a sentence", () => {
  const app = mount({ setup: setupOf('adventure', 42) }).press('12x');
  expect(besideMoves(app)).toContain('Rogue has fallen to Skeleton 5.');
  expect(besideMoves(app)).toMatch(/Rogue attacks with .* Skeleton attacks with .* is defeated in battle/);
});

test("the path's battle waits at its opening and after each blow, and says how to read it all", () => {
  const app = mount({ setup: setupOf('adventure', 42) }).press('11');
  const { mode, before, turn } = app.saved.game;
  const held = new Map();
  for (const { untold, ms } of shoot(mode, before, turn).shots)
    held.set(untold, (held.get(untold) ?? 0) + ms);
  expect([...held.values()][0]).toBeGreaterThanOrEqual(3000);
  expect(Math.min(...held.values())).toBeGreaterThanOrEqual(1000);
  expect(app.frame).toContain('scroll the log with PgUp');
  expect(app.press(...Array(9).fill('pageUp')).frame).toContain('You chose: The Forest');
});

test.each(BOARDS)(
  "at %ix%i, after the keys '%s', each move and reward shows its rule",
  (columns, rows, keys) => {
    const masher = mount({ setup: setupOf('masher', 3), columns, rows }).press(keys);
    expect(masher.frame).toContain('Attack blocks 2, Defend 0-10.');
    expect(masher.press('down').frame).toContain('Attack blocks 2, Defend 0-10.');
    const adventure = mount({ setup: setupOf('adventure', 42), columns, rows }).press('11x', keys);
    expect(adventure.frame).toMatch(/Adds 10 to your HP\.[\s\S]*Adds 5 to your/);
    expect(adventure.press('1').frame).toContain('Deals Strength plus a roll of 1-4.');
    expect(adventure.press('down').frame).toContain('If you guess wrong, he attacks.');
  },
);
