import { type Task, thinkerOver } from '../coach/tasks.ts';
import type { Cancel, Thinker } from '../coach/thinker.ts';

/**
 * How long a worker may go on with a cancelled task. Ending the worker would lose the positions it has
 * solved.
 */
const GRACE_MS = 300;

interface Job {
  readonly task: Task;
  deliver(answer: unknown): void;
}

/**
 * Runs the coach on a Web Worker, which `start` makes when it is first needed. A new task cancels the last. A
 * busy worker reads no messages and a page has no shared memory, so the only way to stop a task is to end the
 * worker.
 */
export function workerThinker(start: () => Worker): Thinker {
  let worker: Worker | undefined;
  let running: Job | undefined;
  let wanted: Job | undefined;
  let grace: ReturnType<typeof setTimeout> | undefined;

  function next(): void {
    clearTimeout(grace);
    grace = undefined;
    running = wanted;
    if (!running) return;
    worker ??= Object.assign(start(), { onmessage: hear, onerror: fail });
    worker.postMessage(running.task);
  }

  function hear({ data }: MessageEvent): void {
    const done = running === wanted ? running : undefined;
    if (done) wanted = undefined;
    next();
    done?.deliver(data);
  }

  function replace(): void {
    worker?.terminate();
    worker = undefined;
    next();
  }

  /** Drops a failed worker's task, and replaces the worker. The browser has already logged the error. */
  function fail(): void {
    if (running === wanted) wanted = undefined;
    replace();
  }

  function want(job: Job | undefined): void {
    wanted = job;
    if (running) grace ??= setTimeout(replace, GRACE_MS);
    else next();
  }

  return thinkerOver((task, deliver): Cancel => {
    const job: Job = { task, deliver };
    want(job);
    return () => {
      if (wanted === job) want(undefined);
    };
  });
}
