import { describe, expect, test } from 'vitest';
import { frameFault } from '../../scripts/lib/frame-check.ts';
import { BOTS } from '../../source/coach/bots.ts';
import { Game } from '../../source/engine/game.ts';
import { seededDice } from '../../source/engine/seeded-dice.ts';
import { HERO_IDS } from '../../source/game-setup.ts';
import { MODES } from '../../source/modes/index.ts';
import { oneIn } from '../support/amount.ts';
import { mount, unstored } from '../support/app.tsx';
import { newGame, setupOf } from '../support/games.ts';

const EVERY = 5;
/** Where the search last ended. If the content changes, it goes on from there. */
const FIRST_SEEDS = { jackie: 2, masher: 4 };

/** For each hero, every fifth position of the first run in which `greedy` reaches the last act. */
const ALL_POSITIONS = oneIn(2, HERO_IDS).flatMap((hero) => {
  for (let seed = FIRST_SEEDS[hero] ?? 1; ; seed++) {
    const game = newGame(setupOf('campaign', seed, { hero }));
    const { dice } = seededDice('seedrandom', 'limits');
    const turns = [game.turn];
    while (!game.result) turns.push(game.choose(BOTS.campaign.greedy(game.known, dice)));
    if (game.known.trail.length < 19) continue;
    return turns.flatMap((_, index) =>
      index % EVERY === 1
        ? new Game(MODES.campaign, game.setup, turns.slice(Math.max(0, index - 4), index + 1))
        : [],
    );
  }
});

const POSITIONS = oneIn(7, ALL_POSITIONS);

const count = (frame, pattern) => frame.match(pattern)?.length ?? 0;

describe.each([
  [80, 24],
  [200, 50],
])('at %ix%i', (columns, rows) => {
  test('nothing is cut off in any act, and every fighter has its bar', () => {
    const acts = new Set();
    for (const game of POSITIONS) {
      const { view } = game;
      const app = mount({
        route: { page: 'play', saved: unstored(game) },
        columns,
        rows,
        abilities: { colours: 256, unicode: true },
      });
      const frames = [app.frame, app.press('jj').frame, app.press('\t').frame];
      app.close();
      expect(
        frames.flatMap((frame) => frame.split('\n')).filter((line) => /…|[^.]\.\.[^.]| \.\.\./.test(line)),
      ).toEqual([]);
      for (const frame of frames.slice(0, 2))
        expect(frameFault(frame.split('\n'), columns, rows), frame).toBeUndefined();
      if (view.screen !== 'battle') continue;
      acts.add(Math.ceil(view.progress.number / 7));
      for (const frame of frames.slice(0, 2)) {
        const lines = frame.split('\n');
        const names = lines.findIndex((line) => line.trimStart().startsWith(view.hero.name));
        expect(count(lines[names + 1], /[█▒░·]{5,} \d/g), frame).toBe(1 + view.foes.length);
        for (const { name } of view.foes) expect(lines[names]).toContain(name);
      }
    }
    expect(acts).toEqual(new Set([1, 2, 3]));
  });
});

test.each([
  ['the narrowest screen', 42, 36, false],
  ['a phone held upright', 46, 48, true],
  ['a phone on its side', 96, 24, true],
])('on %s nothing is cut off, and every fighter has its bar', (_, columns, rows, touch) => {
  for (const game of POSITIONS.filter((_, index) => index % 2 === 0)) {
    const app = mount({
      route: { page: 'play', saved: unstored(game) },
      columns,
      rows,
      abilities: { colours: 256, unicode: true, touch },
    });
    const { frame } = app.press('jj');
    app.close();
    expect(frame, frame).not.toContain('…');
    expect(frameFault(frame.split('\n'), columns, rows), frame).toBeUndefined();
    const { screen, foes } = game.view;
    if (screen === 'battle') expect(count(frame, /[█▒░·]{5,} \d/g), frame).toBe(1 + foes.length);
  }
});
