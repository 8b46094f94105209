import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { settleSetup } from '../../source/config/setup.ts';
import { Refusal } from '../../source/engine/refusal.ts';
import { solutionOf } from '../../source/modes/puzzle/solution.ts';
import { dailyLine } from '../../source/report/games.ts';
import { FolderStore } from '../../source/storage/folder/folder-store.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { progressIn, startGame } from '../../source/storage/start-game.ts';
import { mount } from '../support/app.tsx';
import { setupOf, wander } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';

const TODAY = '20210305';

function playerIn(home, day) {
  let time = Date.parse(`${day}T12:00Z`);
  const clock = () => new Date(++time);
  const keeper = { store: new FolderStore(home), clock };
  const start = (requested, by = keeper) =>
    startGame(by, settleSetup('puzzle', requested, undefined, clock()));
  const nextDay = () => {
    time += 86_400_000;
  };
  return { keeper, start, nextDay, streak: () => progressIn(keeper).streak };
}

// Making a puzzle is dear, so yesterday's is solved once.
const YESTERDAY = mkdtempSync(join(tmpdir(), 'monster-masher-'));
beforeAll(() => void solve(playerIn(YESTERDAY, '2021-03-04').start({ daily: true })));
afterAll(() => rmSync(YESTERDAY, { recursive: true }));

/** A player who solved yesterday's puzzle. */
function player() {
  const home = scratch();
  cpSync(YESTERDAY, home, { recursive: true });
  return playerIn(home, '2021-03-05');
}

function play(saved, ...choices) {
  for (const choice of choices) saved.choose(choice);
  saved.close();
  return saved;
}

const solve = (saved) => play(saved, ...solutionOf(saved.game.known).map(({ move }) => move.choice));

function expectPractice({ keeper }, { id, game }) {
  expect(game.view).toMatchObject({ headline: 'Solved, as practice.', share: undefined });
  expect(JSON.stringify(game.view.facts)).not.toContain('Streak');
  const listed = keeper.store.list('history').games.find((one) => one.id === id);
  expect(listed).toMatchObject({ practice: true, daily: false, score: 0 });
}

test("the share line's command is the day's one go", () => {
  const me = player();
  expect(solve(me.start({ seed: TODAY, turns: 4 })).game.view.share.label).toContain(
    'Daily puzzle solved on try 1, streak 2',
  );
  expect(me.streak()).toBe(2);
});

test('a look at the solution by its seed ends the streak', () => {
  const me = player();
  play(me.start({ seed: TODAY, turns: 4 }), 'solution');
  expectPractice(me, solve(me.start({ daily: true })));
  expect(me.streak()).toBe(0);
});

test('a puzzle that was seen before its day does not count on it', () => {
  const me = player();
  solve(me.start({ daily: true }));
  play(me.start({ seed: '20210306', turns: 4 }), 'solution');
  me.nextDay();
  expectPractice(me, solve(me.start({ daily: true })));
  me.nextDay();
  expect(me.streak()).toBe(0);
});

test('of two copies that are open at once, neither can help the other', () => {
  const me = player();
  const other = { ...me.keeper, store: new FolderStore(me.keeper.store.place) };
  const [first, second] = [me.start({ daily: true }), me.start({ daily: true }, other)];
  play(first, 'solution');
  expectPractice(me, solve(second));
  expect(second.takeNews()).toEqual(['You have had a go at this puzzle, so this one counts as practice.']);
  expect(me.streak()).toBe(0);
});

test('nor can a practice game that is taken from it', () => {
  const me = player();
  const { id } = play(me.start({ daily: true }), 'hint');
  play(SavedGame.practise(me.keeper, me.keeper.store.read(id), 1), 'solution');
  expectPractice(me, solve(me.start({ daily: true })));
  expect(me.streak()).toBe(1);
});

test('one that is finished after its day mends no streak', () => {
  const me = player();
  const { id } = play(me.start({ daily: true }), 'hint');
  me.nextDay();
  const late = SavedGame.resume(me.keeper, id);
  expect(late.takeNews()).toEqual(["This puzzle's day is over, so it counts as practice."]);
  expectPractice(me, solve(late));
  expect(me.streak()).toBe(0);
});

test('one whose end could not be saved can be played again, as practice', () => {
  const me = player();
  const saved = me.start({ daily: true });
  const [first, ...rest] = solutionOf(saved.game.known).map(({ move }) => move.choice);
  saved.choose(first);
  saved.save.flush = () => {
    throw new Refusal('no space left on device');
  };
  for (const choice of rest) saved.choose(choice);
  const app = mount({ keeper: me.keeper, route: { page: 'play', saved } });
  expect(app.frame).toMatch(/2 Play this puzzle again[\s\S]*Not saved/);
  expect(app.press('2').frame).toMatch(/Practice: Turn 1 of 4/);
});

test('no number of practice games or unfinished ones moves the length of the next puzzle', () => {
  const me = player();
  const { id } = [1, 2].map((seed) => solve(me.start({ seed: `${seed}`, turns: 3 })))[0];
  me.nextDay();
  for (let count = 0; count < 13; count++) {
    play(SavedGame.practise(me.keeper, me.keeper.store.read(id), 1), 'solution');
    play(me.start({ seed: '1', turns: 2 }), 'hint');
  }
  expect(progressIn(me.keeper).length).toBe(4);
});

test("the day's run is its first, however it was started, and says if it was coached", () => {
  const { keeper } = player();
  const [first, later] = [{}, { daily: true }].map((more, index) => {
    const saved = startGame(keeper, setupOf('campaign', TODAY, { hero: 'rogue', ...more }));
    saved.coached = index === 0;
    wander(saved, 1, 10);
    return play(saved, 'abandon');
  });
  expect([first.practice, later.practice]).toEqual([false, true]);
  expect(dailyLine(keeper.store.list('history').games, keeper.clock())).toBe(
    `Today's daily (seed ${TODAY}): lost, best score ${first.game.mode.standing(first.game.known).score} in 1 run, with the coach; 1 later run not counted`,
  );
});
