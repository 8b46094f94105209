import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { lockTabs } from '../../source/web/store/tab-lock.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Loads a page whose request for the lock is granted only by `grant`. `queued` is whether another page holds the lock. */
function load({ queued = false, type = 'navigate', session = new Map() } = {}) {
  class Timing {
    type = type;
  }
  const events = new EventTarget();
  const page = {
    session,
    waiting: vi.fn(),
    started: vi.fn(),
    hide: () => events.dispatchEvent(new Event('pagehide')),
  };
  const locks = {
    query: async () => ({ pending: queued ? [{ name: 'monster-masher' }] : [] }),
    request: (_name, { steal = false }, hold) =>
      new Promise((resolve) => Object.assign(page, { steal, grant: () => resolve(hold()) })),
  };
  const sessionStorage = {
    getItem: (key) => session.get(key) ?? null,
    setItem: (key, value) => session.set(key, value),
    removeItem: (key) => session.delete(key),
  };
  vi.stubGlobal('navigator', { locks });
  vi.stubGlobal('window', { sessionStorage });
  vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
  vi.stubGlobal('PerformanceNavigationTiming', Timing);
  vi.stubGlobal('performance', { getEntriesByType: () => [new Timing()] });
  lockTabs({ waiting: page.waiting, lost() {} }).then(page.started);
  return page;
}

/** The session storage of a tab that had the game, once its page has gone. */
function afterPlaying() {
  const page = load();
  page.grant();
  page.hide();
  return page.session;
}

test('a browser that is slow to grant a free lock is not taken for another tab', async () => {
  const page = load();
  await vi.advanceTimersByTimeAsync(5000);
  page.grant();
  await vi.advanceTimersByTimeAsync(0);
  expect([page.waiting.mock.calls.length, page.started.mock.calls.length]).toEqual([0, 1]);
  expect(vi.getTimerCount()).toBe(0);
});

test('a lock that another tab holds is reported', async () => {
  const page = load({ queued: true });
  await vi.advanceTimersByTimeAsync(500);
  expect(page.waiting).toHaveBeenCalledOnce();
});

test('a tab that loads the page again waits longer for its own last page, but takes nothing by force', async () => {
  const page = load({ queued: true, session: afterPlaying() });
  await vi.advanceTimersByTimeAsync(1500);
  expect([page.steal, page.waiting.mock.calls.length]).toEqual([false, 0]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(page.waiting).toHaveBeenCalledOnce();
});

test('a second reload keeps the game, even before the first has got the lock', () => {
  const session = afterPlaying();
  load({ type: 'reload', session }).hide();
  const page = load({ type: 'reload', session });
  expect(page.steal).toBe(true);
  page.grant();
  expect(session.size).toBe(0);
});
