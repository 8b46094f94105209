import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { knownAfter, linesOf } from '../../source/engine/game.ts';
import { MODES } from '../../source/modes/index.ts';
import { openRecording } from '../../source/storage/folder/lookup.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { amount, oneIn } from '../support/amount.ts';
import { wander } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';
import { inFolder } from '../support/stores.ts';

// Campaigns as the first rules stored them, each named for where it stops, beside the log that it
// told then. Never edit them or make them again: if one fails, its upgrade is at fault.
const FOLDER = 'test/fixtures/campaign-revision-1';
const FILES = readdirSync(FOLDER).sort();
const NAMES = FILES.filter((file) => file.endsWith('.jsonl')).map((file) => basename(file, '.jsonl'));
const FINISHED = ['won', 'lost'];

/** Far more than any run takes, so that one which never ends fails and does not hang. */
const MOST_TURNS = 5000;

const { campaign } = MODES;

const open = (name) => openRecording(scratch(), `${FOLDER}/${name}.jsonl`);
const logOf = (name) => readFileSync(`${FOLDER}/${name}.log`, 'utf8').split('\n').slice(0, -1);
const told = (turns) => turns.flatMap(({ beats }) => linesOf(campaign, beats)).map(({ text }) => text);

/** The signs of a missing field, anywhere in a view. */
function holesIn(value) {
  if (typeof value === 'number') return Number.isFinite(value) ? [] : [value];
  if (typeof value === 'string') return /undefined|NaN|\[object /.test(value) ? [value] : [];
  return Object.values(value ?? {}).flatMap(holesIn);
}

function holesInTurns(turns) {
  // Views are slow. The sample is counted from the last turn, which is the one that a resumed game shows.
  const views = oneIn(12, turns.toReversed()).flatMap(({ beats }) =>
    beats.map(({ known }) => campaign.view(known)),
  );
  return holesIn([views, told(turns)]);
}

test('the files are those that were stored', () => {
  const hash = createHash('sha256');
  for (const file of FILES) hash.update(file).update(readFileSync(join(FOLDER, file)));
  expect(hash.digest('hex').slice(0, 16)).toBe('99819731be99774f');
});

describe.each(NAMES)('%s', (name) => {
  test('tells its old log line for line, and every beat can be shown', () => {
    const { turns } = open(name);
    expect(told(turns)).toEqual(logOf(name));
    expect(holesInTurns(turns)).toEqual([]);
    expect(campaign.result(knownAfter(turns.at(-1)))).toBe(FINISHED.includes(name) ? name : undefined);
  });

  if (FINISHED.includes(name)) return;

  const toTheEnd = oneIn(8, NAMES).includes(name);
  test.each(amount([1], [1, 2]))('plays on, and is stored whole (choices %i)', (seed) => {
    const home = scratch();
    const { id } = open(name);
    mkdirSync(join(home, 'unfinished'));
    copyFileSync(`${FOLDER}/${name}.jsonl`, join(home, 'unfinished', `${id}.jsonl`));

    const saved = SavedGame.resume(inFolder(home), id);
    const played = wander(saved, seed, toTheEnd ? MOST_TURNS : 8).slice(1);
    saved.close();
    if (toTheEnd) expect(saved.game.result).toMatch(/^(won|lost)$/);
    expect(holesInTurns(played)).toEqual([]);

    const { turns } = openRecording(home, id);
    expect(told(turns)).toEqual([...logOf(name), ...told(played)]);
    expect(campaign.result(knownAfter(turns.at(-1)))).toBe(saved.game.result);
  });
});
