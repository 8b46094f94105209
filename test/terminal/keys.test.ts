import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { Input } from '../../source/terminal/input.ts';
import { ESCAPE_KEY } from '../../source/terminal/keys.ts';

const E = '\u001b';
const [UP, DOWN] = [`${E}[A`, `${E}[B`];
const ANSWER = `${E}[0n`;
const utf8 = (text) => Buffer.from(text).toString('latin1');

beforeEach(() => vi.useFakeTimers());

/** The keys that come of some reads. A number is a pause, in milliseconds. */
function heard(reads, { env = { LANG: 'C.UTF-8' }, answers = false } = {}) {
  const keys = [];
  const input = new Input(env, { keys: (more) => keys.push(...more), write() {} });
  if (answers) {
    input.greet();
    input.receive(ANSWER);
  }
  for (const read of reads) {
    if (typeof read === 'number') vi.advanceTimersByTime(read);
    else input.receive(read);
  }
  vi.clearAllTimers();
  return keys;
}

const CASES = [
  ['typed keys', 'jj1\r', ['j', 'j', '1', '\r']],
  ['Caps Lock', 'JKQ', ['j', 'k', 'q']],
  ['both arrow encodings', `${E}[B${E}OA`, [DOWN, UP]],
  ['CRLF as one Enter', '\r\n\n', ['\r', '\r']],
  ['the keypad in application mode', `${E}Oq${E}Oy${E}OM${E}Ok${E}Om`, ['1', '9', '\r', '+', '-']],
  ["kitty's keypad, under Num Lock", `${E}[57400;129u${E}[57414u${E}[1;129B`, ['1', '\r', DOWN]],
  ["kitty's letters, and their releases", `${E}[106;65u${E}[106;65:3u${E}[1086u`, ['j', 'j']],
  ['a digit that needs Shift', `${E}[38:49;2u${E}[27;2;50~`, ['1', '2']],
  ['Ctrl+C, spelled out', `${E}[99;5u${E}[27;5;99~`, ['\u0003', '\u0003']],
  ['Alt and a key', `${E}1${E}q${E}\r${E}${E}[B${E}${utf8('о')}`, []],
  ['other modifiers', `${E}[49;5u${E}[49;2u${E}[13;2u${E}[27;3;49~${E}O5q${E}[1;5A`, []],
  ['function keys', `${E}[15~${E}OP${E}[[A${E}[1;2R`, []],
  ["rxvt's Shift+Insert", `${E}[2$1`, ['1']],
  ['8-bit sequences', '\x9b15~\xc2\x9b15~\x8fB', [DOWN]],
  ['a click', `${E}[<0;1;2M${E}[<0;1;2m`, [`${E}[<0;1;2M`]],
  ['other mouse reports', `${E}[<2;1;2M${E}[<32;1;2M${E}[M 12${E}[M\xff1q${E}[32;1;1M`, []],
  ['replies of the terminal', `${E}[?1;2c${E}]11;rgb:1111/2/q\u0007${E}P1$r0m${E}\\${E}(0`, []],
  ['focus reports', `${E}[O${E}[I`, [`${E}[O`, `${E}[I`]],
  ['pasted text', `${E}[200~1\rq${E}[B\u0003${E}[201~2`, ['2']],
  ['a sequence that is cut off by another', `${E}[1;${E}[B`, [DOWN]],
  ['characters of no layout, and broken ones', `${utf8('語😀²')}\xd0\xff1`, ['1']],
];

test.each(CASES)('%s', (_, bytes, keys) => expect(heard([bytes])).toEqual(keys));

test('it does not matter where the reads fall', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...CASES)), fc.integer({ min: 1, max: 9 }), (cases, size) => {
      const bytes = cases.map(([, text]) => text).join('');
      const reads = bytes.match(new RegExp(`[^]{1,${size}}`, 'g')) ?? [];
      expect(heard(reads)).toEqual(cases.flatMap(([, , keys]) => keys));
    }),
    { seed: 1 },
  );
});

