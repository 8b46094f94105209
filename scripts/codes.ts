// Writes the codes that later releases must still read. It never overwrites a file, since that may be released.
import { existsSync, writeFileSync } from 'node:fs';
import { ABANDON } from '../source/engine/mode.ts';
import { REVISION } from '../source/modes/revisions/index.ts';
import { codeOf } from '../source/share/code.ts';
import { played } from './lib/played.ts';

const FILE = `test/fixtures/codes-1/revision-${REVISION}.jsonl`;

if (existsSync(FILE)) {
  console.error(
    `error: ${FILE} is already there. If revision ${REVISION} is not released, delete it and run this again`,
  );
  process.exit(1);
}

const dice = 'seedrandom';

const games = [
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
];

const entries = games.map((game) => {
  const { setup, revision, turns, last } = game;
  const choices = turns.flatMap(({ choice }) => choice ?? []).join(' ');
  return { code: codeOf(game), revision, setup, choices, standing: last.standing };
});
writeFileSync(FILE, entries.map((entry) => `${JSON.stringify(entry)}\n`).join(''));
console.log(`Wrote ${FILE}`);
