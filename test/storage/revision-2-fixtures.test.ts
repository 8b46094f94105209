import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { knownAfter, linesOf } from '../../source/engine/game.ts';
import { rules } from '../../source/modes/campaign/content/catalog.ts';
import { roomKinds, scenes } from '../../source/modes/campaign/run/rooms/index.ts';
import { MODES } from '../../source/modes/index.ts';
import { openRecording } from '../../source/storage/folder/lookup.ts';
import { loadSettings } from '../../source/storage/folder/settings-file.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { wander } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';
import { inFolder } from '../support/stores.ts';

// Files as players have them on their disks. Never edit them or make them again: if one stops
// opening, the reader needs an upgrade.
const FOLDER = 'test/fixtures/campaign-revision-2';
const open = (name) => openRecording(scratch(), `${FOLDER}/${name}.jsonl`);

test('the files are those that were stored', () => {
  const hash = createHash('sha256');
  for (const file of readdirSync(FOLDER).sort()) hash.update(file).update(readFileSync(join(FOLDER, file)));
  expect(hash.digest('hex').slice(0, 16)).toBe('8612cd42eb8adcea');
});

test.each([
  ['won', 'ending', 'You win! Congratulations!'],
  ['lost-daily-twist', 'ending', 'GAME OVER'],
  ['battle', 'battle', 'You chose: Rogue'],
  ['shop', 'shop', 'You chose: Jackie Chan'],
  ['practice', undefined, 'You chose: Paladin'],
  ['begun-under-revision-1', undefined, 'Poison bites'],
  ['puzzle', 'battle', 'You attack.'],
])('%s opens whole, and shows where it stopped', (name, screen, line) => {
  const { setup, turns } = open(name);
  const mode = MODES[setup.mode];
  const log = turns.flatMap(({ beats }) => linesOf(mode, beats)).map(({ text }) => text);
  const view = mode.view(knownAfter(turns.at(-1)));
  expect(turns).toHaveLength(readFileSync(`${FOLDER}/${name}.jsonl`, 'utf8').trim().split('\n').length - 1);
  expect(log.join('\n')).toContain(line);
  if (screen) expect(view.screen).toBe(screen);
  expect(JSON.stringify([log, view])).not.toMatch(/undefined|NaN|\[object /);
});

test.each(['battle', 'shop', 'practice', 'begun-under-revision-1'])('%s plays on to an ending', (name) => {
  const home = scratch();
  const { id } = open(name);
  mkdirSync(join(home, 'unfinished'));
  copyFileSync(`${FOLDER}/${name}.jsonl`, join(home, 'unfinished', `${id}.jsonl`));
  const saved = SavedGame.resume(inFolder(home), id);
  wander(saved, 1, 5000);
  saved.close();
  expect(MODES.campaign.result(knownAfter(openRecording(home, id).turns.at(-1)))).toMatch(/^(won|lost)$/);
});

test('the settings open', () => {
  expect(loadSettings(FOLDER)).toMatchObject({ settings: { brief: true, animation: false, coach: false } });
});

test('no id has been removed', () => {
  const stored = JSON.parse(readFileSync(`${FOLDER}/content-ids.json`, 'utf8'));
  expect({ rules: rules.ids, scenes: scenes.ids, rooms: roomKinds.ids }).toEqual({
    rules: expect.arrayContaining(stored.rules),
    scenes: expect.arrayContaining(stored.scenes),
    rooms: expect.arrayContaining(stored.rooms),
  });
});
