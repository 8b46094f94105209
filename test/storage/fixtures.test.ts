import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { review } from '../../source/coach/review.ts';
import { EVENTS } from '../../source/modes/campaign/content/events.ts';
import { MONSTERS } from '../../source/modes/campaign/content/monsters/index.ts';
import { POTIONS } from '../../source/modes/campaign/content/potions.ts';
import { RELICS } from '../../source/modes/campaign/content/relics.ts';
import { transcript } from '../../source/plain/transcript.ts';
import { readHistory } from '../../source/storage/history.ts';
import { openRecording } from '../../source/storage/lookup.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { loadSettings } from '../../source/storage/settings.ts';
import ids from '../fixtures/format-1/content-ids.json' with { type: 'json' };
import { mount } from '../support/app.tsx';
import { newGame, wander } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';

// These files are what players have on their disks. Never edit them or make them again: if one
// stops opening, the reader needs a migration.
const FOLDER = 'test/fixtures/format-1';

const GAMES = [
  { name: 'campaign-finished', sha: 'adc82c6fa3d3eb98', result: 'won', turns: 101, score: 1806 },
  { name: 'campaign-unfinished', sha: '3baeb3d64a671b75', result: 'unfinished', turns: 42, score: 370 },
  { name: 'masher-finished', sha: 'a72a479a88f8cf5f', result: 'won', turns: 7, score: 90 },
  { name: 'masher-unfinished', sha: 'eef24e590b047ce5', result: 'unfinished', turns: 3, score: 34 },
  { name: 'adventure-finished', sha: '6f3b4aa92ca2229a', result: 'lost', turns: 4, score: 50 },
  { name: 'adventure-unfinished', sha: '30286a35fbd1d282', result: 'unfinished', turns: 2, score: 30 },
];

function shelved(name) {
  const home = scratch();
  const shelf = join(home, name.split('-')[1]);
  mkdirSync(shelf);
  copyFileSync(`${FOLDER}/${name}.jsonl`, join(shelf, `${name}.jsonl`));
  return home;
}

describe.each(GAMES)('$name', ({ name, sha, result, turns, score }) => {
  test('is the file that was stored', () => {
    expect(
      createHash('sha256')
        .update(readFileSync(`${FOLDER}/${name}.jsonl`))
        .digest('hex')
        .slice(0, 16),
    ).toBe(sha);
  });

  test('opens whole: in the history, as a transcript, on screen and in review', () => {
    const home = shelved(name);
    expect(readHistory(home)).toMatchObject({ games: [{ result, turns, score }], problems: [] });
    const recording = openRecording(home, name);
    expect(
      transcript(recording).filter((line) => /: \d$|^Chosen: /.test(line)).length,
    ).toBeGreaterThanOrEqual(turns);
    expect(mount({ route: { page: 'replay', recording } }).press('end').frame).toContain(
      `turn ${turns} of ${turns}`,
    );
    expect(review(recording).turns).toHaveLength(turns + 1);
  });
});

describe.each(GAMES.filter(({ result }) => result === 'unfinished'))('$name', ({ name }) => {
  test('can be played to its end', () => {
    const home = shelved(name);
    wander(SavedGame.resume(home, name));
    expect(readHistory(home)).toMatchObject({
      games: [{ result: expect.stringMatching(/won|lost/) }],
      problems: [],
    });
  });
});

describe.each(GAMES.filter(({ name }) => !name.startsWith('campaign')))('$name', ({ name }) => {
  test('is still what its seed and choices give, as a classic must be', () => {
    const { setup, turns: stored } = openRecording(scratch(), `${FOLDER}/${name}.jsonl`);
    const game = newGame(setup);
    expect([game.turn, ...stored.slice(1).map(({ choice }) => game.choose(choice))]).toEqual(stored);
  });
});

test('the settings open whole', () => {
  expect(loadSettings(FOLDER)).toEqual({
    settings: { version: 1, animation: false, ascii: true, coach: true },
  });
});

test.each(Object.entries({ monsters: MONSTERS, relics: RELICS, potions: POTIONS, events: EVENTS }))(
  'no id of the %s that a stored game may hold has been removed',
  (kind, table) => expect(Object.keys(table)).toEqual(expect.arrayContaining(ids[kind])),
);
