// xterm.js has a script of its own, so that the terminal opens while the browser is still compiling the game.
import { element } from './elements.ts';
import { Screen } from './screen.ts';

declare global {
  var terminalScreen: Screen;
}

// Without WebGL, xterm.js makes an error. As entry.ts explains, that is slow until the script's outer function has returned.
queueMicrotask(() => {
  const touch = matchMedia('(pointer: coarse)').matches;
  globalThis.terminalScreen = new Screen(element('screen', HTMLElement), touch);
});
