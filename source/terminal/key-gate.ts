import { REPEAT_DELAY_MS } from './held-key.ts';
import { mouseReportOf } from './mouse.ts';
import { RefusalNotice } from './refusal-notice.ts';

/** The least time in which a player could read a new screen and choose on it. */
const REACTION_MS = 300;
/** Presses of one key that are closer than this are one run of tapping or repeating. */
const TAPPING_MS = 400;
/** Longer than the gap between two repeats. */
const REPEAT_MS = 150;

const PICKS = /^[1-9\r f]$/;
/** The name under which all clicks are tracked, so that they form one run of tapping wherever they land. */
const CLICK = 'click';

interface Run {
  readonly began: number;
  readonly last: number;
}

interface Guard {
  readonly screen: object;
  /** When the player could first have read the screen. A key that went down earlier is no answer to it. */
  readonly seenAt: number;
}

/**
 * Stops a key or click from picking if it was pressed or held before a guarded screen could be seen. Terminals
 * report no key releases, so the gate tells a held key by its timing.
 */
export class KeyGate {
  private readonly deliver: (key: string, at: number) => void;
  private readonly runs = new Map<string, Run>();
  private current: Guard | undefined;
  private seen: Guard | undefined;
  private onRefusing: ((refusing: boolean) => void) | undefined;
  private readonly notice = new RefusalNotice((refusing) => this.onRefusing?.(refusing));
  private doubted: { readonly key: string; readonly timer: NodeJS.Timeout } | undefined;

  constructor(deliver: (key: string, at: number) => void) {
    this.deliver = deliver;
  }

  /**
   * Guards a screen until the returned function is called. `onRefusing` hears whether keys are
   * being stopped, while the screen is hidden or after it has been seen.
   */
  guard(screen: object, visible: boolean, onRefusing: (refusing: boolean) => void): () => void {
    const fresh = { screen, seenAt: visible ? performance.now() + REACTION_MS : Number.POSITIVE_INFINITY };
    // Coming back from the help or the log, the player already knows the screen.
    const guard = visible && this.seen?.screen === screen ? this.seen : fresh;
    this.current = guard;
    this.onRefusing = onRefusing;
    return () => {
      if (performance.now() >= guard.seenAt) this.seen = guard;
      this.current = undefined;
    };
  }

  /** Delivers a key or stops it. `at` is when the key was read, which for the end of a burst is well before now. */
  press(key: string, at: number): void {
    const mouse = mouseReportOf(key);
    // A hand that drifts while it clicks does not show that the player is looking.
    if (mouse && mouse.action !== 'click' && mouse.action !== 'tap') {
      this.deliver(key, at);
      return;
    }
    const name = mouse ? CLICK : key;
    const repeated = this.doubted?.key === key;
    this.settleDoubt(!repeated);
    const seenAt = this.current?.seenAt ?? Number.NEGATIVE_INFINITY;
    if (!mouse && !PICKS.test(key)) {
      // Another key ends any repeating, and shows that the player is looking.
      if (at >= seenAt) this.runs.clear();
      this.pass(key, at);
      return;
    }

    const run = this.runs.get(name);
    const gap = at - (run?.last ?? Number.NEGATIVE_INFINITY);
    const began = run && (repeated || gap < TAPPING_MS) ? run.began : at;
    if (began < seenAt) {
      this.runs.set(name, { began, last: at });
      if (seenAt === Number.POSITIVE_INFINITY) this.onRefusing?.(true);
      else if (at >= seenAt) this.notice.start();
    } else if (!mouse && run && run.began < seenAt && gap < REPEAT_DELAY_MS.max) {
      // This is either a new press or a held key's first repeat. A held key repeats again at once, so wait to see.
      this.runs.set(key, { began: run.began, last: at });
      this.doubted = { key, timer: setTimeout(() => this.settleDoubt(true), REPEAT_MS) };
    } else {
      this.runs.set(name, { began, last: at });
      this.pass(key, at);
    }
  }

  private settleDoubt(meant: boolean): void {
    if (!this.doubted) return;
    const { key, timer } = this.doubted;
    clearTimeout(timer);
    this.doubted = undefined;
    const run = this.runs.get(key);
    if (!meant || !run) return;
    this.runs.set(key, { began: run.last, last: run.last });
    this.pass(key, run.last);
  }

  /** Any key that gets through ends the notice, which would otherwise hide the answer to that key. */
  private pass(key: string, at: number): void {
    this.notice.end();
    this.deliver(key, at);
  }
}
