// The game's script runs both in the page and in the coach's worker, so that the page holds the rules only once.
import /* defer */ * as page from './main.ts';
import /* defer */ * as worker from './thinker-worker.ts';

// React makes some errors as it loads. With developer tools attached, V8 parses every function on an error's stack
// again, so the start waits until the script's one huge outer function has returned.
queueMicrotask(() => {
  if (typeof document === 'undefined') worker.answerTasks();
  else page.start(globalThis.shell, globalThis.terminalScreen);
});