const modifiers = fc.integer({ min: 3, max: 16 });
const code = fc.constantFrom(13, 49, 50, 113, 116);
const SEQUENCES = fc.oneof(
  fc.constantFrom(2, 3, 11, 15, 21, 24).map((number) => `${E}[${number}~`),
  fc.tuple(modifiers, fc.constantFrom(...'ABHFPQ')).map(([held, final]) => `${E}[1;${held}${final}`),
  fc.tuple(code, modifiers).map(([key, held]) => `${E}[${key};${held}u`),
  fc.tuple(code, modifiers).map(([key, held]) => `${E}[27;${held};${key}~`),
  fc.constantFrom(`${E}OQ`, `${E}O3q`, `${E}[<2;1;2M`, `${E}[M 12`, `${E}${E}[15~`, `${E}]11;1q\u0007`),
  fc.constant(`${E}[200~1\rq${E}[201~`),
);
const ALT_KEYS = fc.constantFrom(...'123qtjc \r', utf8('с')).map((key) => E + key);

/** Some bytes, cut in up to three places by pauses of up to `longest`. */
function cutUp(bytes, longest) {
  const cuts = fc.array(fc.tuple(fc.nat(), fc.nat(longest)), { maxLength: 3 });
  return fc.tuple(bytes, cuts).map(([text, pauses]) => {
    const after = new Map(pauses.map(([place, ms]) => [place % (text.length - 1), ms]));
    return [...text].flatMap((byte, index) => [byte, after.get(index) ?? 0]);
  });
}

test('however a sequence or a modified key is split, no part is a key, and the next key is', () => {
  fc.assert(
    fc.property(fc.oneof(cutUp(SEQUENCES, 600), cutUp(ALT_KEYS, 900)), (reads) => {
      expect(heard([...reads, ANSWER, '2'], { answers: true })).toEqual(['2']);
    }),
    { seed: 2, numRuns: 1000 },
  );
});

test('on a terminal that answers nothing, a split can pass for Esc, and for no other key', () => {
  fc.assert(
    fc.property(fc.oneof(cutUp(SEQUENCES, 600), cutUp(ALT_KEYS, 140)), (reads) => {
      expect(heard([...reads, '2']).filter((key) => key !== ESCAPE_KEY)).toEqual(['2']);
    }),
    { seed: 3, numRuns: 1000 },
  );
});

test.each([
  ['a lone Esc takes 30 ms', [E, 30], [ESCAPE_KEY]],
  ['Esc, and then a key', [E, 200, '1'], [ESCAPE_KEY, '1']],
  ['Esc twice', [E, 100, E, 100], [ESCAPE_KEY, ESCAPE_KEY]],
  ['Esc, and then an arrow', [E, 300, DOWN], [ESCAPE_KEY, DOWN]],
  ['Home, cut for a long time', [E, 9000, '[', 9000, '1~'], [ESCAPE_KEY, `${E}[H`]],
  ["the keypad's 1, once its ESC has passed for Esc", [E, 60, 'Oq'], [ESCAPE_KEY]],
  ['Alt+[, and later a key', [`${E}[`, 2100, '1', 100, 'q'], ['1', 'q']],
  ['a paste that never ends', [`${E}[200~11`, 3100, '2'], ['2']],
  ['Ctrl+C in mid-sequence', [`${E}]1`, '\u0003', E, '\u0003'], ['\u0003', '\u0003']],
])('%s', (_, reads, keys) => expect(heard(reads)).toEqual(keys));

test.each([
  ['a lone Esc takes no longer than the answer', [E, ANSWER], [ESCAPE_KEY]],
  ['a slow arrow is only an arrow', [E, 400, '[B', ANSWER], [DOWN]],
  [
    'a split on the far side of tmux picks nothing',
    [E, ANSWER, 60, '[15~', E, ANSWER, 60, '1'],
    [ESCAPE_KEY, ESCAPE_KEY],
  ],
  ['Esc, and then a key', [E, ANSWER, 200, '1'], [ESCAPE_KEY, '1']],
  ['Esc, and then an arrow', [E, ANSWER, 200, DOWN], [ESCAPE_KEY, DOWN]],
  ['Esc twice', [E, ANSWER, 80, E, ANSWER], [ESCAPE_KEY, ESCAPE_KEY]],
])('on a terminal that answers, %s', (_, reads, keys) =>
  expect(heard(reads, { answers: true })).toEqual(keys),
);

