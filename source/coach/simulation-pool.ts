import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Setup } from '../game-setup.ts';
import type { BotName } from './bot.ts';
import type { Batch } from './simulation.ts';
import { addResults, type SimulationResults } from './simulation-results.ts';

export interface Plan {
  readonly setup: Setup;
  readonly bot: BotName;
  readonly games: number;
  /** The most threads to use. */
  readonly workers?: number;
}

/**
 * How many batches each worker should get. Small batches let threads finish together and keep progress
 * moving, but each batch costs a message.
 */
const BATCHES_A_WORKER = 100;
const LARGEST_BATCH = { campaign: 10, classic: 500 } as const;

export async function simulate(
  plan: Plan,
  script: URL,
  progress: (games: number) => void,
): Promise<SimulationResults> {
  const { setup, bot, games } = plan;
  // There is at most one thread for each core, since more would add memory and no speed.
  const workers = Math.min(plan.workers ?? games, games, availableParallelism());
  const largest = LARGEST_BATCH[setup.mode === 'campaign' ? 'campaign' : 'classic'];
  const size = Math.min(largest, Math.ceil(games / workers / BATCHES_A_WORKER));
  const results: SimulationResults = { games: 0, wins: 0, defeats: new Map() };
  let next = 0;

  async function work(): Promise<void> {
    const worker = new Worker(script);
    try {
      while (next < games) {
        const batch: Batch = { setup, bot, from: next, to: Math.min(games, next + size) };
        next = batch.to;
        worker.postMessage(batch);
        const [played] = (await once(worker, 'message')) as [SimulationResults];
        addResults(results, played);
        progress(results.games);
      }
    } finally {
      await worker.terminate();
    }
  }

  await Promise.all(Array.from({ length: workers }, work));
  return results;
}
