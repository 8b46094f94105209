const NAME = 'monster-masher';
/** How long to wait before saying that another tab has the game. A reloaded page takes a moment to let go. */
const PATIENCE_MS = 400;
const TAKING_BACK = 'taking back';

interface Listener {
  /** Called when another tab has the game. `takeOver` takes the game from that tab. */
  waiting(takeOver: () => void): void;
  /** Called when another tab has taken the game. `takeBack` reloads this tab, whose state is now out of date. */
  lost(takeBack: () => void): void;
}

function takeBack(): void {
  history.replaceState(TAKING_BACK, '');
  location.reload();
}

/** Waits until no other tab has the game open, and then holds the lock for as long as this tab lives. */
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
