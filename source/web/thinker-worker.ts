import { advise } from '../coach/adviser.ts';
import { review } from '../coach/review.ts';
import type { Task } from '../coach/tasks.ts';

addEventListener('message', ({ data: task }: MessageEvent<Task>) =>
  postMessage('question' in task ? advise(task.question) : review(task.recording)),
);
