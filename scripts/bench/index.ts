// Prints the table in docs/performance.md. Name parts, such as `coach`, to run only those.
import { availableParallelism, cpus } from 'node:os';
import { inScratch } from '../lib/scratch.ts';
import { page } from './page.ts';
import { againstCrawl, atScale } from './play.ts';
import { autosave, longGame, manyGames } from './saves.ts';
import { coach, simulation } from './thinking.ts';

const PARTS = {
  crawl: againstCrawl,
  scale: atScale,
  autosave,
  history: manyGames,
  long: longGame,
  coach,
  simulation,
  page,
};

if (process.platform !== 'linux') {
  console.error('The benchmark reads memory and CPU time from /proc, so it needs Linux.');
  process.exit(1);
}

const wanted = process.argv.slice(2);
console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
console.log('| Measure | Result | Target |\n| --- | --- | --- |');
for (const [name, part] of Object.entries(PARTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  for (const row of await inScratch(part)) console.log(`| ${row.join(' | ')} |`);
}
