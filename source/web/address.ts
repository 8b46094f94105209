interface Listener {
  /** Called when the player presses the browser's Back button. */
  back(): void;
  /** Called when the player puts a link in the address of the open page. */
  link(link: string): void;
}

/** How many of the page's own entries lie beneath the current entry. Undefined for an entry that the player made. */
function storedDepth(): number | undefined {
  const depth: unknown = history.state?.depth;
  return typeof depth === 'number' ? depth : undefined;
}

function linkInAddress(): string {
  return location.hash.slice(1);
}

function urlWith(link: string): string {
  return location.pathname + location.search + (link && `#${link}`);
}

/**
 * Owns the page's address and its entries in the browser's history. While the app has a screen to go back to, the
 * page stands on an extra entry, so that Back stays in the page. At the title it steps off, so that Back leaves.
 */
export class Address {
  /** The text after `#`. A link stays in the address for as long as a reload should open it again. */
  link = linkInAddress();
  private readonly listener: Listener;
  private depth = storedDepth() ?? 0;
  /** Undefined until the app has drawn its first screen. */
  private canGoBack: boolean | undefined;
  /** True if Back has just left the extra entry, which can then be stepped on again. */
  private steppedOff = false;
  /** True while the browser is making a move that this class asked for. */
  private travelling = false;
  private holds = 0;

  constructor(listener: Listener) {
    this.listener = listener;
    this.stamp(this.link);
    addEventListener('popstate', () => this.arrive());
  }

  /** Says whether the app has a screen to go back to. A link is forgotten once the player is back at the title. */
  setCanGoBack(canGoBack: boolean): void {
    if (this.canGoBack && !canGoBack && this.holds === 0) this.link = '';
    this.canGoBack = canGoBack;
    this.settle();
  }

  dropLink(): void {
    this.link = '';
    this.settle();
  }

  /** Leaves the history alone until `work` is done. Opening a link passes through the title, which must not count. */
  async holdDuring(work: () => Promise<void>): Promise<void> {
    this.holds++;
    try {
      await work();
    } finally {
      this.holds--;
      this.settle();
    }
  }

  private arrive(): void {
    const [from, depth, asked] = [this.depth, storedDepth(), this.travelling];
    this.travelling = false;
    if (depth === undefined) {
      // Entering the address that is already there replaces the entry. Any other link adds an entry.
      if (linkInAddress() !== this.link) this.depth++;
      this.link = linkInAddress();
      this.stamp(this.link);
      if (this.link) this.listener.link(this.link);
    } else {
      this.depth = depth;
      this.steppedOff = depth < from && !asked;
      if (this.steppedOff) this.listener.back();
    }
    // The app reports its new screen in a microtask, which must come first.
    queueMicrotask(() => {
      this.settle();
      this.steppedOff = false;
    });
  }

  private settle(): void {
    if (this.travelling || this.holds > 0) return;
    if (this.canGoBack === false && this.depth > 0) this.travel(-this.depth);
    else if (!this.canGoBack || this.depth > 0) this.stamp(this.link);
    // Chrome's Back button skips an entry if the page adds another with no tap or key, so the old one is used again.
    else if (this.steppedOff) this.travel(1);
    else {
      this.stamp('');
      this.depth = 1;
      history.pushState({ depth: this.depth }, '', urlWith(this.link));
    }
  }

  private travel(steps: number): void {
    this.travelling = true;
    history.go(steps);
  }

  /** Writes the current entry, but only if it has changed: Safari limits how often a page may do so. */
  private stamp(link: string): void {
    if (storedDepth() !== this.depth || linkInAddress() !== link)
      history.replaceState({ depth: this.depth }, '', urlWith(link));
  }
}
