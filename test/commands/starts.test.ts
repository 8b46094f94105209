import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { settleSetup } from '../../source/config/setup.ts';
import { attempt, Refusal } from '../../source/engine/refusal.ts';
import { HERO_IDS } from '../../source/game-setup.ts';
import { transcript } from '../../source/plain/transcript.ts';
import { findGame } from '../../source/storage/folder/folders.ts';
import { parseJournal } from '../../source/storage/journal/reader.ts';
import { amount } from '../support/amount.ts';
import { run } from '../support/command.ts';
import { record, setupOf, storeGame } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';

const played = (line, input = '') => run(line.split(' '), { input }).stdout;
const messages = (line, input) =>
  played(`${line} --json`, input)
    .trim()
    .split('\n')
    .map((text) => JSON.parse(text));

test.each([
  ['3', 'You chose: Jackie Chan.\n'],
  ['4', 'You chose: The Masher.\n'],
  ['masher', 'You chose: The Masher.\n'],
  ['Drunken Master', 'You chose: Jackie Chan.\nYour kit: Drunken Master.\n'],
  ['iron-shirt', 'Your kit: Iron Shirt.\n'],
  [`${HERO_IDS.length + 1}`, `Please answer with a number from 1 to ${HERO_IDS.length}`],
])('in plain mode, character select takes %j', (answer, reply) =>
  expect(played('campaign --seed 1 --plain', `${answer}\nq\n`)).toContain(reply),
);

test('by JSON the kits come after the heroes, and one can be chosen', () => {
  const [select, next] = messages('campaign --seed 1', 'kit:gambler\n');
  expect(select.choices.map(({ id }) => id).slice(0, HERO_IDS.length + 1)).toEqual([
    ...HERO_IDS.map((id) => `hero:${id}`),
    'kit:cutthroat',
  ]);
  expect(next.hero).toMatchObject({ name: 'The Masher', moves: ['Clobber', 'Flip'] });
});

test('--kit brings its hero, and --twist takes names and adds up', () => {
  const args = ['campaign', '--json', '--kit', 'puppeteer', '--twist', 'Gentle Road', '--twist', 'bad-air'];
  const { hero, log } = JSON.parse(run(args).stdout.split('\n')[0]);
  expect(hero.name).toBe('Rogue');
  expect(log.slice(1).map((line) => line.split(':')[0])).toEqual([
    'Bad Air',
    'Gentle Road',
    'You chose',
    'Your kit',
  ]);
});

test('simulate plays the kit and the twists that it is given', () => {
  const simulated = (more) =>
    JSON.parse(played(`simulate campaign --games ${amount(4, 8)} --workers 1 --kit bulwark${more} --json`));
  expect(simulated('')).toMatchObject({ hero: 'paladin', kit: 'bulwark', twists: [], wins: 0 });
  expect(simulated(' --twist gentle-road').wins).toBeGreaterThan(0);
});

test("the title's daily run leaves the twists aside, and its Adventure the Masher", () => {
  const settled = (mode, requested) => settleSetup(mode, requested, () => ({ monsters: 0 }), new Date());
  expect(settled('campaign', { daily: true, twist: ['bad-air'] }).twists).toBeUndefined();
  expect(settled('adventure', { hero: 'masher' }).hero).toBeUndefined();
});

test('a replay says the name of a kit that was chosen, which has no digit', () => {
  const recording = record(
    setupOf('campaign'),
    (game) => ['kit:bulwark', 'path:forest', 'abandon'][game.count],
  );
  expect([...transcript(recording, {})].join('\n')).toContain('Which character do you choose?: Bulwark');
});

test('a stored game keeps its kit and twists, and one with a misfit is refused', () => {
  const home = scratch();
  const stored = (setup) => readFileSync(findGame(home, storeGame(home, setup, 8).id), 'utf8');
  const read = (text) => attempt(() => parseJournal(text, 'game.jsonl'));
  const setup = setupOf('campaign', 1, { hero: 'masher', kit: 'gambler', twists: ['bad-air', 'masterwork'] });
  const text = stored(setup);
  expect(read(text)).toMatchObject({ header: { setup } });
  for (const [sound, misfit] of [
    ['"gambler"', '"bulwark"'],
    ['"masterwork"', '"two-kings"'],
    ['"masterwork"', '"bad-air"'],
  ])
    expect(read(text.replace(sound, misfit)), misfit).toBeInstanceOf(Refusal);
  const classic = stored(setupOf('adventure', 1, { hero: 'rogue' }));
  expect(read(classic.replace('"rogue"', '"masher"'))).toBeInstanceOf(Refusal);
});
