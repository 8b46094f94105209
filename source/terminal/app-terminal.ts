// All that the app knows of a terminal. It imports nothing, so that any terminal can stand behind it.

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** What the terminal can show. */
export interface Abilities {
  readonly colours: 0 | 16 | 256;
  readonly unicode: boolean;
  /** It is used by finger, so targets should be tall. */
  readonly touch?: boolean;
}

/** Columns and rows count from 0. */
export interface MouseReport {
  readonly action: 'move' | 'click' | 'tap' | 'wheelUp' | 'wheelDown';
  readonly column: number;
  readonly row: number;
}

/** A new one is handed to the app whenever the size or the abilities change. */
export interface AppTerminal {
  readonly size: Size;
  readonly abilities: Abilities;
  limitToAscii(limited: boolean): void;
  /** Whether characters stand for themselves, and not for the keys that typed them. */
  takeAsText(asText: boolean): void;
  /** Passes on each mouse report, with its time in milliseconds, until the returned function is called. */
  watchMouse(listener: (report: MouseReport, at: number) => void): () => void;
  /** Has pasted text reported, until the returned function is called. With no listener, a paste is dropped. */
  watchPaste(listener: (text: string) => void): () => void;
  /** Puts text on the clipboard, where the terminal allows. It never says whether it did. */
  copy(text: string): void;
  /** Hands the app a key, as a click on its name does. */
  press(key: string): void;
  /** Stops picks that were made before a screen could be seen, until the returned function is called. */
  guard(screen: object, visible: boolean, onRefusing: (refusing: boolean) => void): () => void;
  /** Leaves lines for after the game has closed, in place of any on the same topic. They are asked for then. */
  sayOnParting(topic: string, lines: () => readonly string[]): void;
}
