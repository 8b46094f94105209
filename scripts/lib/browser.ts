import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from 'playwright-core';

/** The path of the first of `names` that is on the PATH. The environment variable `variable` outranks them. */
export function findProgram(variable: string, ...names: readonly string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found =
    process.env[variable] ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on the PATH: install it, or name it in ${variable}`);
  return found;
}

/** The machine's own Chromium. Without WebGL the page draws with the DOM, where its text can be read. */
export function chromiumOptions(webgl: boolean): LaunchOptions {
  return {
    executablePath: findProgram('CHROMIUM', 'chromium', 'chromium-browser', 'google-chrome'),
    args: [
      '--disable-quic',
      ...(webgl ? ['--enable-unsafe-swiftshader'] : ['--disable-gpu', '--disable-3d-apis']),
    ],
  };
}
