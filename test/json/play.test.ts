import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, cleanEnv } from '../../scripts/lib/pty.ts';
import { Game } from '../../source/engine/game.ts';
import { seededDice } from '../../source/engine/seeded-dice.ts';
import { MODE_IDS } from '../../source/game-setup.ts';
import { messageOf } from '../../source/json/message.ts';
import { MODES } from '../../source/modes/index.ts';
import { amount } from '../support/amount.ts';
import { run } from '../support/command.ts';
import { setupOf, storeGame } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';
import { findGame, positions } from '../support/talk.ts';

const DOCS = readFileSync('docs/bots.md', 'utf8');
const MASHER = ['masher', '--json', '--seed', '1', '--monsters', '1'];
const objects = (stdout) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
const sent = (game) => JSON.parse(JSON.stringify(messageOf(game)));

function fieldsOf(value) {
  if (Array.isArray(value)) return value.flatMap(fieldsOf);
  if (value === null || typeof value !== 'object') return [];
  return Object.entries(value).flatMap(([name, inner]) => [name, ...fieldsOf(inner)]);
}

test.each(MODE_IDS)(
  'a %s offers just its legal choices, tells its whole log, and has only documented fields',
  (mode) => {
    const [log, fields] = [[], new Set()];
    for (const game of positions(mode, 3)) {
      const message = sent(game);
      log.push(...message.log);
      for (const name of fieldsOf(message)) fields.add(name);
      expect(message).toMatchObject({ turn: game.count, result: game.result ?? null });
      expect(message.choices.map(({ id }) => id).sort()).toEqual([...game.mode.choices(game.known)].sort());
      expect(log).toEqual(game.log.map(({ text }) => text));
      expect(message.seed).toBe(game.result && '3');
      expect('rolls' in message).toBe(['masher', 'adventure'].includes(mode));
    }
    expect([...fields].filter((name) => !new RegExp(`[\`{ ]${name}[\`,}]`).test(DOCS))).toEqual([]);
  },
);

test("in a campaign's battle, what a choice says it takes is what it takes", () => {
  let before = null;
  let checked = 0;
  for (const game of positions('campaign', 1, { hero: 'paladin' })) {
    const now = sent(game);
    const choice = before?.choices.find(({ id }) => id === game.turn.choice);
    if (
      choice?.take?.[1] < before?.hero?.health &&
      now.screen === 'battle' &&
      !now.log.some((line) => /You heal/.test(line))
    ) {
      const lost = before.hero.health - now.hero.health;
      expect(lost >= choice.take[0] && lost <= choice.take[1]).toBe(true);
      expect(choice.losses).toHaveLength(before.foes.length);
      checked += lost;
    }
    before = now;
  }
  expect(checked).toBeGreaterThan(0);
});

test("a choice's kills and fatal tell the monster's death from the hero's", () => {
  const game = findGame(
    'masher',
    ({ menu }) => menu?.options[0].preview?.kills === 'sure' && menu.options[0].preview.fatal === 'no',
  );
  expect(sent(game).choices[0]).toMatchObject({ kills: 'sure', fatal: 'no' });
});

test('a flattened choice keeps the name and price of the option that leads to it', () => {
  const game = findGame(
    'campaign',
    ({ screen, menu }) => screen !== 'battle' && menu?.options.some(({ submenu }) => submenu),
  );
  const { label, detail, submenu } = game.view.menu.options.find(({ submenu }) => submenu);
  const [inner] = submenu.options;
  expect(sent(game).choices).toContainEqual({
    id: inner.id,
    label: `${label}: ${inner.label}`,
    detail: expect.stringContaining(detail),
  });
});

test("the map's first floor holds the choices, and the hero's gold is a number", () => {
  const game = findGame('campaign', ({ screen }, { known }) => screen === 'map' && known.trail.length === 2);
  const { map, choices, hero } = sent(game);
  expect(map.floors[0].flatMap(({ choice }) => choice ?? [])).toEqual(choices.map(({ id }) => id));
  expect(map.floors).toHaveLength(game.known.map.length - 2);
  expect(hero.gold).toBe(game.known.hero.gold);
});

/** Plays at random, and gives the rolls that were made and those that were reported. */
function rollsOf(id, seed) {
  const [made, reported] = [[], []];
  const spied = (dice) => (min, max) => {
    made.push({ min, max, value: dice(min, max) });
    return made.at(-1).value;
  };
  const mode = MODES[id];
  const game = new Game(
    {
      ...mode,
      start: (setup, dice) => mode.start(setup, spied(dice)),
      step: (state, choice, dice) => mode.step(state, choice, spied(dice)),
    },
    setupOf(id, seed, id === 'masher' ? { monsters: 3 } : {}),
  );
  const { dice } = seededDice('seedrandom', `${seed}`);
  for (;;) {
    const { rolls, choices } = sent(game);
    reported.push(rolls);
    if (game.result) return { made, reported, game };
    game.choose(choices[dice(0, choices.length - 1)].id);
  }
}

