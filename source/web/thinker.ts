import { type Task, thinkerOver } from '../coach/tasks.ts';
import type { Cancel, Thinker } from '../coach/thinker.ts';

/** A worker remembers what it has solved, so it is given this long to finish a task that nobody wants. */
const GRACE_MS = 300;

interface Job {
  readonly task: Task;
  deliver(answer: unknown): void;
}

/**
 * Thinks on a worker, which `start` makes when it is first needed. One task at a time is wanted. A busy
 * worker reads no messages and a page has no shared memory, so the only way to stop it is to end it.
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

  /** The browser logs the error. The next position gets a new worker. */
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
