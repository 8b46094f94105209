import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { dailySeed } from '../../source/clock.ts';
import { solutionOf } from '../../source/modes/puzzle/solution.ts';
import { dayLeftText } from '../../source/report/daily.ts';
import { recordNotice } from '../../source/report/notices.ts';
import { codeOf, playCode } from '../../source/share/code.ts';
import { ghostOf } from '../../source/share/ghost.ts';
import { MemoryStore } from '../../source/storage/memory-store.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { admit, spoilerIn } from '../../source/storage/spoilers.ts';
import { progressIn, startGame } from '../../source/storage/start-game.ts';
import { mount } from '../support/app.tsx';
import { launch, run, runProcess } from '../support/command.ts';
import { setupOf, storeGame, wander } from '../support/games.ts';
import { act } from '../support/react.ts';
import { scratch } from '../support/scratch.ts';
import { inFolder, slowStore } from '../support/stores.ts';

const DAY = '20210305';
const RUN = setupOf('campaign', DAY, { daily: true });
const PUZZLE = setupOf('puzzle', DAY, { daily: true, turns: 4 });

/** A keeper whose clock stands still until it is set. */
function playerAt(time, makeStore = (clock) => new MemoryStore(clock)) {
  let now = new Date(time);
  const clock = () => now;
  const setTime = (later) => {
    now = new Date(later);
  };
  return { clock, store: makeStore(clock), setTime };
}

const atNoon = () => playerAt('2021-03-05T12:00Z');
const listed = ({ store }, { id }) => store.list('history').games.find((game) => game.id === id);

function played(saved, choices) {
  wander(saved, 1, choices);
  saved.close();
  return saved;
}

function solved(saved) {
  for (const { move } of solutionOf(saved.game.known)) saved.choose(move.choice);
  saved.close();
  return saved;
}

/** A friend's game, as it comes out of their code. */
function friends(setup) {
  const saved = SavedGame.begin(playerAt('2021-03-05T08:00Z'), setup);
  if (setup.mode === 'puzzle') solved(saved);
  else played(saved, 12);
  return playCode(codeOf(saved.recording()), new Date('2021-03-05T09:00Z'));
}

describe('the daily run', () => {
  test('goes on with the first go, whatever is asked for, and says so', () => {
    const me = atNoon();
    const first = played(startGame(me, RUN), 5);
    for (const more of [{ hero: 'jackie' }, { daily: undefined }, { difficulty: 3 }]) {
      const again = startGame(me, { ...RUN, ...more });
      again.close();
      expect([again.id, again.game.count]).toEqual([first.id, 5]);
    }
    expect(mount({ keeper: me }).press('4').frame).toContain('you are back in the one that you began');
  });

  test('shows its result once it is over, and a later go is practice on screen, in Continue and in the history', () => {
    const me = atNoon();
    const first = startGame(me, RUN);
    wander(first, 1, 5);
    first.choose('abandon');
    first.close();
    const app = mount({ keeper: me }).press('4');
    expect(app.frame).toMatch(/You have played this daily[\s\S]*Lost at[\s\S]*3 Play again, as practice/);
    expect(app.press('1').copied[0]).toContain(codeOf(first.recording()));
    expect(app.press('3').frame).toMatch(/Practice: [\s\S]*so this one is practice/);
    expect(app.press('111', 't').frame).toMatch(/Continue +Campaign.*\(practice\)/);
    expect(me.store.list('history').games.map(({ practice }) => practice)).toEqual([true, false]);
  });

  test('is practice in the second of two windows that opened it together', () => {
    const me = atNoon();
    const goes = [startGame(me, RUN), startGame(me, RUN)].map((saved) => played(saved, 3));
    expect(goes.map((go) => listed(me, go).practice)).toEqual([false, true]);
  });

  test('stays a race, once a ghost has joined the go that was under way', () => {
    const me = atNoon();
    const { id } = played(startGame(me, RUN), 5);
    const ghost = ghostOf(friends(RUN));
    startGame(me, RUN, ghost).close();
    expect(played(SavedGame.resume(me, id), 2).ghost).toEqual(ghost);
    expect(listed(me, { id })).toMatchObject({ race: true, daily: true, turns: 7 });
  });

  test("is an ordinary game on another day's seed", () => {
    const me = atNoon();
    const goes = [1, 2].map(() => played(startGame(me, setupOf('campaign', '20200101')), 3));
    expect(goes.map((go) => listed(me, go))).toMatchObject([{ turns: 3 }, { turns: 3, practice: false }]);
  });
});

