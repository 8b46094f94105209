import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Game } from '../../source/engine/game.ts';
import { MODE_IDS } from '../../source/game-setup.ts';
import { MODES } from '../../source/modes/index.ts';
import { transcript } from '../../source/plain/transcript.ts';
import { digitsFor } from '../../source/report/options.ts';
import { readHistory } from '../../source/storage/folder/history.ts';
import { amount } from '../support/amount.ts';
import { mount, unstored } from '../support/app.tsx';
import { run } from '../support/command.ts';
import { newGame, setupOf, wander } from '../support/games.ts';
import { animation, watch } from './stage.ts';

const MASHER = setupOf('masher');
const ADVENTURE = setupOf('adventure', 42, { dice: 'mars' });

test.each(['masher', 'adventure'])(
  'the same seed and answers give the same %s, full screen and plain',
  (mode) => {
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const app = mount({ setup: setupOf(mode, seed) });
        const answers = [];
        for (const { choice } of wander(newGame(setupOf(mode, seed)), seed).slice(1)) {
          const digits = digitsFor(app.saved.game.view.menu, choice);
          answers.push(...digits);
          app.press(...digits, 'x');
        }
        expect(app.frame).toContain('Play again with a new seed');
        const { stdout } = run([mode, '--seed', `${seed}`], { input: `${answers.join('\n')}\n` });
        expect(`${transcript(app.saved.recording()).join('\n')}\n`).toBe(stdout);
      }),
      { numRuns: amount(1, 4) },
    );
  },
);

test.each(MODE_IDS)('changing only a secret of %s changes no frame and no advice', (id) => {
  const mode = MODES[id];
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const setup = setupOf(id, seed, { monsters: 2 });
      const turns = wander(newGame(setup), seed, id === 'masher' ? 1 : 3);
      const last = turns.at(-1);
      const frames = [(min) => min, (_, max) => max].map((dice) => {
        const secret = mode.imagine(last.beats.at(-1).known, dice);
        const saved = unstored(new Game(mode, setup, [...turns.slice(0, -1), { ...last, secret }]));
        const app = mount({ route: { page: 'play', saved }, overrides: { animation: false, coach: true } });
        return ['\t', 'l', 'i'].map((key) => app.press(key).frame);
      });
      expect(frames[0]).toEqual(frames[1]);
    }),
    { numRuns: amount(1, 4) },
  );
});

test('arrows, j, k, Enter and Space choose, and the cursor stays put in a battle', () => {
  const app = mount({ setup: MASHER });
  expect(app.press('down').frame).toContain('❯ 2 Defend');
  expect(app.press('j').frame).toContain('❯ 1 Attack');
  expect(app.press('k', 'enter').frame).toContain('❯ 2 Defend');
  expect(app.frame).toContain('Your attack: 20.');
  expect(app.press(' ').saved.game.count).toBe(2);
});

test('a skill that is not ready keeps its digit, and picking it does nothing', () => {
  const app = mount({ setup: setupOf('campaign', 3) }).press('11413');
  const { frame } = app;
  expect(frame).toMatch(/3 Backstab +●● +must wait 1 turn.*\n.* 4 \w/);
  const { count } = app.saved.game;
  expect(app.press('3').frame).toMatch(/❯ 3 Backstab/);
  expect(app.saved.game.count).toBe(count);
});

test('the reward opens with nothing selected, and Up selects the last', () => {
  const app = mount({ setup: ADVENTURE }).press('11', 'enter', 'enter', 'enter');
  expect(app.frame).not.toContain('❯');
  expect(app.press('up', 'enter').frame).toContain('Your Strength has increased');
});

test('Esc goes back where nothing is committed, and nowhere else', () => {
  const app = mount().press('32');
  expect(app.press('escape').frame).toContain('Which character');
  expect(readHistory(app.home).games).toEqual([]);
  expect(app.press('escape').frame).toContain('Daily run');
  const wizard = app.press('331 1').frame;
  expect(app.press('2', 'escape').frame).toBe(wizard);
  expect(app.press('escape').frame).toBe(wizard);
});

