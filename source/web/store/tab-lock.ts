import { Mark } from '../marks.ts';

const NAME = 'monster-masher';
/** How long to wait before saying that another tab has the game. A closed tab takes a moment to let go. */
const PATIENCE_MS = 400;
/** The longer wait of a tab that had the game before this load, because its own last page may still hold the lock. */
const OWN_PAGE_MS = 2000;
/** How long a waiting tab leaves the game alone once it is free, in case the tab that had it is only reloading. */
const RELOAD_MS = 1500;

/** Set by a tab that should have the game after its next reload, even if another tab has taken it meanwhile. */
const claim = new Mark('has-the-game', 'sessionStorage');

interface Listener {
  /** Called when another tab has the game. `playHere` takes the game from that tab. */
  waiting(playHere: () => void): void;
  /** Called when this tab may no longer write. Its state is out of date, so it plays again only after a reload. */
  lost(): void;
}

function wasReloaded(): boolean {
  const [entry] = performance.getEntriesByType('navigation');
  return entry instanceof PerformanceNavigationTiming && entry.type === 'reload';
}

/** Whether the browser is keeping a request for the lock waiting. A browser that will not say is taken to be. */
function isQueued(): Promise<boolean> {
  return navigator.locks.query().then(
    ({ pending = [] }) => pending.some(({ name }) => name === NAME),
    () => true,
  );
}

/** Lets one tab at a time have the game. */
class TabLock {
  private readonly listener: Listener;
  private readonly start: () => void;
  /** Ends the latest request, whether it is still queued or has been granted. */
  private request = new AbortController();
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** A tab is `stale` once it has had the game and lost it. */
  private state: 'new' | 'playing' | 'stale' = 'new';

  constructor(listener: Listener, start: () => void) {
    this.listener = listener;
    this.start = start;
    addEventListener('pagehide', () => {
      if (this.state === 'playing') claim.set(true);
      this.state = 'stale';
      this.letGo();
    });
    // Back can restore the page from the browser's cache, after another tab has played on.
    addEventListener('pageshow', ({ persisted }) => {
      if (!persisted) return;
      claim.set(false);
      listener.lost();
      location.reload();
    });

    // A claim lasts until the game is gained, so that a second reload in quick succession keeps it.
    if (claim.isSet && wasReloaded()) this.take();
    else {
      this.queue(claim.isSet ? OWN_PAGE_MS : PATIENCE_MS);
      claim.set(false);
    }
  }

  private gain(): void {
    if (this.state === 'stale') location.reload();
    else {
      this.state = 'playing';
      claim.set(false);
      this.start();
    }
  }

  private take(): void {
    if (this.state === 'stale') {
      claim.set(true);
      location.reload();
    } else this.ask(true, () => this.gain());
  }

  private queue(patience: number): void {
    let [waited, granted] = [false, false];
    this.ask(false, () => {
      granted = true;
      clearTimeout(this.timer);
      if (waited) this.timer = setTimeout(() => this.gain(), RELOAD_MS);
      else this.gain();
    });
    const { signal } = this.request;
    const wait = (): void => {
      waited = true;
      this.listener.waiting(() => this.take());
    };
    // A busy browser can take longer than any timer to grant a free lock, so only its own word counts.
    const check = async (): Promise<void> => {
      const queued = await isQueued();
      if (granted || signal.aborted || this.state === 'playing') return;
      if (queued) wait();
      else this.timer = setTimeout(check, PATIENCE_MS);
    };
    if (patience > 0) this.timer = setTimeout(check, patience);
    else wait();
  }

  private ask(steal: boolean, granted: () => void): void {
    this.letGo();
    this.request = new AbortController();
    const { signal } = this.request;
    let held = false;
    function hold(): Promise<unknown> | undefined {
      if (signal.aborted) return undefined;
      held = true;
      granted();
      return new Promise((release) => signal.addEventListener('abort', release));
    }
    navigator.locks.request(NAME, steal ? { steal } : { signal }, hold).catch(() => {
      if (signal.aborted) return;
      if (held) this.giveWay();
      else {
        // A browser that refuses storage refuses locks too, and then there is nothing to guard.
        clearTimeout(this.timer);
        this.gain();
      }
    });
  }

  /** Another tab has taken the game, so this tab waits for it again. */
  private giveWay(): void {
    if (this.state === 'playing') {
      this.state = 'stale';
      this.listener.lost();
    }
    this.queue(0);
  }

  private letGo(): void {
    clearTimeout(this.timer);
    this.request.abort();
  }
}

/** Waits until no other tab has the game open, and then holds the lock until this tab closes or another takes it. */
export function lockTabs(listener: Listener): Promise<void> {
  // Plain HTTP has no locks. The database still refuses a turn that would overwrite another tab's.
  if (!navigator.locks) return Promise.resolve();
  return new Promise((start) => void new TabLock(listener, start));
}