describe('the clock', () => {
  test.each([
    ['00:00:00', '23 hours left'],
    ['22:59:59', '1 hour left'],
    ['23:00:00', '59 minutes left'],
    ['23:58:30', '1 minute left'],
    ['23:59:00', 'under a minute left'],
  ])('at %s UTC the day has %s', (time, text) => {
    expect(dayLeftText(new Date(`2021-03-05T${time}Z`))).toBe(text);
  });

  test.each([
    ['00:02:00', { practice: false, daily: true, score: 100 }, 1],
    ['00:59:59', { practice: false, daily: true, score: 100 }, 1],
    ['01:00:00', { practice: true, daily: false, score: 0 }, 0],
  ])('a daily puzzle that is begun at 23:58 and solved at %s is %o', (time, summary, streak) => {
    const me = playerAt('2021-03-05T23:58Z');
    const saved = startGame(me, PUZZLE);
    me.setTime(`2021-03-06T${time}Z`);
    expect(listed(me, solved(saved))).toMatchObject(summary);
    expect(progressIn(me).streak).toBe(streak);
  });

  test('a daily puzzle says how long is left, and counts the last hour down', () => {
    vi.useFakeTimers({
      now: new Date('2021-03-05T23:58:30Z'),
      toFake: ['Date', 'setTimeout', 'clearTimeout'],
    });
    const app = mount({ setup: PUZZLE });
    expect(app.frame).toContain('1 minute left, and an hour more to finish it');
    for (let minute = 0; minute < 3; minute++) act(() => vi.advanceTimersByTime(60_000));
    expect(app.frame).toContain('The day is over: 58 minutes left to finish this puzzle.');
  });

  test('an idle title keeps one timer, and turns to the new day with no key', () => {
    vi.useFakeTimers({ now: new Date('2021-03-05T21:30Z'), toFake: ['Date', 'setTimeout', 'clearTimeout'] });
    const home = scratch();
    solved(startGame(inFolder(home), PUZZLE));
    const app = mount({ home }).press('5');
    act(() => vi.advanceTimersByTime(1000));
    expect(app.frame).toContain('2 hours left: solved, streak 1');
    let wakings = 0;
    for (; dailySeed(new Date()) === DAY; wakings++) {
      expect(vi.getTimerCount()).toBe(1);
      act(() => vi.advanceTimersToNextTimer());
    }
    expect(wakings).toBe(62);
    expect(app.frame).toContain('23 hours left: not played yet, streak 1');
  });

  test('after a night asleep, when no timer has run, the next key shows the new day', () => {
    const me = atNoon();
    solved(startGame(me, PUZZLE));
    const app = mount({ keeper: me });
    me.setTime('2021-03-06T08:30Z');
    expect(app.press('5').frame).toContain('15 hours left: not played yet');
  });
});

