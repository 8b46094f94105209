import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dailySeed } from '../../source/clock.ts';
import { advisePuzzle } from '../../source/coach/puzzle.ts';
import { MODE_IDS } from '../../source/game-setup.ts';
import { bestLevels } from '../../source/records/best-levels.ts';
import { dailyLine, gameCells, recordLines } from '../../source/report/games.ts';
import { readDiscovered } from '../../source/storage/folder/discoveries.ts';
import { latestUnfinished, readHistory, readLatestGames } from '../../source/storage/folder/history.ts';
import { openRecording } from '../../source/storage/folder/lookup.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { mount } from '../support/app.tsx';
import { launch, run } from '../support/command.ts';
import { setupOf, storeGame, wander } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';
import { inFolder } from '../support/stores.ts';

const stored = (home, setup, most) => openRecording(home, storeGame(home, setup, most).id);
const listed = (home, id) => readHistory(home).games.find((game) => game.id === id);
/** All but where a puzzle came from, which a practice changes. */
const played = (turns) =>
  JSON.parse(JSON.stringify(turns, (key, value) => (key === 'origin' ? undefined : value)));

function practised(home, original, turn, most) {
  const saved = SavedGame.practise(inFolder(home), original, turn);
  wander(saved, 7, most);
  saved.close();
  return saved;
}

test.each(MODE_IDS)('practice in %s has the same dice, and leaves the original as it was', (mode) => {
  const home = scratch();
  const original = stored(home, setupOf(mode, 3));
  const { file } = listed(home, original.id);
  const bytes = readFileSync(file, 'utf8');
  const turn = Math.ceil((original.turns.length - 1) / 2);

  const saved = SavedGame.practise(inFolder(home), original, turn);
  expect(played(saved.game.turn)).toEqual(played(original.turns[turn - 1]));
  for (const { choice } of original.turns.slice(turn)) saved.choose(choice);
  saved.close();

  const again = openRecording(home, saved.id);
  expect(played(again.turns)).toEqual(played(original.turns));
  expect(again.header.practice).toEqual({ of: original.id, turn });
  expect(readFileSync(file, 'utf8')).toBe(bytes);
  expect(gameCells(listed(home, saved.id)).at(-1)).toContain('practice');
  expect(listed(home, original.id).practice).toBe(false);
});

test('practice is kept only once it is played, goes on by its id, and never stands before the run that it was taken from', () => {
  const home = scratch();
  const original = stored(home, setupOf('masher', 3, { monsters: 20 }), 4);
  practised(home, original, 2, 0);
  expect(readHistory(home).games).toHaveLength(1);

  const { id } = practised(home, original, 5, 1);
  expect(listed(home, id)).toMatchObject({ result: 'unfinished', turns: 5 });
  expect([latestUnfinished(home).game.id, readLatestGames(home).games[0].id]).toEqual([
    original.id,
    original.id,
  ]);
  const resumed = SavedGame.resume(inFolder(home), id);
  resumed.close();
  expect(resumed.practice).toBe(true);
});

test('a won practice game counts for no record, though the same file without its mark would', () => {
  const original = stored(
    scratch(),
    setupOf('campaign', dailySeed(new Date()), { hero: 'rogue', daily: true }),
  );
  const home = scratch();
  const { file } = listed(home, practised(home, original, 3).id);
  // Records go by a file's first and last lines, so no run need be won for this.
  const won = readFileSync(file, 'utf8').replaceAll('"result":"lost"', '"result":"won"');
  writeFileSync(file, won);
  const records = () => ({
    levels: bestLevels(inFolder(home).store.list('best-levels').games),
    wonWith: readDiscovered(home).wonWith.size > 0,
    tally: recordLines(readHistory(home).games, new Date()).join().includes('1/1'),
  });
  expect(records()).toEqual({ levels: {}, wonWith: false, tally: false });
  expect(dailyLine(readHistory(home).games, new Date())).toContain('not played yet');

  writeFileSync(join(home, 'finished', 'real.jsonl'), won.replace(/,"practice":\{.*?\}/, ''));
  expect(records()).toEqual({ levels: { rogue: 0 }, wonWith: true, tally: true });
});

