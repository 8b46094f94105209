import { mouseReportOf } from './mouse.ts';
import { RefusalNotice } from './refusal-notice.ts';

/** How long a keyboard waits before it starts to repeat a held key. */
export const REPEAT_DELAY_MS = { min: 150, max: 1100 } as const;
/** The gap between two repeats. Fingers tap more slowly than this, and keys that were sent together come faster. */
const REPEAT_GAP_MS = { min: 8, max: 110 } as const;

interface Press {
  readonly key: string;
  readonly at: number;
  /** A `doubtful` press is either a new press or a held key's first repeat. Only the press after it can tell. */
  readonly kind: 'new' | 'doubtful' | 'repeat';
}

function kindAfter(previous: Press | undefined, key: string, at: number): Press['kind'] {
  if (previous?.key !== key) return 'new';
  const gap = at - previous.at;
  if (previous.kind === 'repeat' && gap < REPEAT_DELAY_MS.min) return 'repeat';
  if (previous.kind === 'doubtful' && gap >= REPEAT_GAP_MS.min && gap <= REPEAT_GAP_MS.max) return 'repeat';
  return gap >= REPEAT_DELAY_MS.min && gap < REPEAT_DELAY_MS.max ? 'doubtful' : 'new';
}

/**
 * Drops the repeats of the key that opened a fight, for as long as that key stays down. Unlike `KeyGate`, this
 * filter lets taps and bursts through, so that players can type ahead into a fight.
 */
export class HeldKeyFilter {
  private readonly deliver: (key: string, at: number) => void;
  private last: Press | undefined;
  /** True from the opening of a fight until its key is known to have come up. */
  private mayBeHeld = false;
  private onRefusing: ((refusing: boolean) => void) | undefined;
  private doubted: { readonly press: Press; readonly timer: NodeJS.Timeout } | undefined;
  private readonly notice = new RefusalNotice((refusing) => this.onRefusing?.(refusing));

  constructor(deliver: (key: string, at: number) => void) {
    this.deliver = deliver;
  }

  /** Watches the latest key until the returned function is called. `onRefusing` hears whether it is being dropped. */
  watch(onRefusing: (refusing: boolean) => void): () => void {
    this.mayBeHeld = true;
    this.onRefusing = onRefusing;
    return () => {
      this.mayBeHeld = false;
      this.onRefusing = undefined;
    };
  }

  press(key: string, at: number): void {
    // The mouse does not stop a keyboard from repeating.
    if (mouseReportOf(key)) {
      this.settleDoubt(true);
      this.deliver(key, at);
      return;
    }
    const press = { key, at, kind: kindAfter(this.last, key, at) };
    this.last = press;
    this.settleDoubt(press.kind !== 'repeat');
    if (!this.mayBeHeld || press.kind === 'new') this.pass(press);
    else if (press.kind === 'repeat') this.notice.start();
    else this.doubted = { press, timer: setTimeout(() => this.settleDoubt(true), REPEAT_DELAY_MS.min) };
  }

  private settleDoubt(meant: boolean): void {
    if (!this.doubted) return;
    const { press, timer } = this.doubted;
    clearTimeout(timer);
    this.doubted = undefined;
    if (meant) this.pass(press);
  }

  private pass({ key, at }: Press): void {
    this.mayBeHeld = false;
    this.notice.end();
    this.deliver(key, at);
  }
}