describe('help counts as help', () => {
  test.each(['replay', 'review'])(
    "a %s of a friend's daily puzzle asks first, and then makes the go practice",
    (page) => {
      const me = atNoon();
      const route = { page, recording: friends(PUZZLE) };
      const declined = mount({ keeper: me, route });
      expect(declined.frame).toContain('gives away the solution of a daily puzzle that you have not played');
      expect(declined.press('enter', 'n').frame).toContain('Daily run');
      expect(me.store.list().games).toEqual([]);
      expect(mount({ keeper: me, route }).press('y').frame).toMatch(/Replay|Review/);
      expect(listed(me, solved(startGame(me, PUZZLE)))).toMatchObject({ practice: true, score: 0 });
    },
  );

  test.each([
    [PUZZLE, 0, { practice: true }],
    [PUZZLE, 1, { practice: true }],
    [RUN, 0, { practice: false, coached: true }],
    [RUN, 5, { practice: false, coached: true }],
  ])('a look at %o after %i choices of my own marks my go', (setup, choices, marks) => {
    const me = atNoon();
    if (choices > 0) played(startGame(me, setup), choices);
    const recording = friends(setup);
    admit(me, spoilerIn(me, recording));
    expect(spoilerIn(me, recording)).toBeUndefined();
    expect(listed(me, played(startGame(me, setup), 1))).toMatchObject(marks);
  });

  test("a look is free at my own game, at another seed's, at yesterday's daily, and once I have finished", () => {
    const me = atNoon();
    const mine = played(startGame(me, RUN), 5).recording();
    solved(startGame(me, PUZZLE));
    const free = [mine, ...[setupOf('campaign', 3), { ...RUN, seed: '20210304' }, PUZZLE].map(friends)];
    expect(free.map((recording) => spoilerIn(me, recording))).toEqual(free.map(() => undefined));
  });

  test.each([2, 6])(
    'practice from turn %i of an unfinished run warns, and marks the run at its first move',
    (turn) => {
      const me = atNoon();
      const original = played(startGame(me, setupOf('masher', 3, { monsters: 20 })), 5);
      const saved = SavedGame.practise(me, original.recording(), turn);
      const app = mount({ keeper: me, route: { page: 'play', saved } });
      expect(app.frame).toContain('A move here makes your unfinished game on this seed count as coached.');
      expect(listed(me, original).coached).toBe(false);
      app.press('2');
      expect(listed(me, original)).toMatchObject({ coached: true, turns: 5 });
    },
  );

  test('a race against my own unfinished run marks that run, and not the race', () => {
    const me = atNoon();
    const setup = setupOf('masher', 3, { monsters: 20 });
    const original = played(startGame(me, setup), 5);
    const race = played(startGame(me, setup, ghostOf(original.recording())), 2);
    expect([original, race].map((game) => listed(me, game).coached)).toEqual([true, false]);
  });

  test('starting a seed again marks the unfinished game on it, but not before the dice are seen', () => {
    const me = atNoon();
    const setup = setupOf('campaign', 3);
    const original = played(startGame(me, setup), 5);
    const again = startGame(me, setup);
    expect(recordNotice(again, me.clock())).toContain('count as coached');
    wander(again, 1, 1);
    expect(listed(me, original).coached).toBe(false);
    played(again, 2);
    expect([original, again].map((game) => listed(me, game).coached)).toEqual([true, false]);
  });

  test.each([
    ['its next move', (saved) => played(saved, 1)],
    ['leaving', (saved) => saved.close()],
  ])('a game that is open in another window is marked on %s', (_, goOn) => {
    const home = scratch();
    const { id } = storeGame(home, setupOf('masher', 3, { monsters: 20 }), 5);
    const open = SavedGame.resume(inFolder(home), id);
    expect(runProcess(['practice', id, '6'], { home, input: '2\nq\n' }).stderr).toContain('marked as helped');
    goOn(open);
    expect(listed(inFolder(home), open).coached).toBe(true);
  });

  test('a note that its window never read marks the game when it is resumed', () => {
    const me = inFolder(scratch());
    const { id } = played(startGame(me, setupOf('campaign', 3)), 5);
    me.store.leaveHelpNote(id);
    SavedGame.resume(me, id).close();
    expect(listed(me, { id })).toMatchObject({ coached: true, turns: 5 });
  });

  test.each([
    [['continue'], '2\nq\n', true],
    [['continue', '--json'], 'defend\n', true],
    [['continue', '--coach'], 'q\n', true],
    [['masher', '--seed', '3', '--monsters', '9'], '2\nq\n', true],
    [['continue'], 'log\nq\n', false],
    [['masher', '--seed', '4', '--monsters', '20'], '2\nq\n', false],
  ])('a piped %j that is told %j adds no turn, and its mark is %s', (args, input, coached) => {
    const home = scratch();
    storeGame(home, setupOf('masher', 3, { monsters: 20 }), 5);
    run(args, { home, input });
    expect(inFolder(home).store.list('history').games).toMatchObject([{ coached, turns: 5 }]);
  });

  test('a piped continue makes a puzzle practice with no turn, and the puzzle then scores nothing', () => {
    const me = inFolder(scratch());
    const puzzle = startGame(me, setupOf('puzzle', 3, { turns: 4 }));
    puzzle.choose(solutionOf(puzzle.game.known)[0].move.choice);
    puzzle.close();
    run(['continue', '--json'], { home: me.store.place, input: 'hint\n' });
    expect(listed(me, puzzle)).toMatchObject({ practice: true, turns: 1 });
    expect(SavedGame.resume(me, puzzle.id).takeNews().join(' ')).toContain('practice');
  });

  test.each([
    ['a look', true],
    ['only the coach switch', false],
  ])('after %s at path select, backing out of the daily leaves coached %s', (_, looks) => {
    const me = atNoon();
    const saved = startGame(me, RUN);
    wander(saved, 1, 1);
    if (looks) admit(me, spoilerIn(me, friends(RUN)));
    else saved.setCoach(true);
    mount({ keeper: me, route: { page: 'play', saved } }).press('escape', 'escape');
    expect(listed(me, saved)).toBeUndefined();
    expect(listed(me, played(startGame(me, RUN), 3))).toMatchObject({ coached: looks, practice: false });
  });

  test('a store that answers late gets the mark too', async () => {
    const me = playerAt('2021-03-05T12:00Z', slowStore);
    const original = played(startGame(me, setupOf('campaign', 3)), 5);
    await me.store.idle();
    played(SavedGame.practise(me, original.recording(), 6), 1);
    await expect.poll(() => listed(me, original).coached).toBe(true);
  });

  test('a piped replay or practice cannot ask, so it marks the game and warns', () => {
    const home = scratch();
    const [watched, practised] = [3, 4].map((seed) => storeGame(home, setupOf('campaign', seed), 5));
    const file = join(home, 'friend.jsonl');
    writeFileSync(file, friends(setupOf('campaign', 3)).text);
    expect(run(['replay', file], { home }).stderr).toContain(
      `the dice of your unfinished game ${watched.id}`,
    );
    expect(run(['practice', practised.id, '6'], { home, input: '1\n' }).stderr).toContain('marked as helped');
    expect([watched, practised].map((game) => listed(inFolder(home), game).coached)).toEqual([true, true]);
  });

  test('a plain replay asks first, and no costs nothing', async () => {
    const home = scratch();
    const mine = storeGame(home, setupOf('campaign', 3), 5);
    const code = codeOf(friends(setupOf('campaign', 3)));
    const game = await launch(['replay', code, '--plain'], { home, ready: 'Look anyway?' });
    game.send('no\r');
    await game.exited;
    expect(listed(inFolder(home), mine).coached).toBe(false);
  });
});
