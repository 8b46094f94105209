import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { build } from 'esbuild';
import { progressLine } from '../../source/commands/output.ts';
import { ASCII_CHART, bar } from '../../source/report/charts.ts';
import { inScratch } from '../lib/scratch.ts';
import type { Outcome, Trial } from './trial.ts';
import type { Fights } from './worker.ts';

export interface Pool {
  play(trials: readonly Trial[]): Promise<Outcome[]>;
  /** The mean health that `greedy` loses in each list of fights. */
  fight(lists: readonly Fights[]): Promise<number[]>;
}

/** Lends a worker on every core. They run a bundle, as the game does. */
export function withPool<Value>(work: (pool: Pool) => Promise<Value>): Promise<Value> {
  return inScratch(async (folder) => {
    const outfile = join(folder, 'worker.cjs');
    const entryPoints = [fileURLToPath(new URL('worker.ts', import.meta.url))];
    await build({ entryPoints, outfile, bundle: true, platform: 'node' });
    const workers = Array.from(
      { length: availableParallelism() },
      () => new Worker(outfile, { execArgv: [] }),
    );

    async function run<Result>(jobs: readonly (Trial | Fights)[]): Promise<Result[]> {
      const progress = progressLine();
      const results: Result[] = [];
      let next = 0;
      const drain = async (worker: Worker): Promise<void> => {
        while (next < jobs.length) {
          const index = next++;
          worker.postMessage(jobs[index]);
          [results[index]] = (await once(worker, 'message')) as [Result];
          progress.show(`${bar(next / jobs.length, 40, ASCII_CHART)} ${next} of ${jobs.length}`);
        }
      };
      await Promise.all(workers.map(drain));
      progress.clear();
      return results;
    }

    try {
      return await work({ play: (trials) => run<Outcome>(trials), fight: (lists) => run<number>(lists) });
    } finally {
      await Promise.all(workers.map((worker) => worker.terminate()));
    }
  });
}
