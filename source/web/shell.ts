// The page's first script, which is small so that it runs at once. The scripts of the terminal and of the game are
// stored compressed. The shell lets the browser draw the logo, and then unpacks those scripts and runs them.
import { EarlyInput } from './early-input.ts';
import { element } from './elements.ts';
import { offerPlainMode } from './plain/choice.ts';
import type { PlainView } from './plain/view.ts';

/** What the shell hands to the game's script. */
export interface Shell {
  /** Plain mode's view, or undefined on the full screen. */
  readonly plainView: PlainView | undefined;
  /** The full screen's input so far. Plain mode keeps its own. */
  readonly earlyInput: EarlyInput | undefined;
  /** The address of the game's script, which the coach's worker runs too. */
  readonly script: string;
}

declare global {
  var shell: Shell;
}

/** The longest wait for the logo to be drawn. A tab in the background draws nothing. */
const DRAWING_MS = 100;

function logoDrawn(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, DRAWING_MS);
  });
}

/** Newer browsers decode Base64 themselves, which is many times quicker. */
function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  if ('fromBase64' in Uint8Array && typeof Uint8Array.fromBase64 === 'function')
    return Uint8Array.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** Unpacks the script in an element, and gives the address at which the browser now holds it. */
async function unpackScript(id: string): Promise<string> {
  await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  const packed = new Response(bytesOf(element(id, HTMLScriptElement).text));
  const unpacked = packed.body?.pipeThrough(new DecompressionStream('gzip'));
  const headers = { 'content-type': 'text/javascript;charset=utf-8' };
  return URL.createObjectURL(await new Response(unpacked, { headers }).blob());
}

async function load(): Promise<void> {
  const plainView = offerPlainMode();
  const earlyInput = plainView ? undefined : new EarlyInput();
  const [script, terminal] = await Promise.all([unpackScript('game'), unpackScript('terminal'), logoDrawn()]);
  globalThis.shell = { plainView, earlyInput, script };
  // A browser compiles a script on another thread only if the script has an address. Without `async`, the two run in order.
  for (const src of [terminal, script])
    document.body.append(Object.assign(document.createElement('script'), { src, async: false }));
}

// Once the game has drawn a screen, the caption is out of the page, and the game reports its own errors.
const caption = element('loading-text', HTMLElement);
addEventListener('error', ({ message }) => {
  // Plain mode would otherwise hide the caption.
  caption.classList.add('failed');
  caption.textContent = `The game could not be loaded. This file may be incomplete, or this browser too old. (${message})`;
});
load().catch(reportError);
