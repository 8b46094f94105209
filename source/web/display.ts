import { ESC } from '../terminal/cells.ts';
import type { Display } from '../terminal/ink-app.ts';
import { Input } from '../terminal/input.ts';
import { ESCAPE_KEY } from '../terminal/keys.ts';
import { mouseSequence } from '../terminal/mouse.ts';
import { element } from './elements.ts';
import type { Screen } from './screen.ts';
import { copy } from './sharing.ts';
import { relayTyping } from './text-field.ts';
import { watchTouches } from './touch.ts';

export interface PageDisplay extends Display {
  /** Takes text or a key's sequence as if it had just been typed. */
  type(text: string): void;
}

interface Listener {
  key(key: string, at: number): void;
  paste(text: string): void;
  resize(): void;
}

/**
 * The control keys that reach the game: Enter, Tab and Ctrl+U. Ink would mistake any other for its plain
 * letter.
 */
const CONTROL_KEYS = '\r\t\u0015';

/**
 * Whether a key goes to the game. Shortcuts such as reload, zoom, copy and paste are left to the browser.
 * AltGr, which Windows reports as Ctrl+Alt, types a character and so goes to the game.
 */
function isForTheGame({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return !metaKey && !/^F\d/.test(key) && (ctrlKey === altKey || key === 'u' || (altKey && key.length === 1));
}

/** Encodes text as UTF-8 with one character for each byte, which is how a terminal's input is read. */
function bytesOf(text: string): string {
  return Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join('');
}

/** Makes the page act as a terminal, with a screen and with input from keys, the mouse and touch. */
export function openDisplay(screen: Screen, listener: Listener): PageDisplay {
  const field = element('field', HTMLInputElement);
  const { xterm, frame, touch } = screen;
  screen.onResize = listener.resize;

  const input = new Input(
    { LANG: `${navigator.language.replace('-', '_')}_` },
    {
      keys(keys, at): void {
        for (const key of keys)
          if (key >= ' ' || CONTROL_KEYS.includes(key) || key.startsWith(ESC)) listener.key(key, at);
      },
      paste: listener.paste,
      write: () => {},
    },
  );
  // A browser delivers each key whole, so a lone ESC is the Esc key and never the start of a sequence.
  const type = (text: string): void => input.receive(text === ESC ? ESCAPE_KEY : bytesOf(text));
  xterm.onData(type);
  xterm.attachCustomKeyEventHandler(isForTheGame);
  watchTouches(frame, screen, (report) => {
    // Moving the focus to xterm.js also closes a phone's on-screen keyboard.
    xterm.focus();
    xterm.input(mouseSequence(report));
  });
  relayTyping(field, { type, paste: (text) => xterm.paste(text) });

  // xterm.js's hidden text area keeps the focus to hear physical keys, but must not open a phone's on-screen
  // keyboard.
  xterm.textarea?.setAttribute('inputmode', 'none');
  xterm.focus();
  frame.addEventListener('click', () => xterm.focus());
  element('notice', HTMLDialogElement).addEventListener('close', () => xterm.focus());

  return {
    type,
    services: {
      // A browser can draw every character, so the page never needs to fall back on ASCII.
      limitToAscii: () => {},
      takeAsText(asText): void {
        input.asText = asText;
        field.hidden = !(asText && touch);
        field.value = '';
        if (!asText) xterm.focus();
      },
      copy: (text) => void copy(text),
      // A closed page leaves no terminal behind, so there is nowhere to print parting lines.
      sayOnParting: () => {},
    },
    size: () => screen.size,
    abilities: () => ({ colours: 256, unicode: true, touch, background: screen.background }),
    show: (text) => screen.show(text),
    reportMouse: (wanted) => screen.reportMouse(wanted),
  };
}
