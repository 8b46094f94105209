import { isAbsolute, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { printable, quote } from '../../text/outside.ts';

const NAME = 'monster-masher';

export interface DataHome {
  readonly home: string;
  /** Set where earlier releases would have looked somewhere else. */
  readonly warning?: string;
}

export function dataHome(): DataHome {
  const { MONSTER_MASHER_HOME: named, XDG_DATA_HOME: base } = process.env;
  if (named) return { home: resolve(named) };
  const usual = (): string => envPaths(NAME, { suffix: '' }).data;
  if (!base || isAbsolute(base) || isAbsolute(usual())) return { home: usual() };
  // Its specification says to ignore a relative one, which env-paths does not.
  delete process.env.XDG_DATA_HOME;
  const home = usual();
  process.env.XDG_DATA_HOME = base;
  const warning = `XDG_DATA_HOME is ignored, since ${quote(base)} is relative. Earlier releases kept games in ${printable(join(base, NAME))}, under the working folder: copy any into ${printable(home)}`;
  return { home, warning };
}
