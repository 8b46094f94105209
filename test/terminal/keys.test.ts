import { WriteStream } from 'node:tty';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { detectAbilities } from '../../source/terminal/abilities.ts';
import { ESCAPE_KEY, KeySplitter } from '../../source/terminal/keys.ts';

const E = '\u001b';

const CASES = [
  ['typed keys', 'jj1\r', ['j', 'j', '1', '\r']],
  ['both arrow encodings', `${E}[B${E}OA`, [`${E}[B`, `${E}[A`]],
  ['CRLF as one Enter', '\r\n\n', ['\r', '\r']],
  ['Esc and then a key', `${E}1${E}${E}[B`, [ESCAPE_KEY, '1', ESCAPE_KEY, `${E}[B`]],
  ['function keys', `${E}[15~${E}OP${E}[1;5A${E}[[A`, []],
  ['mouse reports', `${E}[<0;1;2M${E}[M 12${E}[M\xff1q${E}[32;1;1M`, []],
  ['replies of the terminal', `${E}[?1;2c${E}]11;rgb:1111/2/q\u0007${E}P1$r0m${E}\\${E}[I${E}(0`, []],
  ['pasted text', `${E}[200~1\rq${E}[B\u0003${E}[201~2`, ['2']],
  ['a sequence that is cut off by another', `${E}[1;${E}[B`, [`${E}[B`]],
  ['other alphabets', Buffer.from('é１').toString('latin1'), []],
];

test.each(CASES)('%s', (_, bytes, keys) => expect(new KeySplitter().push(bytes)).toEqual(keys));

test('it does not matter where the reads fall', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...CASES)), fc.integer({ min: 1, max: 9 }), (cases, size) => {
      const splitter = new KeySplitter();
      const chunks =
        cases
          .map(([, bytes]) => bytes)
          .join('')
          .match(new RegExp(`[^]{1,${size}}`, 'g')) ?? [];
      expect(chunks.flatMap((chunk) => splitter.push(chunk))).toEqual(cases.flatMap(([, , keys]) => keys));
    }),
  );
});

test('a lone Esc is a key once nothing follows, and half a sequence is not', () => {
  const splitter = new KeySplitter();
  expect([splitter.push(E), splitter.patience, splitter.giveUp()]).toEqual([[], 30, [ESCAPE_KEY]]);
  expect([splitter.push(`${E}[1`), splitter.giveUp(), splitter.patience]).toEqual([[], [], undefined]);
});

test.each([
  [{ TERM: 'xterm-256color', LANG: 'en_GB.UTF-8' }, 256, true],
  [{ TERM: 'xterm-256color', LANG: 'C.utf8', CI: 'true', NO_COLOR: '' }, 256, true],
  [{ TERM: 'xterm-256color', LANG: 'C.UTF-8', LC_ALL: 'C', NO_COLOR: '1' }, 0, false],
  [{ TERM: 'linux', LANG: 'de_DE.ISO-8859-1' }, 16, false],
])('%j has %i colours, and Unicode is %s', (env, colours, unicode) => {
  expect(detectAbilities(WriteStream.prototype, env)).toEqual({ colours, unicode });
});