const sorted = (rolls) => rolls.map(({ min, max, value }) => `${min}-${max}: ${value}`).sort();

test("Masher's rolls are those of the dice, and never the blow behind a hint or a monster not yet met", () => {
  for (let seed = 1; seed <= 25; seed++) {
    const { made, reported, game } = rollsOf('masher', seed);
    const met = game.log.filter(({ text }) => text.includes('appears')).length;
    expect(reported[0]).toEqual(made.slice(0, 2));
    expect(sorted(reported.flat())).toEqual(sorted(made.toSpliced(2 * met, 2 * (3 - met))));
  }
});

test("the Adventure's rolls are those of the dice, and the Wizard's number only once it is guessed", () => {
  const endings = new Set();
  for (let seed = 1; seed <= 25; seed++) {
    const { made, reported, game } = rollsOf('adventure', seed);
    const number = made.filter(({ min, max }) => min === 1 && max === 5);
    const guessed = game.log.some(({ text }) => text === 'Correct!');
    expect(reported.flat()).toEqual([
      ...made.filter((roll) => !number.includes(roll)),
      ...(guessed ? number : []),
    ]);
    endings.add(`${number.length} ${guessed}`);
  }
  expect(endings.size).toBe(3);
});

test('a bad id gets one line, rolls nothing, and nothing is saved', () => {
  const home = scratch();
  const clean = run(MASHER, { input: 'defend\nattack\n' });
  const messy = run(MASHER, { home, input: '1\n\nq\n\u001b[2J\u009b"\n defend \r\nattack' });
  expect([clean.status, messy.status, messy.stderr]).toEqual([0, 0, '']);
  expect(messy.stdout).toMatch(/^[ -~\n]*$/);
  const lines = objects(messy.stdout);
  expect(lines[1]).toEqual({ error: '"1" is not a choice now, expected one of: attack, defend' });
  expect(lines.toSpliced(1, 4)).toEqual(objects(clean.stdout));
  expect(lines.at(-1)).toMatchObject({ turn: 2, screen: 'ending', choices: [], result: 'won' });
  expect(readdirSync(home)).toEqual([]);
});

test('input that ends early exits 1, and the output is JSON alone, even with a picked seed', () => {
  const { status, stdout, stderr } = run(['adventure', '--json'], { input: 'hero:rogue\n' });
  expect([status, stderr]).toEqual([1, 'error: the input ended before the game did\n']);
  expect(objects(stdout).map(({ hero }) => hero?.health)).toEqual([undefined, 55]);
  expect(run([...MASHER, '--coach'])).toMatchObject({ status: 2, stdout: '' });
});

test('continue goes on from the stored turn', () => {
  const home = scratch();
  const { game } = storeGame(home, setupOf('masher', 5, { monsters: 50 }), 3);
  const first = sent(game);
  game.choose('defend');
  expect(objects(run(['continue', '--json'], { home, input: 'defend\n' }).stdout)).toEqual([
    first,
    sent(game),
  ]);
});

// It answers each line before the next is written, so it would hang if one were held back.
test.each(amount(['masher', 'puzzle'], MODE_IDS))("the docs' bot plays a %s to its end", (mode) => {
  const home = scratch();
  const [, bot] = /```js\n(.*?)```/s.exec(DOCS);
  expect(bot.split('\n').length).toBeLessThan(26);
  writeFileSync(join(home, 'bot.mjs'), bot);
  writeFileSync(join(home, 'monster-masher'), `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`, {
    mode: 0o755,
  });
  const env = { ...cleanEnv(home), PATH: `${home}:${process.env.PATH}` };
  expect(
    spawnSync(process.execPath, ['bot.mjs', mode, '--seed', '7'], {
      cwd: home,
      env,
      encoding: 'utf8',
      timeout: 40_000,
    }),
  ).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^(won|lost) on turn [1-9]\d*, seed 7\n$/),
    stderr: '',
  });
});

test("the docs' sample is what the game writes", () => {
  const [, sample] = /```json\n(.*?)```/s.exec(DOCS);
  expect(objects(run(MASHER).stdout)).toEqual([JSON.parse(sample)]);
});