test('every game of the first release can be tried again, and the practice opens whole', () => {
  const folder = 'test/fixtures/format-1';
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.jsonl'));
  const originals = files.map((name) => openRecording(scratch(), join(folder, name)));
  const played = originals.filter(({ turns }) => turns.length > 1);
  expect(played.some(({ setup }) => setup.mode === 'campaign')).toBe(true);
  for (const original of played) {
    const home = scratch();
    const turn = original.turns.length >> 1;
    const { id, game } = practised(home, original, turn, 2);
    expect(openRecording(home, id).turns.at(-1)).toEqual(game.turn);
    expect(game.count).toBeGreaterThanOrEqual(turn);
  }
});

test('r in a replay tries the turn in view, and Esc comes back for another try', () => {
  const home = scratch();
  const recording = stored(home, setupOf('masher', 3));
  const app = mount({ home, route: { page: 'replay', recording } });
  expect(app.press('right', 'right', 'r').frame).toMatch(/Practice: .*seed 3/);
  expect(app.press('2', 'escape').frame).toContain('after turn 2 of');
  app.press('end', 'r', '1');
  const tries = readHistory(home).games.filter(({ practice }) => practice);
  expect(tries.map(({ turns }) => turns).sort((a, b) => a - b)).toEqual([3, recording.turns.length - 1]);
});

test('the command plays on from a turn, and names one that is not there', () => {
  const home = scratch();
  const { id, turns } = stored(home, setupOf('masher', 3));
  const last = turns.length - 1;
  const answer = turns[last].choice;
  const { status, stdout } = run(['practice', id, `${last}`], { home, input: `${answer}\n` });
  expect([status, stdout.split('\n')[0]]).toEqual([
    0,
    `Practice from turn ${last} of game ${id}. It counts for no record.`,
  ]);
  expect(readHistory(home).games).toHaveLength(1);
  expect(run(['practice', id, `${last + 1}`], { home })).toMatchObject({
    status: 2,
    stderr: `error: game ${id} has no turn ${last + 1}, expected 1 to ${last}\n`,
  });
  expect(run(['practice', id, 'x'], { home }).stderr).toContain("expected a turn's number");
});

test('"try" in a plain replay plays the latest turn again, and that game is kept', async () => {
  const home = scratch();
  const { id } = stored(home, setupOf('masher', 3));
  const game = await launch(['replay', id, '--plain', '--from', '2'], { home, ready: 'Enter for turn 3' });
  game.send('try\r');
  await game.until('Practice from turn 2');
  game.send('2\r');
  await expect
    .poll(() => readHistory(home).games.find(({ practice }) => practice)?.turns, { timeout: 10_000 })
    .toBe(2);
});

test('a practice of a daily puzzle ends with no streak and nothing to share', () => {
  const home = scratch();
  const solve = (saved) => {
    while (!saved.game.result) saved.choose(advisePuzzle(saved.game.known).best);
    saved.close();
    const { facts, share } = saved.game.view;
    return { streak: facts.some(({ label }) => label === 'Streak'), share };
  };
  const daily = SavedGame.begin(
    inFolder(home),
    setupOf('puzzle', dailySeed(new Date()), { daily: true, streak: 2, turns: 2 }),
  );
  expect(solve(daily)).toEqual({
    streak: true,
    share: expect.objectContaining({ label: expect.stringContaining('streak 3') }),
  });
  for (const turn of [1, 2]) {
    const again = SavedGame.practise(inFolder(home), openRecording(home, daily.id), turn);
    expect(solve(again)).toEqual({ streak: false, share: undefined });
  }
});
