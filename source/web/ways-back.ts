import { ESCAPE_KEY } from '../terminal/keys.ts';
import type { BackKey } from '../ui/hooks/use-way-back.ts';

/** Keeps track of the keys that would leave the app's current screen. Only the bare title has none. */
export class WaysBack {
  private readonly offers = new Set<{ readonly key: BackKey }>();
  private readonly onChange: () => void;

  constructor(onChange: () => void) {
    this.onChange = onChange;
  }

  /** What to type in order to go back. In a fight Esc does nothing, so the way back is to the title. */
  get key(): string | undefined {
    if (this.offers.size === 0) return undefined;
    return [...this.offers].some(({ key }) => key === 'escape') ? ESCAPE_KEY : 't';
  }

  /** The value for `WayBackContext`. */
  readonly offer = (key: BackKey): (() => void) => {
    const offer = { key };
    this.offers.add(offer);
    // One screen withdraws its keys before the next offers its own, so the listener waits until React has done both.
    queueMicrotask(this.onChange);
    return () => {
      this.offers.delete(offer);
      queueMicrotask(this.onChange);
    };
  };
}
