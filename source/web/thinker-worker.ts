import { advise } from '../coach/adviser.ts';
import { review } from '../coach/review.ts';
import type { Task } from '../coach/tasks.ts';

/** Makes this worker the coach, which answers each task that the page sends. */
export function answerTasks(): void {
  addEventListener('message', ({ data: task }: MessageEvent<Task>) =>
    postMessage('question' in task ? advise(task.question) : review(task.recording)),
  );
}
