// Prints the tables in docs/performance.md. Name parts, such as `coach`, to run only those.
// `--release` names the copy to compare with: a folder in which it is built, or a commit to build.
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { Refusal } from '../../source/engine/refusal.ts';
import { inScratch } from '../lib/scratch.ts';
import type { Row } from './figures.ts';
import { page } from './page.ts';
import { againstCrawl, atScale } from './play.ts';
import { builtCopy, RELEASE } from './release.ts';
import { autosave, longGame, manyGames } from './saves.ts';
import { testSuite } from './suite.ts';
import { coach, simulation } from './thinking.ts';

/** Each part gets an empty folder, and a function that gives the folder of the release. */
const PARTS: Record<string, (home: string, release: () => string) => Promise<Row[]>> = {
  crawl: againstCrawl,
  scale: atScale,
  autosave,
  history: manyGames,
  long: longGame,
  coach,
  simulation,
  page,
  tests: testSuite,
};

if (process.platform !== 'linux') {
  console.error('The benchmark reads memory and CPU time from /proc, so it needs Linux.');
  process.exit(1);
}

const { values, positionals: wanted } = parseArgs({
  options: { release: { type: 'string', default: RELEASE } },
  allowPositionals: true,
});

async function measure(scratch: string): Promise<void> {
  const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown)
    throw new Refusal(`no part is called "${unknown}", expected any of: ${Object.keys(PARTS).join(', ')}`);
  let copy: string | undefined;
  function release(): string {
    copy ??= builtCopy(values.release, scratch);
    return copy;
  }

  console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
  console.log('| Measure | Result | Target |\n| --- | --- | --- |');
  for (const [name, part] of Object.entries(PARTS)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    for (const row of await inScratch((home) => part(home, release))) console.log(`| ${row.join(' | ')} |`);
  }
}

try {
  await inScratch(measure);
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 2;
}
