// The interface between the app and a terminal. This file imports nothing, so that both a real terminal and the
// web page can implement it.

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** A colour, with each channel from 0 to 255. */
export type Rgb = readonly [red: number, green: number, blue: number];

/** What the terminal can show. */
export interface Abilities {
  readonly colours: 0 | 16 | 256;
  readonly unicode: boolean;
  /** The colour behind the text. Undefined until the terminal has told it, which some never do. */
  readonly background?: Rgb | undefined;
  /** True on a touch screen, where each target should be tall enough for a finger. */
  readonly touch?: boolean;
}

/** One thing that the mouse or a finger did. Columns and rows count from 0. */
export interface MouseReport {
  readonly action: 'move' | 'click' | 'tap' | 'wheelUp' | 'wheelDown';
  readonly column: number;
  readonly row: number;
  /** Set on a tap that landed near the top of its cell (-1) or near the bottom (1). */
  readonly lean?: -1 | 1;
}

/** The terminal as the app sees it. The app is given a new object whenever the size or the abilities change. */
export interface AppTerminal {
  readonly size: Size;
  readonly abilities: Abilities;
  limitToAscii(limited: boolean): void;
  /**
   * Turns text entry on or off. While it is on, a character is not translated to the key that typed it on a US
   * layout.
   */
  takeAsText(asText: boolean): void;
  /** Passes on each mouse report, with its time in milliseconds, until the returned function is called. */
  watchMouse(listener: (report: MouseReport, at: number) => void): () => void;
  /** Passes on pasted text until the returned function is called. With no listener, a paste is dropped. */
  watchPaste(listener: (text: string) => void): () => void;
  /** Asks the terminal to put text on the clipboard. A terminal may refuse, and never says whether it did. */
  copy(text: string): void;
  /** Sends the app a key as if it had been typed. A click on a key in the footer uses this. */
  press(key: string): void;
  /** Stops picks that were made before a screen could be seen, until the returned function is called. */
  guard(screen: object, visible: boolean, onRefusing: (refusing: boolean) => void): () => void;
  /** Drops the repeats of the latest key, until it comes up or the returned function is called. */
  dropHeldKey(onRefusing: (refusing: boolean) => void): () => void;
  /**
   * Registers lines to print after the game has closed, replacing any on the same topic. `lines` is called at that
   * time.
   */
  sayOnParting(topic: string, lines: () => readonly string[]): void;
}
