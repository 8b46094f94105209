import { expect, test, vi } from 'vitest';
import { MAX_DIFFICULTY, MODE_IDS } from '../../source/game-setup.ts';
import { DIFFICULTIES } from '../../source/modes/campaign/content/difficulties.ts';
import { TWISTS } from '../../source/modes/campaign/content/twists.ts';
import { bestLevels } from '../../source/records/best-levels.ts';
import { GROUPS, titleEntries } from '../../source/report/title.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { endingMenu } from '../../source/ui/hooks/use-exits.ts';
import { oneIn } from '../support/amount.ts';
import { mount } from '../support/app.tsx';
import { setupOf, storeGame, wander } from '../support/games.ts';
import { act } from '../support/react.ts';
import { scratch } from '../support/scratch.ts';
import { inFolder } from '../support/stores.ts';

vi.mock('../../source/records/best-levels.ts', { spy: true });

const digitOf = ({ frame }, label) => new RegExp(`(\\d) ${label}`).exec(frame)[1];
const pick = (app, label) => app.press(digitOf(app, label));
const numberedRows = ({ frame }) => frame.match(/\d [A-Z].*/g).filter((row) => !row.includes('Wanderer'));

function withUnfinishedGame() {
  const home = scratch();
  storeGame(home, setupOf('masher'), 1);
  return home;
}

test('React has no warning when a game is opened', () => {
  const warn = vi.spyOn(console, 'error');
  mount({ setup: setupOf('masher') });
  expect(warn).not.toHaveBeenCalled();
});

test('the title at 80x24', () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-01-02T03:04:05Z') });
  const { frame } = mount({ home: withUnfinishedGame() });
  const more = titleEntries({ now: new Date(), requested: {}, difficulty: 0 }).filter(
    ({ group }) => group === 'more',
  );
  // Without the count of the pages that More has no room to name.
  expect(frame.replace(`Race +${more.length - 5} more`, 'Race +N more')).toMatchSnapshot();
});

test('every mode is on the title', () => {
  const entries = titleEntries({ now: new Date(), requested: {}, difficulty: 0 });
  expect(new Set(entries.flatMap(({ destination }) => destination.mode ?? []))).toEqual(new Set(MODE_IDS));
});

test('no digit moves when Continue appears, and c, or Enter, continues', () => {
  const home = withUnfinishedGame();
  const app = mount({ home });
  expect(numberedRows(app)).toEqual(numberedRows(mount()));
  expect(app.frame.split('\n')).toHaveLength(24);
  expect(app.press('down').frame).toContain('❯ 1 Campaign');
  expect(app.press('c').frame).toContain('Monster 1 of 5');
});

test('every entry is on the title or in a group, which Esc leaves', () => {
  const app = mount({ home: withUnfinishedGame() });
  for (const { label, group } of titleEntries({
    now: new Date(),
    requested: {},
    difficulty: 0,
    unfinished: '',
  })) {
    if (group) pick(app, GROUPS[group]);
    expect(app.frame).toMatch(new RegExp(`\\w ${label}`));
    expect(app.press('escape').frame).toContain('1 Campaign');
  }
  expect(pick(pick(app, 'More'), 'Settings').frame).toContain('Bars drain');
});

test("each level's rule can be read whole, and the campaign starts at the level that is set", () => {
  const app = mount().press('j');
  for (const [level, { name, text }] of DIFFICULTIES.entries()) {
    expect(app.frame).toContain(`Difficulty ${level}, ${name}: ${text}`);
    app.press('right');
  }
  expect(app.press('left', '1').frame).toContain(`difficulty ${MAX_DIFFICULTY - 1}, seed 1`);
});

test('only --difficulty changes the level of the daily run', () => {
  const daily = (requested, key) => mount({ requested }).press('j', 'right', 'right', key).frame;
  expect(daily({}, '4')).toMatch(/daily, seed \d{8}/);
  expect(daily({ daily: true }, '1')).toMatch(/daily, seed \d{8}/);
  expect(daily({ difficulty: 3 }, '4')).toMatch(/daily, difficulty 3, seed \d{8}/);
});

test('the title names the twist that the daily run then has', () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const named = oneIn(4, [...TWISTS.keys()]).map((day) => {
    vi.setSystemTime(Date.UTC(2027, 0, 1 + day));
    const app = mount().press('jjjj');
    const twist = TWISTS.find(({ name, text }) => app.frame.includes(name) && app.frame.includes(text));
    expect(app.press('enter').frame).toContain(twist.name);
    return twist;
  });
  expect(new Set(named).size).toBeGreaterThan(1);
});

test("each hero's best level stands under them, once the first frame is drawn", () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.mocked(bestLevels).mockClear().mockReturnValueOnce({ rogue: 10, jackie: 0 });
  const app = mount();
  expect(bestLevels).not.toHaveBeenCalled();
  act(() => vi.advanceTimersByTime(1));
  expect(app.frame).toMatch(/\n {4,5}won difficulty 10 {18,}won difficulty 0\n/);
});

test('only a won campaign below the top offers the next level', () => {
  const offered = (setup, result) => endingMenu(setup, result).options.find(({ id }) => id === 'next')?.label;
  expect(offered(setupOf('campaign', 1, { difficulty: 9 }), 'won')).toBe('Go on to difficulty 10');
  expect(offered(setupOf('campaign', 1, { difficulty: 10 }), 'won')).toBeUndefined();
  expect(offered(setupOf('campaign'), 'lost')).toBeUndefined();
  expect(offered(setupOf('masher'), 'won')).toBeUndefined();
});

test.each([
  ['lost', 'Play again', 2],
  ['won', 'Go on to', 3],
])('after a run is %s, one key starts the next', (result, label, level) => {
  const home = scratch();
  const saved = SavedGame.begin(inFolder(home), setupOf('campaign', 1, { difficulty: 2 }));
  wander(saved);
  vi.spyOn(saved.game, 'result', 'get').mockReturnValue(result);
  const { frame } = pick(mount({ home, route: { page: 'play', saved } }), label);
  expect(frame).toMatch(new RegExp(`Setting out +difficulty ${level}, seed (?!1\\b)`));
});

test('a new game that is left unplayed does not say that the saved one is gone', () => {
  const home = scratch();
  const leave = () => mount({ home }).press('1', 'escape').parting.lines;
  expect(leave()).toEqual(['Nothing was chosen in the last game, so there is nothing new to save.']);
  storeGame(home, setupOf('campaign'), 5);
  expect(leave()).toEqual(['Your unfinished game is still saved. Go on with: monster-masher continue']);
});
