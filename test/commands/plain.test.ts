import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CLI, cleanEnv } from '../../scripts/lib/pty.ts';
import { readHistory } from '../../source/storage/folder/history.ts';
import { launch, run } from '../support/command.ts';
import { setupOf, storeGame } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';

const MASHER = ['masher', '--seed', '1', '--monsters', '1'];
const ADVENTURE = ['adventure', '--dice', 'mars', '--seed', '42'];

test('a Masher transcript, with piped answers echoed after their prompts', () => {
  const { status, stdout, stderr } = run(MASHER, { input: '2\n1\n' });
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatchSnapshot();
});

test("the Adventure's prompts are those of the spec", () => {
  const { status, stdout } = run(ADVENTURE, { input: '1\n1\n1\n2\n3\n' });
  expect(status).toBe(0);
  for (const passage of [
    'Adventure Game - Start!\nHere are the characters.\n1. Rogue\n2. Paladin\n3. Jackie Chan\nWhich character do you choose?: 1\nYou chose: Rogue\n',
    'The Evil Wizard must be defeated! He is in The Castle. To get to The Castle, you must travel through either:\n1. The Forest\n2. The Graveyard\nWhich path will you take?: 1\n',
    'Your HP is: 4\nPlease choose a reward.\n1. Healing Potion\n2. Ring of Strength\nWhich item do you choose?: 1\n',
    'Choose your action:\n1. Attack\n2. Attempt Spell Cast\nWhat would you like to do?: 2\nEnter your guess: 3\nCorrect!\n',
  ]) {
    expect(stdout).toContain(passage);
  }
});

test('names in any case, spaces, CRLF and wrong answers all give the same game', () => {
  const story = (input) =>
    run(ADVENTURE, { input })
      .stdout.split('\n')
      .filter((line) => !/\?: |guess: |^Please answer/.test(line));
  const messy =
    '\ufeff  JACKIE chan \r\n3\n-\nnowhere\r\nthe forest\r\nhealing potion\n0\nAttempt Spell Cast\n6\n2.5\n 3 ';
  expect(story(messy)).toEqual(story('3\n1\n1\n2\n3\n'));
});

test('an echoed answer cannot steer the terminal', () => {
  expect(run(MASHER, { input: '\u001b[2J\nq\n' }).stdout).toMatch(/^[ -~\n]*$/);
});

test('a seed that the game picked is shown, and plays the same game again', () => {
  const [, seed, game] = /^Seed: (\d+)\n([\s\S]*)$/.exec(run(['masher'], { input: '1\n2\n' }).stdout);
  expect(run(['masher', '--seed', seed], { input: '1\n2\n' }).stdout).toBe(game);
});

test('with no mode it asks for one', () => {
  const { stdout } = run(['--seed', '1'], { input: 'monster masher\nq\n' });
  expect(stdout).toContain('Which game will you play?: monster masher\nMonster 1 of 5 appears!');
});

test('a campaign ends with one of the two last lines, in ASCII', () => {
  const { status, stdout } = run(['campaign', '--seed', '2'], {
    input: `1\n?\ninspect\n${'1\n2\n8\n3\n'.repeat(900)}`,
  });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^[ -~\n]*\n(GAME OVER|You win! Congratulations!)\n$/);
});

test('input that ends first is one line and exit 1, and quitting is exit 0', () => {
  expect(run(MASHER, { input: '2\n' })).toMatchObject({
    status: 1,
    stderr: 'error: the input ended before the game did\n',
  });
  expect(run(MASHER, { input: 'quit\n' })).toMatchObject({ status: 0, stderr: '' });
});

test('it exits when the game ends, though the input is still open', async () => {
  const home = scratch();
  const child = spawn(process.execPath, [CLI, ...MASHER], { cwd: home, env: cleanEnv(home) });
  child.stdin.write('2\n1\n');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test.each(['--seed 1', ''])('it stays quiet under head, with %j', (seed) => {
  const home = scratch();
  const line = `yes 2 | "${process.execPath}" "${CLI}" masher --monsters 9000 ${seed} | head -1`;
  const { stdout, stderr } = spawnSync('sh', ['-c', line], {
    cwd: home,
    env: cleanEnv(home),
    encoding: 'utf8',
  });
  expect([stdout.split('\n').length, stderr]).toEqual([2, '']);
});

test('the coach adds its lines and changes nothing else', () => {
  const coached = run([...ADVENTURE, '--coach'], { input: '1\n1\n1\n2\n3\n' }).stdout;
  expect(coached).toContain('  The Forest: 32.29% (best)\n  The Graveyard: 10.67%\n');
  expect(coached.replace(/^(Coach:| {2}).*\n/gm, '')).toBe(
    run(ADVENTURE, { input: '1\n1\n1\n2\n3\n' }).stdout,
  );
});

test('the coach can be called and sent away at a prompt', () => {
  expect(run(ADVENTURE, { input: 'coach\nc\n1\nq\n' }).stdout.match(/^Coach:/gm)).toHaveLength(1);
});

test('a locked option keeps its number, and says why it cannot be picked', () => {
  const { stdout } = run(['campaign', '--seed', '3', '--hero', 'rogue'], {
    input: '1\nA purse\n1\n3\n3\nq\n',
  });
  expect(stdout).toMatch(
    /3\. Backstab: must wait 1 turn\. Costs 2 Focus.*\n(?:[4-6]\. .*\n)+7\. Potions.*\n8\. Swap.*\n.*: 3\nBackstab cannot be picked now: must wait 1 turn\.\n/,
  );
});

test('an offer says its price beside its rule', () => {
  const { stdout } = run(['campaign', '--seed', '3', '--hero', 'rogue'], { input: '1\nq\n' });
  expect(stdout).toMatch(/: -\d+ maximum health\. .*\. Rare relic\.\n/);
});

test('a piped continue recaps the game and plays on, but adds no turn, and marks the game as helped', () => {
  const home = scratch();
  storeGame(home, setupOf('masher', 5, { monsters: 50 }), 30);
  const before = readHistory(home);
  const { stdout, stderr } = run(['continue'], { home, input: '2\nlog\nq\n' });
  expect(stdout).toMatch(/^Monster Masher: Monster \d+ of 50\. Say log[\s\S]*: log\nMonster 1 of 50 appears/);
  expect(stderr).toContain('no turn is added to game');
  expect(readHistory(home).games).toEqual([{ ...before.games[0], coached: true }]);
});

test('piped games and simulations leave the data folder alone', () => {
  const home = scratch();
  run(MASHER, { home, input: '2\n1\n' });
  run(['simulate', 'masher', '--games', '2'], { home });
  expect(readdirSync(home)).toEqual([]);
});

test("a person's game is saved, goes on in plain mode, and replays as its transcript", async () => {
  const home = scratch();
  const first = await launch(MASHER, { home, env: { TERM: 'dumb' }, ready: 'to do?:' });
  first.send('2\rq\r');
  expect((await first.exited).exitCode).toBe(0);
  expect(first.output).not.toContain('\u001b');

  const second = await launch(['continue', '--plain'], { home, ready: 'to do?:' });
  second.send('1\r');
  await second.exited;
  const [game] = readHistory(home).games;
  expect(game.result).toBe('won');
  const piped = run(MASHER, { input: '2\n1\n' }).stdout;
  expect(run(['replay', game.id, '--plain'], { home }).stdout).toBe(piped);
  expect(run(['replay', game.file]).stdout).toBe(piped);
});
