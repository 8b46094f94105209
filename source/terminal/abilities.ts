import type { Abilities } from './app-terminal.ts';
import { guessBackground } from './background.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

/**
 * Languages whose locales are older than UTF-8. A locale that names no encoding is UTF-8 unless its language is
 * listed here.
 */
const OLDER_LANGUAGES =
  'aa af an ar ast be bg br bs ca cs cy da de el en es et eu fi fo fr ga gd gl gv he hr hsb hu id is it ja ka kk kl ko ku kw lg lt lv mg mi mk ms mt nb nl nn oc om pl pt ro ru sk sl so sq st sv tg th tl tr uk uz wa xh yi zh zu';
/** Matches the locales of those older languages that were added later, and so are UTF-8 after all. */
const LATER_LOCALES = /_(?:AG|AW|CU|ER|ET|IN|NG|SS|ZM)|^en_IL|^sq_MK|@(?!euro)/;

/** Names in `TERM` of terminals with 256 colours or more. Node knows only some of them. */
const RICH_TERMINALS =
  /256|direct|truecolor|24bit|kitty|ghostty|^(?:alacritty|contour|foot|gnome|iterm2?|konsole|mintty|ms-terminal|rio|vscode|vte|wezterm)\b/i;
const COLOURLESS_TERMINALS = /^(?:$|dumb|unknown|vt\d)|-(?:m|mono)$/;

export function localeOf(env: Environment): string {
  return env.LC_ALL || env.LC_CTYPE || env.LANG || '';
}

export function speaksUnicode(env: Environment): boolean {
  const locale = localeOf(env);
  if (locale === '') return process.platform === 'win32';
  if (/utf-?8/i.test(locale)) return true;
  const language = /^([a-z]{2,3})(?:_[A-Z]{2})?(?:@\w+)?$/.exec(locale)?.[1];
  return (
    language !== undefined && (!OLDER_LANGUAGES.split(' ').includes(language) || LATER_LOCALES.test(locale))
  );
}

/** Whether boxes and blocks are likely to be two cells wide, for a terminal that will not say. */
export function expectsWideGlyphs(env: Environment): boolean {
  // Windows Terminal draws them narrow in every language.
  return /^(?:ja|ko|zh)(?:[_.]|$)/.test(localeOf(env)) && !env.WT_SESSION;
}

function ownColours(output: NodeJS.WriteStream, env: Environment): Abilities['colours'] {
  const { TERM = '', COLORTERM, TERM_PROGRAM, TERM_PROGRAM_VERSION, TMUX, NODE_DISABLE_COLORS } = env;
  if (NODE_DISABLE_COLORS) return 0;
  // `CI` and similar variables are withheld, because Node would take them to mean a log file and this is a real
  // terminal.
  const depth = output.getColorDepth({ TERM, COLORTERM, TERM_PROGRAM, TERM_PROGRAM_VERSION, TMUX });
  if (depth >= 8 || RICH_TERMINALS.test(TERM) || env.WT_SESSION) return 256;
  return depth >= 4 || !COLOURLESS_TERMINALS.test(TERM) ? 16 : 0;
}

function colours(output: NodeJS.WriteStream, env: Environment): Abilities['colours'] {
  const { NO_COLOR, FORCE_COLOR } = env;
  if (NO_COLOR || FORCE_COLOR === '0' || FORCE_COLOR === 'false') return 0;
  if (Number(FORCE_COLOR) >= 2) return 256;
  // Any other value of FORCE_COLOR asks for at least 16 colours, and never lowers what the terminal has.
  return ownColours(output, env) || (FORCE_COLOR === undefined ? 0 : 16);
}

export function detectAbilities(output: NodeJS.WriteStream, env: Environment): Abilities {
  return {
    colours: colours(output, env),
    unicode: speaksUnicode(env),
    background: guessBackground(env.COLORFGBG),
  };
}
