import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { amount } from '../support/amount.ts';
import { launch, run } from '../support/command.ts';
import { setupOf, storeGame } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';

const json = (line, options) => JSON.parse(run([...line.split(' '), '--json'], options).stdout);

test('odds adventure gives each hero and path, as JSON and as bars', () => {
  const odds = json('odds adventure');
  expect(odds).toHaveLength(6);
  expect(odds[0]).toEqual({ hero: 'rogue', path: 'forest', winChance: expect.closeTo(0.322901, 6) });
  expect(odds[5]).toEqual({ hero: 'jackie', path: 'graveyard', winChance: expect.closeTo(0.437441, 6) });
  expect(run(['odds', 'adventure', '--ascii']).stdout).toMatch(/Rogue +The Forest +32\.29% +#{13}\.{27}\n/);
});

test("odds masher shows the queue that the game's own options give", () => {
  expect(json('odds masher --seed 42 --dice python --monsters 2')).toEqual({
    seed: '42',
    dice: 'python',
    monsters: [
      { health: 35, attack: 6 },
      { health: 25, attack: 9 },
    ],
    winChance: expect.closeTo(1, 9),
  });
  expect(json('odds masher --monsters 0').winChance).toBe(1);
});

test('a simulation does not depend on the number of workers', () => {
  const games = amount(6, 40);
  const [one, three] = [1, 3].map((workers) =>
    json(`simulate campaign --bot reader --games ${games} --hero paladin --workers ${workers}`),
  );
  expect(one).toEqual(three);
  expect(one.defeats.reduce((sum, place) => sum + place.games, one.wins)).toBe(games);
});

test('a simulation prints its interval and where the games ended', () => {
  expect(
    run(['simulate', 'adventure', '--bot', 'random', '--games', '200', '--ascii']).stdout,
  ).toMatchSnapshot();
});

test('a simulation shows its progress on a terminal', async () => {
  const simulation = await launch(['simulate', 'campaign', '--games', '1000000', '--workers', '1'], {
    ready: / of 1000000/,
  });
  expect(simulation.text).toMatch(/░+ \d+ of 1000000/);
});

test('the history lists every game, says where it is, and names what it cannot read', () => {
  const home = scratch();
  expect(json('history', { home })).toEqual([]);
  const { id } = storeGame(home, setupOf('masher', 3));
  storeGame(home, setupOf('campaign', 4), 5);
  writeFileSync(join(home, 'finished', 'broken.jsonl'), '');

  const games = json('history', { home });
  expect(games.map(({ mode, result }) => `${mode} ${result}`).sort()).toEqual([
    'campaign unfinished',
    'masher won',
  ]);
  expect(games.find((game) => game.id === id)).toEqual({
    id,
    mode: 'masher',
    seed: '3',
    result: 'won',
    dice: 'seedrandom',
    hero: null,
    kit: null,
    twists: [],
    difficulty: null,
    daily: false,
    coached: false,
    practice: false,
    race: false,
    score: expect.any(Number),
    turns: expect.any(Number),
    place: 'Victory',
    played: expect.any(String),
    file: join(home, 'finished', `${id}.jsonl`),
  });
  const { status, stdout, stderr } = run(['history'], { home });
  expect([status, stderr]).toEqual([0, `warning: ${join(home, 'finished', 'broken.jsonl')}: is empty\n`]);
  expect(stdout).toContain(join(home, 'finished', `${id}.jsonl`));
  expect(run(['continue', id], { home }).stderr).toContain('is over');
});

test('a review is printed in words and as JSON', () => {
  const home = scratch();
  const { id } = storeGame(home, setupOf('adventure', 3));
  expect(run(['review', id, '--plain'], { home }).stdout.replace(id, 'ID')).toMatchSnapshot();
  expect(run(['review', '--ascii'], { home }).stdout.replace(id, 'ID')).toMatchSnapshot();
  const review = json(`review ${id}`, { home });
  expect(Object.keys(review).sort().join(' ')).toBe(
    'choiceCost diceSwing endChance exact id mode note result seed startChance turns verdict',
  );
  expect(Object.keys(review.turns[1]).sort().join(' ')).toBe(
    'best chance choice cost fatal foe health place reason swing turn',
  );
});
