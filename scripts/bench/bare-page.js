// @ts-nocheck: it runs in a browser, and the scripts are checked without its types.
// The least that a page on xterm.js can be. It moves a pointer, as a menu does.
import { Terminal } from '@xterm/xterm';

const xterm = new Terminal({ cols: 100, rows: 24 });
let presses = 0;
xterm.open(document.body);
xterm.focus();
xterm.write('❯ Campaign');
xterm.onData(() => xterm.write(`\r❯ ${++presses}`));