test('the log scrolls by whole pages, and comes back with the next turn', () => {
  const app = mount({ setup: MASHER }).press('2222');
  expect(app.frame).not.toContain('Monster 1 of 5 appears');
  expect(app.press(...Array(6).fill('pageUp')).frame).toMatch(/\d+ newer[\s\S]*Monster 1 of 5 appears/);
  expect(app.press('pageDown', 'pageDown').frame).toContain('Monster 1 is slain');
  expect(app.press('2').frame).not.toContain('newer');
});

test('under help, and on a terminal that is too small, game keys do nothing', () => {
  const app = mount({ setup: MASHER }).press('j');
  const { frame } = app;
  expect(app.press('?1', 'enter', 'escape').frame).toBe(frame);
  expect(app.resize(79, 24).press('1k?').resize(80, 24).frame).toBe(frame);
});

test('the ending offers the same seed, a new one and the title', () => {
  const setup = setupOf('masher', 123456, { monsters: 0 });
  const app = mount({ setup });
  expect(app.press('2').frame).toContain('seed 123456');
  expect(app.press('1').frame).toMatch(/seed \d{1,5} \(the same seed deals the same game\)\n/);
  expect(app.press('3').frame).toContain('Daily run');
  expect(readHistory(app.home).games).toHaveLength(3);
});

test('the coach changes no roll, and marks the game', () => {
  const [plain, coached] = [
    mount({ setup: ADVENTURE }).press('31 11'),
    mount({ setup: ADVENTURE }).press('cc31 11'),
  ];
  expect(coached.frame).toBe(plain.frame);
  expect([plain, coached].map(({ home }) => readHistory(home).games[0].coached)).toEqual([false, true]);
});

test("the campaign's coach gives a reason, and says that it is an estimate", () => {
  expect(mount({ setup: setupOf('campaign'), columns: 120 }).press('1111c').frame).toMatch(
    /★ best[\s\S]*Coach's estimate: \w/,
  );
});

describe('with animation', () => {
  const animated = (setup) => mount({ setup, ...animation() });

  test('the bar drains, the one who is hit flashes, and it ends as it would without', () => {
    const still = mount({ setup: MASHER }).press('2').frame;
    const { frames } = watch(animated(MASHER).press('2'));
    expect(frames.map((frame) => /You .*\n \S+ \d+ +\S+ (\d+)/.exec(frame)[1])).toEqual([
      '19',
      '13',
      '6',
      '6',
    ]);
    expect(frames.map((frame) => frame.includes('***'))).toEqual([true, true, false, false]);
    expect(frames.at(-1)).toBe(still);
  });

  test('an exchange with a kill steps the queue forward, in well under half a second', () => {
    const { frames, ms } = watch(animated(MASHER).press('22'));
    expect(new Set(frames.map((frame) => /^ You .*/m.exec(frame)[0].indexOf('Monster 2')))).toEqual(
      new Set([33, 28, 22, 17]),
    );
    expect(ms).toBeLessThanOrEqual(350);
  });

  test('a key during a finishing blow reaches the screen behind it', () => {
    const app = animated(setupOf('masher', 1, { monsters: 1 })).press('22');
    expect(app.frame).not.toContain('Play again');
    expect(app.press('3').frame).toContain('Daily run');
  });

  test("the path's battle plays out blow by blow, and one key leaves it, early or late", () => {
    const early = animated(ADVENTURE).press('111').frame;
    const app = animated(ADVENTURE).press('11');
    const { frames } = watch(app);
    expect(frames[0]).toContain('55/55');
    expect(new Set(frames.map((frame) => /Rogue +Goblin (\d)/.exec(frame)?.[1]).filter(Boolean)).size).toBe(
      3,
    );
    expect(app.press('1').frame).toBe(early);
    expect(early).toContain('Please choose a reward');
  });
});
