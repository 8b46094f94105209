// Chooses the build of React that the tests run on, and gives them an `act` that works on it.
// The production build is the one that ships, and draws much sooner. The development build warns of mistakes, so
// the files that run in a process of their own keep it.
import { createRequire } from 'node:module';
import { vi } from 'vitest';

const load = createRequire(import.meta.url);

/** The work that React has put off, and that has not been done yet. */
const waiting = new Set<() => void>();

/** Wraps a function such as `queueMicrotask`, so that `act` can do its work before it is due. */
function tracked(schedule: (work: () => void) => unknown): (work: () => void) => void {
  return (work) => {
    const once = (): unknown => waiting.delete(once) && work();
    waiting.add(once);
    schedule(once);
  };
}

function finishWork(): void {
  // A set's loop also visits what is added to the set on the way.
  for (const work of waiting) work();
}

/** Puts a module's production build in Node's cache, where Ink and the game will find it. */
function loadProduction(name: string) {
  vi.stubEnv('NODE_ENV', 'production');
  try {
    return load(name);
  } finally {
    vi.unstubAllEnvs();
  }
}

/** React puts work off by two functions, which its scheduler and Ink each look up once, as they load. */
async function loadTrackedReact(): Promise<void> {
  vi.stubGlobal('setImmediate', tracked(setImmediate));
  for (const name of ['scheduler', 'react', 'react-reconciler']) loadProduction(name);
  vi.unstubAllGlobals();
  vi.stubGlobal('queueMicrotask', tracked(queueMicrotask));
  await import('ink');
  vi.unstubAllGlobals();
}

if (process.env.REACT_BUILD === 'production') await loadTrackedReact();
else globalThis.IS_REACT_ACT_ENVIRONMENT = true;

// The development JSX runtime takes a stack trace for each element, which is slow. React therefore cannot warn of
// a missing `key`, in either build.
loadProduction('react/jsx-runtime');

/** Runs an action, and then all the rendering and effects that it causes. Await it if the action is asynchronous. */
export const act =
  load('react').act ??
  ((action) => {
    const result = action();
    if (result instanceof Promise) return result.finally(finishWork);
    finishWork();
    return result;
  });
