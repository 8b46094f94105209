const NAME = 'monster-masher';
/** After a reload, the old page takes a moment to let go. */
const PATIENCE_MS = 400;
const TAKING_BACK = 'taking back';

interface Listener {
  /** Another tab has the game. `takeOver` takes it from there. */
  waiting(takeOver: () => void): void;
  /** Another tab has taken it. `takeBack` reloads this one, since all that it knows is out of date. */
  lost(takeBack: () => void): void;
}

function takeBack(): void {
  history.replaceState(TAKING_BACK, '');
  location.reload();
}

/** Waits until no other tab has the game open, and keeps it for as long as this one lives. */
export function lockTabs({ waiting, lost }: Listener): Promise<void> {
  // Plain HTTP has no locks. The database still refuses a turn that would overwrite another tab's.
  if (!navigator.locks) return Promise.resolve();
  return new Promise((resolve) => {
    const queued = new AbortController();
    const patience = setTimeout(() => waiting(takeOver), PATIENCE_MS);
    function goOn(): void {
      clearTimeout(patience);
      resolve();
    }
    function request(options: LockOptions): void {
      let held = false;
      const hold = (): Promise<never> => {
        held = true;
        goOn();
        return new Promise(() => {});
      };
      navigator.locks.request(NAME, options, hold).catch(() => {
        if (held) lost(takeBack);
        // A browser that refuses storage refuses locks too, and then there is nothing to guard.
        else if (!options.signal?.aborted) goOn();
      });
    }
    function takeOver(): void {
      queued.abort();
      request({ steal: true });
    }
    const takingBack = history.state === TAKING_BACK;
    history.replaceState(null, '');
    request(takingBack ? { steal: true } : { signal: queued.signal });
  });
}
