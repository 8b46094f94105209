import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { codeOf } from '../../source/share/code.ts';
import { raceAgainst, startRace } from '../../source/share/race.ts';
import { findGame } from '../../source/storage/folder/folders.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { mount } from '../support/app.tsx';
import { launch, run } from '../support/command.ts';
import { setupOf, storeGame, wander } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';
import { inFolder } from '../support/stores.ts';

function played(saved, choices) {
  wander(saved, 2, choices);
  saved.close();
  return saved;
}

function raced(home, choices) {
  const rival = storeGame(scratch(), setupOf('masher', 8)).recording();
  return played(startRace(inFolder(home), raceAgainst(rival)), choices);
}

/** A campaign that is under way, then a race of one choice, then a game that was merely opened. */
function withThreeGames() {
  const home = scratch();
  const campaign = storeGame(home, setupOf('campaign', 3, { hero: 'rogue' }), 6);
  const race = raced(home, 1);
  storeGame(home, setupOf('masher', 5), 0);
  return { home, campaign, race };
}

describe('Continue', () => {
  test('lists the unfinished games, with a race marked and an untouched game last', () => {
    const app = mount({ home: withThreeGames().home });
    expect(app.frame).toMatch(/Continue +Monster Masher: Monster 1 \(race\), or 2 other games/);
    expect(app.press('c').frame).toMatch(
      /1 Monster Masher: Monster 1 \(race\).*\n.*2 Campaign, Rogue: Floor 1.*\n.*3 Monster Masher: Monster 1 /,
    );
    expect(app.press('2').frame).toContain('Rogue');
  });

  test('reaches every game of a long list', () => {
    const home = scratch();
    storeGame(home, setupOf('campaign', 3), 6);
    for (let seed = 0; seed < 10; seed++) storeGame(home, setupOf('masher', seed), 1);
    expect(mount({ home }).press('c', 'right').frame).toMatch(/10-11[\s\S]*2 Campaign/);
  });

  test.each([
    [['continue'], 'Unfinished games', '2'],
    [['continue', '--plain'], 'Which game will you continue?', '2\r'],
  ])('%j asks which game', async (args, ready, answer) => {
    const game = await launch(args, { home: withThreeGames().home, ready });
    expect(game.text).toContain('(race)');
    game.send(answer);
    await game.until('Attack');
    expect(game.text).toMatch(/floor 1/i);
  });

  test('a pipe gets the first game, and never one that was merely opened', () => {
    const { home, race } = withThreeGames();
    expect(run(['continue'], { home, input: 'q\n' }).stderr).toContain(`added to game ${race.id}`);
  });

  test('finds a practice game, and a puzzle, when nothing else is unfinished', () => {
    const home = scratch();
    const opened = () => run(['continue'], { home, input: 'q\n' }).stderr;
    const puzzle = SavedGame.begin(inFolder(home), setupOf('puzzle', 0, { lesson: 1 }));
    puzzle.choose('hint');
    puzzle.close();
    expect(opened()).toContain(`added to game ${puzzle.id}`);
    const original = storeGame(home, setupOf('masher', 3)).recording();
    const practice = played(SavedGame.practise(inFolder(home), original, 1), 1);
    expect(opened()).toContain(`added to game ${practice.id}`);
  });
});

describe('a finished race', () => {
  test('is marked in the history, which has its result and its share text', () => {
    const home = scratch();
    const race = raced(home);
    const app = mount({ home, route: { page: 'history' } });
    expect(app.frame).toMatch(/Masher .* race /);
    expect(app.press('1', '4').frame).toMatch(/the classic: seed 8[\s\S]*ghost[\s\S]*Score +\d+ +\d+/);
    expect(app.press('c').copied[0]).toContain(codeOf(race.recording()));
    expect(JSON.parse(run(['history', '--json'], { home }).stdout)).toMatchObject([{ race: true }]);
    expect(run(['review', race.id], { home }).stdout).toMatch(/Score: you \d+; ghost \d+/);
  });

  test("has both in the plain title's history", async () => {
    const home = scratch();
    const race = raced(home);
    const game = await launch(['--plain'], { home, ready: 'Which game' });
    expect(game.text).toMatch(/daily puzzle: .* left/);
    game.send('history\r');
    await game.until("Say a game's id");
    game.send(`${race.id}\r`);
    await game.until(codeOf(race.recording()));
    expect(game.text).toMatch(/Score: you \d+; ghost \d+/);
  });
});

describe('the coach', () => {
  function leftWithCoach(keys) {
    const home = scratch();
    const { id } = storeGame(home, setupOf('masher', 3, { monsters: 20 }), 2);
    mount({ home })
      .press('c', ...keys)
      .close();
    return { home, id, journal: () => inFolder(home).store.read(id) };
  }

  test('marks the game with no move made, and is as it was left after a reload', () => {
    for (const [keys, isOn] of [
      ['c', true],
      ['cc', false],
    ]) {
      const { home } = leftWithCoach(keys);
      expect(inFolder(home).store.list('history').games).toMatchObject([{ coached: true, turns: 2 }]);
      expect(mount({ home }).press('c').frame.includes('Coach: ')).toBe(isOn);
    }
  });

  test('stays off under --no-coach', () => {
    const { home } = leftWithCoach('c');
    expect(mount({ home, overrides: { coach: false } }).press('c').frame).not.toContain('Coach: ');
  });

  test('does the same in plain mode', async () => {
    const home = scratch();
    const { id } = storeGame(home, setupOf('masher', 3), 1);
    const first = await launch(['continue', '--plain'], { home, ready: 'to do?:' });
    first.send('coach on\rq\r');
    await first.exited;
    expect(inFolder(home).store.read(id).last).toMatchObject({ coached: true, turn: 1 });
    await launch(['continue', '--plain'], { home, ready: 'Coach' });
  });

  test('adds no turn to the game, its code or its practice', () => {
    const { home, journal } = leftWithCoach('cc22');
    const { turns } = journal();
    expect(turns.map(({ choice }) => choice).slice(3)).toEqual(['defend', 'defend']);
    expect(() => codeOf(journal())).not.toThrow();
    expect(SavedGame.practise(inFolder(home), journal(), 4).game.turn).toEqual(turns[3]);
  });

  test('an amendment that names another turn is damage', () => {
    const { home, id, journal } = leftWithCoach('c');
    const file = findGame(home, id);
    writeFileSync(file, readFileSync(file, 'utf8').replace(/"turn":2(?=.*"amends")/, '"turn":9'));
    expect(journal).toThrow('the amendment does not follow its turn');
  });
});
