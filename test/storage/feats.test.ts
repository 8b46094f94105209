import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { knownAfter } from '../../source/engine/game.ts';
import { FEATS } from '../../source/records/feats/index.ts';
import { FolderStore } from '../../source/storage/folder/folder-store.ts';
import { chronicleOf } from '../../source/storage/journal/chronicle.ts';
import { splitLines } from '../../source/storage/journal/lines.ts';
import { parseJournal } from '../../source/storage/journal/reader.ts';
import { MemoryStore } from '../../source/storage/memory-store.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { setupOf } from '../support/games.ts';
import { playedOnce } from '../support/once.ts';
import { scratch } from '../support/scratch.ts';
import { clock } from '../support/stores.ts';

const RUN = playedOnce(setupOf('campaign', 8, { hero: 'jackie' }));
const CHOICES = RUN.turns.flatMap(({ choice }) => choice ?? []);

/** Plays the run's choices from where a game stands, and gives the feats that were announced. */
function playOn(saved: SavedGame, until = CHOICES.length): string[] {
  const announced = CHOICES.slice(saved.game.count, until).flatMap((choice) => {
    saved.choose(choice);
    return saved.feats?.latest.map(({ id }) => id) ?? [];
  });
  saved.close();
  return announced;
}

describe.each([
  ['a folder', () => new FolderStore(scratch())],
  ['memory', () => new MemoryStore(clock)],
])('%s', (_, makeStore) => {
  test('has the feats that were announced, each once, though the run was left half way', async () => {
    const keeper = { store: makeStore(), clock };
    const begun = SavedGame.begin(keeper, RUN.setup);
    const early = playOn(begun, CHOICES.length >> 1);
    expect(early).toContain('giant-killer');
    expect(keeper.store.feats()).toEqual(new Set(early));
    const resumed = await SavedGame.resume(keeper, begun.id);
    const all = [...early, ...playOn(resumed)].sort();
    expect([...keeper.store.feats()].sort()).toEqual(all);
    expect(resumed.feats.earned.map(({ id }) => id).sort()).toEqual(all);
    expect(all).not.toContain(resumed.feats.nearest.feat.id);
    expect(keeper.store.feats(begun.id).size).toBe(0);
    expect(playOn(SavedGame.begin(keeper, RUN.setup))).toEqual([]);
  });

  test('has none from practice', () => {
    const keeper = { store: makeStore(), clock };
    expect(playOn(SavedGame.practise(keeper, RUN, 5))).toEqual([]);
    expect(keeper.store.list('history').games).toMatchObject([{ practice: true, turns: CHOICES.length }]);
    expect(keeper.store.feats().size).toBe(0);
  });
});

function folderWith(fixture: string) {
  const home = scratch();
  mkdirSync(join(home, 'finished'));
  const file = join(home, 'finished', 'old.jsonl');
  copyFileSync(`test/fixtures/${fixture}.jsonl`, file);
  return { home, file, feats: () => [...new FolderStore(home).feats()] };
}

test.each([
  [
    'campaign-revision-1/won',
    ['giant-killer', 'an-audience', 'daybreak'],
    ['teetotal', 'sleepless', 'pacifist'],
  ],
  ['campaign-revision-1/wizard-phase-3', ['an-audience'], ['daybreak']],
  [
    'revision-2-replays/won',
    ['daybreak', 'hard-road', 'bonfire', 'four-in-a-row'],
    ['snake-eyes', 'top-of-the-ladder'],
  ],
  ['campaign-revision-2/practice', [], FEATS.map(({ id }) => id)],
])('%s earns what its events show', (fixture, earned, missed) => {
  const feats = folderWith(fixture).feats();
  expect(feats).toEqual(expect.arrayContaining(earned));
  expect(feats.filter((id) => missed.includes(id))).toEqual([]);
});

test.each(['campaign-revision-1/won', 'revision-2-replays/won', 'today'])(
  'the chronicle of %s has the kills and the rounds that its own rules counted',
  (name) => {
    const game =
      name === 'today' ? RUN : parseJournal(readFileSync(`test/fixtures/${name}.jsonl`, 'utf8'), name);
    const rounds = chronicleOf(game.setup, splitLines([game.text])).fights.flatMap((fight) => fight.rounds);
    const { totals } = knownAfter(game.turns.at(-1));
    expect(rounds.flatMap(({ hits }) => hits.filter(({ kills }) => kills))).toHaveLength(totals.kills);
    // A quick move that ends a fight is a round to a feat, and none to the score.
    expect(rounds.length - totals.turns).toBeGreaterThanOrEqual(0);
    expect(rounds.length - totals.turns).toBeLessThan(5);
  },
);

test('the index follows the files, and is made again if it is damaged or from other feats', () => {
  const { home, file, feats } = folderWith('revision-2-replays/won');
  const earned = feats();
  const index = join(home, 'index', 'games.tsv');
  const text = readFileSync(index, 'utf8');
  const emptied = text.replace(/\t[\da-f]+$/m, '\t0');
  writeFileSync(index, emptied);
  expect(feats()).toEqual([]);
  for (const spoilt of [
    emptied.replaceAll('Beat a boss.', 'Beat two.'),
    text.replace(/\t[\da-f]+$/m, '\t?'),
    '\0',
  ]) {
    writeFileSync(index, spoilt);
    expect(feats()).toEqual(earned);
  }
  writeFileSync(file, readFileSync(file, 'utf8').split('\n').slice(0, 100).join('\n'));
  expect(feats()).toContain('giant-killer');
  expect(feats()).not.toContain('daybreak');
  rmSync(file);
  expect(feats()).toEqual([]);
});
