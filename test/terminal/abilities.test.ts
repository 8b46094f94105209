import { WriteStream } from 'node:tty';
import { expect, test } from 'vitest';
import { detectAbilities, speaksUnicode } from '../../source/terminal/abilities.ts';

const coloursOf = (env) => detectAbilities(WriteStream.prototype, env).colours;

test.each([
  [256, 'xterm-256color screen-256color tmux-256color screen.xterm-256color rxvt-unicode-256color'],
  [256, 'alacritty xterm-kitty xterm-ghostty wezterm foot foot-extra xterm-direct'],
  [16, 'linux xterm screen tmux st never-heard-of'],
  [0, 'vt52 dumb'],
])('%i colours for TERM in %s', (colours, names) => {
  for (const TERM of names.split(' ')) expect([TERM, coloursOf({ TERM })]).toEqual([TERM, colours]);
});

test.each([
  [{ TERM: 'xterm-256color', FORCE_COLOR: '1' }, 256],
  [{ TERM: 'xterm-256color', FORCE_COLOR: 'yes' }, 256],
  [{ TERM: 'vt52', FORCE_COLOR: '1' }, 16],
  [{ TERM: 'xterm', FORCE_COLOR: '2' }, 256],
  [{ TERM: 'xterm-256color', FORCE_COLOR: '0' }, 0],
  [{ TERM: 'xterm-256color', FORCE_COLOR: '3', NO_COLOR: '1' }, 0],
  [{ TERM: 'xterm', COLORTERM: 'truecolor', CI: 'true', TEAMCITY_VERSION: '1', NO_COLOR: '' }, 256],
])('%j has %i colours', (env, colours) => expect(coloursOf(env)).toBe(colours));

test.each([
  [true, 'en_GB.UTF-8 C.utf8 UTF-8 en_IN hi_IN vi_VN en_IL sr_RS@latin eo'],
  [false, 'C POSIX en_US he_IL de_DE@euro de_DE.ISO-8859-1 en_IN.ISO8859-1 ja_JP.eucJP'],
])('Unicode is %s for LANG in %s', (unicode, names) => {
  for (const LANG of names.split(' ')) expect([LANG, speaksUnicode({ LANG })]).toEqual([LANG, unicode]);
});

test('LC_ALL outranks LANG', () => expect(speaksUnicode({ LANG: 'C.UTF-8', LC_ALL: 'C' })).toBe(false));
