import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found =
    process.env.CHROMIUM ??
    NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error('Chromium is not on the PATH: install it, or name it in CHROMIUM');
  return found;
}

/** The machine's own Chromium. Without WebGL the page draws with the DOM, where its text can be read. */
export function chromiumOptions(webgl: boolean): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: [
      '--disable-quic',
      ...(webgl ? ['--enable-unsafe-swiftshader'] : ['--disable-gpu', '--disable-3d-apis']),
    ],
  };
}
