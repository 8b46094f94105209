import { ESC } from '../terminal/cells.ts';
import type { Display } from '../terminal/ink-app.ts';
import { Input } from '../terminal/input.ts';
import { ESCAPE_KEY } from '../terminal/keys.ts';
import { mouseSequence } from '../terminal/mouse.ts';
import { element } from './elements.ts';
import { Screen } from './screen.ts';
import { copy } from './sharing.ts';
import { relayTyping } from './text-field.ts';
import { watchTouches } from './touch.ts';

interface Listener {
  key(key: string, at: number): void;
  paste(text: string): void;
  resize(): void;
}

/** Enter, Tab and Ctrl+U. Ink would pass any other control key off as its plain letter. */
const CONTROL_KEYS = '\r\t\u0015';

/** Reloading, zooming, copying and pasting are the browser's. AltGr, which Windows calls Ctrl+Alt, types. */
function isForTheGame({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return !metaKey && !/^F\d/.test(key) && (ctrlKey === altKey || key === 'u' || (altKey && key.length === 1));
}

/** One character for each byte of UTF-8, as a terminal's input is read. */
function bytesOf(text: string): string {
  return Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join('');
}

/** The page as a terminal: its screen, its keys, its mouse, and fingers. */
export function openDisplay(listener: Listener): Display {
  const [frame, field] = [element('screen', HTMLElement), element('field', HTMLInputElement)];
  const touch = matchMedia('(pointer: coarse)').matches;
  const screen = new Screen(frame, touch);
  const { xterm } = screen;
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
  // Here a key always comes whole, so a lone ESC need not wait for more.
  const type = (text: string): void => input.receive(text === ESC ? ESCAPE_KEY : bytesOf(text));
  xterm.onData(type);
  xterm.attachCustomKeyEventHandler(isForTheGame);
  watchTouches(frame, screen, (report) => {
    // This also puts a phone's keyboard away.
    xterm.focus();
    xterm.input(mouseSequence(report));
  });
  relayTyping(field, { type, paste: (text) => xterm.paste(text) });

  // It keeps the focus for the sake of real keys, and must not raise a phone's.
  xterm.textarea?.setAttribute('inputmode', 'none');
  xterm.focus();
  frame.addEventListener('click', () => xterm.focus());
  element('notice', HTMLDialogElement).addEventListener('close', () => xterm.focus());

  return {
    services: {
      // A font draws whatever it is given.
      limitToAscii: () => {},
      takeAsText(asText): void {
        input.asText = asText;
        field.hidden = !(asText && touch);
        field.value = '';
        if (!asText) xterm.focus();
      },
      copy: (text) => void copy(text),
      // A page leaves no terminal behind to say it in.
      sayOnParting: () => {},
    },
    size: () => screen.size,
    abilities: () => ({ colours: 256, unicode: true, touch }),
    show: (text) => screen.show(text),
    reportMouse: (wanted) => screen.reportMouse(wanted),
  };
}
