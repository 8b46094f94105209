import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { review } from '../../source/coach/review.ts';
import { transcript } from '../../source/plain/transcript.ts';
import { readHistory } from '../../source/storage/folder/history.ts';
import { openRecording } from '../../source/storage/folder/lookup.ts';
import { loadSettings } from '../../source/storage/folder/settings-file.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { mount } from '../support/app.tsx';
import { newGame, wander } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';
import { inFolder } from '../support/stores.ts';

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

/** Lines that each game told when it was stored, in order. The last of them is its last. */
const TOLD = {
  'campaign-finished': [
    'You chose: The Forest.',
    'Jackie Chan defeats The Evil Wizard!',
    'Build: Strength 12, weapon 2 to 6, block 9 to 14.',
    'Relics: Ring of Strength, Tower Shield.',
    'You win! Congratulations!',
  ],
  'campaign-unfinished': [
    'Backstab hits Ghoul for 18, leaving 2.',
    'Ghoul feeds on the fallen and gains 5 health.',
    'Fury rises: every blow is 1 stronger.',
  ],
  'masher-finished': ['Monster 4 is slain! Your health is now 40 + 10 = 50.', 'You win! Pitt is saved!'],
  'masher-unfinished': ["Your health: 24. Monster's health: 4.", "It's focused."],
  'adventure-finished': ['Rogue HP is now 15 - 15 = 0', 'GAME OVER'],
  'adventure-unfinished': ['You chose: Ring of Strength', '***Jackie Chan vs The Evil Wizard***'],
};

/** What the last screen of each shows. */
const SHOWN = {
  'campaign-finished': /Jackie Chan defeats The Evil Wizard![\s\S]*45 of 45 left[\s\S]*1806/,
  'campaign-unfinished': /Rogue +Ghoul/,
  'masher-finished': /Pitt is saved/,
  'masher-unfinished': /Monster 2[\s\S]*· 4 /,
  'adventure-finished': /GAME OVER/,
  'adventure-unfinished': /Jackie Chan +The Evil Wizard/,
};

const HOLE = /undefined|NaN|\[object /;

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
    const lines = transcript(recording);
    expect(lines.join('\n')).not.toMatch(HOLE);
    const places = TOLD[name].map((line) => lines.lastIndexOf(line));
    expect(places).toEqual(places.toSorted((one, other) => one - other));
    expect([places.includes(-1), places.at(-1)]).toEqual([false, lines.length - 1]);

    const { frame } = mount({ route: { page: 'replay', recording } }).press('end');
    expect(frame).toContain(`turn ${turns} of ${turns}`);
    expect(frame).toMatch(SHOWN[name]);
    expect(frame).not.toMatch(HOLE);
    expect(review(recording).turns).toHaveLength(turns + 1);
  });
});

describe.each(GAMES.filter(({ result }) => result === 'unfinished'))('$name', ({ name }) => {
  test('can be played to its end', () => {
    const home = shelved(name);
    wander(SavedGame.resume(inFolder(home), name));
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
    chosen: { version: 1, animation: false, ascii: true, coach: true },
    settings: {
      version: 1,
      animation: false,
      ascii: true,
      coach: true,
      brief: false,
      mouse: true,
      kits: false,
    },
  });
});
