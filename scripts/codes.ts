// Writes the codes that later releases must still read. A released revision's file is never made again.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { ABANDON } from '../source/engine/mode.ts';
import { REVISION } from '../source/modes/revisions/index.ts';
import { codeOf } from '../source/share/code.ts';
import type { Journal } from '../source/storage/journal/reader.ts';
import { played } from './lib/played.ts';

const FOLDER = 'test/fixtures/codes-1';

function write(name: string, games: readonly Journal[]): void {
  const entries = games.map((game) => {
    const { setup, revision, turns, last } = game;
    const choices = turns.flatMap(({ choice }) => choice ?? []).join(' ');
    return { code: codeOf(game), revision, setup, choices, standing: last.standing };
  });
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/${name}.jsonl`, entries.map((entry) => `${JSON.stringify(entry)}\n`).join(''));
}

const dice = 'seedrandom';

// The classics are frozen, and so are their codes.
if (!existsSync(`${FOLDER}/classics.jsonl`)) {
  write('classics', [
    played({ mode: 'masher', seed: '42', dice, monsters: 5 }),
    played({ mode: 'masher', seed: '-7', dice: 'mars', monsters: 40 }, 3),
    played({ mode: 'adventure', seed: '123456789012345678901234567890', dice: 'python' }),
    played({ mode: 'adventure', seed: '0', dice, hero: 'jackie' }),
  ]);
}

write(`revision-${REVISION}`, [
  played({ mode: 'campaign', seed: '7', dice, difficulty: 0 }),
  played({ mode: 'campaign', seed: '20270131', dice, difficulty: 10, hero: 'rogue', daily: true }),
  played({ mode: 'campaign', seed: '9', dice, difficulty: 2, hero: 'jackie' }, 12, ABANDON),
  played({
    mode: 'campaign',
    seed: '11',
    dice,
    difficulty: 1,
    hero: 'masher',
    kit: 'gambler',
    twists: ['blood-moon', 'gentle-road'],
  }),
  played({ mode: 'puzzle', seed: '20270131', dice, turns: 4, daily: true, streak: 3 }),
  played({ mode: 'puzzle', seed: '0', dice, lesson: 2 }),
]);
