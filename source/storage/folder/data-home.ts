import { isAbsolute, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { printable, quote } from '../../text/outside.ts';

const NAME = 'monster-masher';

export interface DataHome {
  readonly home: string;
  /** Tells the player when earlier releases would have kept the games in another folder. */
  readonly warning?: string;
}

export function dataHome(): DataHome {
  const { MONSTER_MASHER_HOME: named, XDG_DATA_HOME: base } = process.env;
  if (named) return { home: resolve(named) };
  const usual = (): string => envPaths(NAME, { suffix: '' }).data;
  if (!base || isAbsolute(base) || isAbsolute(usual())) return { home: usual() };
  // The XDG specification says to ignore a relative XDG_DATA_HOME, but env-paths uses it.
  delete process.env.XDG_DATA_HOME;
  const home = usual();
  process.env.XDG_DATA_HOME = base;
  const warning = `XDG_DATA_HOME is ignored, since ${quote(base)} is relative. Earlier releases kept games in ${printable(join(base, NAME))}, under the working folder: copy any into ${printable(home)}`;
  return { home, warning };
}
