import { element } from './elements.ts';

const ESC = '\u001b';

/** What a terminal sends for the keys that have a name. A key that types a character sends that character. */
const NAMED_KEYS: Readonly<Record<string, string>> = {
  Enter: '\r',
  Escape: ESC,
  ArrowUp: `${ESC}[A`,
  ArrowDown: `${ESC}[B`,
  ArrowRight: `${ESC}[C`,
  ArrowLeft: `${ESC}[D`,
  Home: `${ESC}[H`,
  End: `${ESC}[F`,
  PageUp: `${ESC}[5~`,
  PageDown: `${ESC}[6~`,
};

const PRESSES = ['mousedown', 'touchstart'] as const;

/** Undefined for a key that is the browser's, such as F5 or Ctrl+R. AltGr, reported as Ctrl+Alt, types a character. */
function sequenceOf({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): string | undefined {
  if (metaKey || ctrlKey !== altKey) return undefined;
  return key.length === 1 ? key : NAMED_KEYS[key];
}

/**
 * Takes the input that was made before the game's first screen. Keys are kept for the game. Clicks and taps are
 * dropped, because the logo has nothing to aim at, and they would land on a row that the player had not seen.
 *
 * A busy page hears of an event late, perhaps after the first screen. So an event is judged by when it was made.
 */
export class EarlyInput {
  private readonly keys: string[] = [];
  private readonly listening = new AbortController();
  private readonly notice = element('notice', HTMLDialogElement);
  private shownAt = Number.POSITIVE_INFINITY;
  private type = (key: string): void => void this.keys.push(key);

  constructor() {
    const options = { capture: true, passive: false, signal: this.listening.signal };
    addEventListener('keydown', (event) => this.hearKey(event), options);
    for (const name of PRESSES)
      element('screen', HTMLElement).addEventListener(name, (event) => this.take(event), options);
    // A notice, such as that the game is open in another tab, is not the screen that the keys were meant for.
    new MutationObserver(() => this.keys.splice(0)).observe(this.notice, { attributeFilter: ['open'] });
  }

  /** Call this once the first screen is drawn. `type` gets every key that was pressed before then, in order. */
  release(type: (key: string) => void): void {
    this.shownAt = performance.now();
    this.type = type;
    for (const key of this.keys.splice(0)) type(key);
  }

  private hearKey(event: KeyboardEvent): void {
    const sequence = sequenceOf(event);
    // A notice and the button for plain mode are ready from the start, and need their keys.
    const isForControl = this.notice.open || event.target instanceof HTMLButtonElement;
    if (sequence !== undefined && !isForControl && this.take(event) && !event.repeat) this.type(sequence);
  }

  /** Stops an event if it was made early, and says whether it was. */
  private take(event: Event): boolean {
    if (event.timeStamp >= this.shownAt) {
      this.listening.abort();
      return false;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
    return true;
  }
}
