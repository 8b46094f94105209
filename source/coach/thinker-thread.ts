import { parentPort, workerData } from 'node:worker_threads';
import { advise } from './adviser.ts';
import { review } from './review.ts';
import type { Job, Reply } from './threaded-thinker.ts';

const wanted: Int32Array = workerData;

class MovedOn extends Error {}

parentPort?.on('message', ({ ticket, task }: Job) => {
  const watch = (): void => {
    if (Atomics.load(wanted, 0) !== ticket) throw new MovedOn();
  };
  try {
    watch();
    const answer = 'question' in task ? advise(task.question, watch) : review(task.recording, watch);
    parentPort?.postMessage({ ticket, answer } satisfies Reply<unknown>);
  } catch (error) {
    if (!(error instanceof MovedOn)) throw error;
  }
});
