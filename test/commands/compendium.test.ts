import { expect, test } from 'vitest';
import { monsters, moves, relics } from '../../source/modes/campaign/content/catalog.ts';
import { kindOf } from '../../source/modes/campaign/run/kinds.ts';
import { scaleAt, termsOf } from '../../source/modes/campaign/run/terms.ts';
import { compendiumEntries } from '../../source/modes/compendium.ts';
import { spoken } from '../../source/plain/spoken.ts';
import { entriesNamed, search } from '../../source/report/compendium-search.ts';
import { editDistance } from '../../source/text/edit-distance.ts';
import { setOut } from '../modes/campaign/runs.ts';
import { launch, run } from '../support/command.ts';
import { setupOf, storeGame } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';

const ENTRIES = compendiumEntries();
const json = (args, options) => JSON.parse(run(['compendium', '--json', ...args], options).stdout);
const factsOf = (name) => {
  const [{ stats, facts }] = entriesNamed(ENTRIES, name);
  return Object.fromEntries([...stats, ...facts].map(({ label, text }) => [label, text]));
};

test('the JSON has these fields and no others, and one entry for each record', () => {
  const all = json([]);
  const fields = (entries) => [...new Set(entries.map((entry) => Object.keys(entry).join(' ')))].join();
  expect(Object.fromEntries(Object.entries(all).map(([key, entries]) => [key, fields(entries)]))).toEqual({
    heroes: 'id name text met taken wonWith',
    moves: 'id name text focus cooldown quick upgrade met taken wonWith',
    relics: 'id name text rarity met taken wonWith',
    charms: 'id name text fits met taken wonWith',
    monsters: 'id name text rank health met',
    potions: 'id name text met taken wonWith',
    events: 'id name text met',
    statuses: 'id name text met',
    difficulties: 'id name text level',
    kits: 'id name text hero build health moves',
    twists: 'id name text daily',
    terms: 'id name text',
  });
  expect(all.monsters).toHaveLength(monsters.all.length);
  expect(all.relics).toHaveLength(relics.all.length);
  expect(all.moves.filter(({ upgrade }) => upgrade)).toHaveLength(moves.all.length / 2);
  expect(all.moves.find(({ id }) => id === 'hook').upgrade.text).toBe(moves.get('hook+').text);
});

test('it tells what a stored game met and took', () => {
  const home = scratch();
  const { seen, taken } = storeGame(home, setupOf('campaign'), 30).game.known;
  const entries = Object.values(json([], { home })).flat();
  const having = (field) => new Set(entries.filter((entry) => entry[field]).map(({ id }) => id));
  expect(having('met')).toEqual(new Set(['attack', 'defend', 'swap', ...seen.filter(kindOf)]));
  expect(having('taken')).toEqual(new Set(['attack', 'defend', 'swap', ...taken]));
  expect(having('wonWith').size).toBe(0);
});

test('every entry is found by its name, however it is spelt, and by its id', () => {
  for (const entry of ENTRIES) {
    for (const name of [entry.id, entry.name, ` ${entry.name.toUpperCase().replace("'", '')}+`]) {
      expect(entriesNamed([ENTRIES[0], entry], name).at(-1)).toBe(entry);
    }
  }
  expect(entriesNamed(ENTRIES, 'relics')).toHaveLength(relics.all.length);
});

test('a name is found with or without "the", and a search needs every one of its words', () => {
  const wizard = ENTRIES.find(({ id }) => id === 'wizard');
  const entries = ['The Old Gnu', 'Old Yak'].map((name) => ({ ...wizard, name }));
  expect(['old gnu', 'the old yak'].flatMap((name) => entriesNamed(entries, name))).toEqual(entries);
  expect(search(entries, 'yak old')).toEqual([entries[1]]);
});

test('a monster has its region and its figures, and every event its offers in general words', () => {
  const { health, countdown } = monsters.get('goblin-king');
  const scale = scaleAt(0, termsOf(setOut().known), true);
  expect(factsOf('goblin king')).toMatchObject({
    Region: 'The Forest',
    Health: `${Math.round((health * scale.health) / 100)} on floor 1`,
    Intents: expect.stringMatching(/\d-\d/),
    Countdown: expect.stringContaining(`after ${countdown.rounds} rounds`),
  });
  expect(factsOf('whispering well').Drink).toMatch(/^Heal [1-9]/);
  expect(factsOf('dark mirror').Take).toMatch(/rare relics, for your relic/);
  expect(factsOf('hooded trader')['Trade a potion']).toMatch(/for your potion/);
  expect(entriesNamed(ENTRIES, 'events').filter(({ facts }) => facts.length === 0)).toEqual([]);
});

test('a name needs no quotes, and the plain title looks names up too', () => {
  const { stdout } = run(['compendium', 'goblin', 'king']);
  expect(stdout).toMatch(/^Goblin King\. Monster, boss\. Not met yet\.\n( {2}.*\n)+$/);
  const title = run([], { input: 'compendium\ngobln kng\ngoblin king\n\nq\n' });
  expect(title.stdout).toContain('The nearest are: Goblin King');
  expect(title.stdout).toContain(stdout.split('\n').map(spoken).join('\n'));
});

test.each([
  ['bakstab', 'the compendium has no "bakstab"; the nearest are: Backstab, '],
  ['\x1b[2J', 'the compendium has no "\\x1b[2J"'],
  ['', 'found an empty argument'],
])('the name %j is one line on stderr and exit 2', (name, message) => {
  const { status, stdout, stderr } = run(['compendium', name, '--json']);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^error: [ -~]*\n$/);
  expect(stderr).toContain(message);
});

test.each([
  ['kitten', 'sitting', 3],
  ['', 'imp', 3],
  ['hook', 'hook', 0],
])('%j is %j after %i edits', (one, other, edits) => expect(editDistance(one, other)).toBe(edits));

test("on a French keyboard, a search takes ' and é as text, and either Backspace", async () => {
  const game = await launch(['compendium', 'hook'], { ready: 'Upgrade', env: { LC_ALL: 'fr_FR.UTF-8' } });
  game.send("héro'sqt\x7f\b");
  await game.until("Search: hero's_");
  expect(game.text).toContain("Hero's Tomb");
});