const PAPER = 'rgb:1111/2323/ffff';
const BACKGROUNDS = [
  `${E}]11;${PAPER}\x07`,
  `${E}]11;${PAPER}${E}\\`,
  `${E}]11;rgba:11/23/f/1\x07`,
  `\x9d11;${PAPER}\x9c`,
];

/** As `heard`, on a terminal that was asked for its background. The colours that it gave are among the keys. */
function heardAfterAsking(reads) {
  const got = [];
  const input = new Input({}, { keys: (keys) => got.push(...keys), write() {} });
  input.greet();
  input.findBackground((colour) => got.push(colour));
  for (const read of reads) {
    if (typeof read === 'number') vi.advanceTimersByTime(read);
    else input.receive(read);
  }
  vi.clearAllTimers();
  return got;
}

test('however late or split the answer about the background is, it gives the colour and no key', () => {
  fc.assert(
    fc.property(fc.nat(60_000), cutUp(fc.constantFrom(...BACKGROUNDS), 9000), (late, reads) => {
      const got = heardAfterAsking([ANSWER, '1', late, ...reads, ANSWER, '2']);
      expect(got).toEqual(['1', [0x11, 0x23, 0xff], '2']);
    }),
    { seed: 4, numRuns: 500 },
  );
});

test.each([
  [
    'Esc just before the answer is Esc',
    [ANSWER, E, BACKGROUNDS[0], ANSWER],
    [[0x11, 0x23, 0xff], ESCAPE_KEY],
  ],
  ['Esc works on a terminal that ignores the question', [ANSWER, ANSWER, E, 1000], [ESCAPE_KEY]],
  ['Esc works on a terminal that answers nothing', [E, 30], [ESCAPE_KEY]],
  ['an answer with no colour in it is dropped', [`${E}]11;12\x07`, '1'], ['1']],
  ['Enter works after an answer that never ends', [`${E}]11;rgb:11`, 2100, '\r', '1'], ['\r', '1']],
])('after the question about the background, %s', (_, reads, got) =>
  expect(heardAfterAsking(reads)).toEqual(got),
);

test.each([
  ['Russian', 'C.UTF-8', 'олсйОЛ', 'jkcqjk'],
  ['Serbian', 'sr_RS', 'јклљ', 'jklq'],
  ['Serbian, once it has given itself away', 'en_US.UTF-8', 'јкл', 'jkl'],
  ['Greek', 'en_US.UTF-8', ';ξκψ;', ';jkcq'],
  ['Hebrew', 'he_IL.UTF-8', 'חלב/', 'jkcq'],
  ['Arabic and Persian', 'C.UTF-8', 'تن٢۳؟', 'jk23?'],
  ['Korean, and full-width forms', 'ko_KR.UTF-8', 'ㅓㅏ１ｑ', 'jk1q'],
  ['Turkish', 'tr_TR.UTF-8', 'ıİç', 'ii'],
  ['French', 'fr_FR.UTF-8', '"&é\'(è_ç1É', '3124578912'],
  ["French, whose 6 is also the replay's minus", 'fr_FR.UTF-8', '-', '-6'],
  ['French, once it has given itself away', 'en_US.UTF-8', "'&é\"'", "'1234"],
  ['Belgian', 'fr_BE.UTF-8', '§!', '68'],
  ['Czech', 'cs_CZ.UTF-8', '+ěščř', '+12345'],
  ['Italian, whose accents are not digits', 'it_IT.UTF-8', 'èéç&"', '&"'],
  ['Canadian French, likewise', 'fr_CA.UTF-8', "é'", "'"],
])('%s in %s', (_, LANG, typed, keys) => expect(heard([utf8(typed)], { env: { LANG } }).join('')).toBe(keys));
