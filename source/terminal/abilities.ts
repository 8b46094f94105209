/** What the terminal can show. */
export interface Abilities {
  readonly colours: 0 | 16 | 256;
  readonly unicode: boolean;
}

type Environment = Readonly<Record<string, string | undefined>>;

export function speaksUnicode(env: Environment): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return locale ? /utf-?8/i.test(locale) : process.platform === 'win32';
}

export function detectAbilities(output: NodeJS.WriteStream, env: Environment): Abilities {
  // Node takes `CI` for a log file, but this is only asked of a real terminal.
  const { CI: _, NO_COLOR: noColour, ...rest } = env;
  const depth = noColour ? 1 : output.getColorDepth(rest);
  return { colours: depth >= 8 ? 256 : depth >= 4 ? 16 : 0, unicode: speaksUnicode(env) };
}
