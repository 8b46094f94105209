import /* defer */ * as threads from 'node:worker_threads';
import { type Task, thinkerOver } from './tasks.ts';
import type { Cancel, Thinker } from './thinker.ts';

export interface Job {
  readonly ticket: number;
  readonly task: Task;
}

export interface Reply<Answer> {
  readonly ticket: number;
  readonly answer: Answer;
}

/**
 * A thinker that works on another thread, which starts when it is first needed. A new task cancels the one
 * before.
 */
export function threadedThinker(script: URL): Thinker {
  // The ticket of the wanted task. It is in shared memory, because a busy thread cannot read messages.
  const wanted = new Int32Array(new SharedArrayBuffer(4));
  let worker: threads.Worker | undefined;
  let tickets = 0;

  function think<Answer>(task: Task, deliver: (answer: Answer) => void): Cancel {
    worker ??= new threads.Worker(script, { workerData: wanted });
    const job: Job = { ticket: ++tickets, task };
    const listen = (reply: Reply<Answer>): void => {
      if (reply.ticket === job.ticket) deliver(reply.answer);
    };
    Atomics.store(wanted, 0, job.ticket);
    worker.on('message', listen).postMessage(job);
    return () => {
      worker?.off('message', listen);
      Atomics.compareExchange(wanted, 0, job.ticket, 0);
    };
  }

  return thinkerOver(think);
}
