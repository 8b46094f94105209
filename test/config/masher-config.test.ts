import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseConfig } from '../../source/config/masher-config.ts';
import { settleSetup } from '../../source/config/setup.ts';
import { launch, run } from '../support/command.ts';
import { scratch } from '../support/scratch.ts';

const read = (content) => parseConfig(Buffer.from(content), 'masher.config');

/** Both values, as a game of Masher needs them. */
function parse(content) {
  const config = read(content);
  settleSetup('masher', {}, () => config);
  return config;
}

const utf16 = (text) => Buffer.from(text, 'utf16le');
const latin1 = (text) => Buffer.from(text, 'latin1');

describe('a file as people save it reads as the clean one', () => {
  test.each([
    ['clean', '42\n5\n'],
    ['CRLF', '42\r\n5\r\n'],
    ['CR', '42\r5\r'],
    ['a BOM', '\ufeff42\n5\n'],
    ['UTF-16', utf16('\ufeff42\r\n5\r\n')],
    ['UTF-16, big-endian', utf16('\ufeff42\r\n5\r\n').swap16()],
    ['UTF-16 without a BOM', utf16('42\r\n5\r\n')],
    ['no final newline', '42\n5'],
    ['spaces and tabs', '  42\t\n\t5  \n'],
    ['no-break spaces', '\u00a042\u00a0\n5\u202f\n'],
    ['no-break spaces in a Windows code page', latin1('\u00a042\u00a0\n5\n')],
    ['signs and zeros', '+042\n05\n'],
    ['extra blank lines', '\n\n42\n\n\n5\n\n\n'],
    ['comments', '# my game\n42 # the seed\n# how many\n5#five\n'],
    ['comments in a Windows code page', latin1('42 # café\n5 # \u0085 é\n')],
    ['labels', 'Seed: 42\nmonsters = 5\n'],
    ['long labels', 'Seed value: 42\nNumber of monsters: 5\n'],
    ['quotes', 'seed = "42"\nmonsters = \'5\'\n'],
    ['quoted labels', '"seed": "42"\n"monsters": 5\n'],
    ["whole lines quoted, as cmd's echo leaves them", '"seed: 42" \r\n"5" \r\n'],
    ['curly quotes', 'seed: \u201c42\u201d\n\u20185\u2019\n'],
    ['curly quotes in a Windows code page', latin1('seed: \x9342\x94\n5\n')],
    ['labels in the other order', 'monsters=5\nseed=42\n'],
  ])('%s', (_, content) => expect(parse(content)).toEqual({ seed: '42', monsters: 5 }));

  test.each([
    '\n5\n',
    ' \r\n5',
    '\ufeff\r\n5',
    'seed:\n5',
    'seed = ""\n5',
    '""\n5',
    'Seed =\nmonsters: 5',
    'monsters: 5',
    '# note\n\n5',
    '  # no seed\n5\n',
  ])('%j has no seed', (content) => expect(parse(content)).toEqual({ seed: undefined, monsters: 5 }));

  test('a seed may have any size and sign, and the count may be 0 or 100000', () => {
    expect(parse('-123456789012345678901234567890\n0')).toEqual({
      seed: '-123456789012345678901234567890',
      monsters: 0,
    });
    expect(parse('0\n100000')).toEqual({ seed: '0', monsters: 100_000 });
  });
});

test.each([
  [
    '5\n',
    'line 1: found "5", expected two lines: line 1 is the seed (or blank) and line 2 the monster count',
  ],
  ['', 'line 1: found an empty file'],
  ['\n\n', 'line 1: found an empty file'],
  ['abc\n5', 'line 1: found "abc", expected the seed'],
  ['"42\n5', 'line 1: found ""42", expected the seed'],
  ["1'000'000\n5", 'expected the seed'],
  ['"4""2"\n5', 'expected the seed'],
  ['1e3\n5', 'line 1: found "1e3", expected the seed'],
  ['1\n2.5', 'line 2: found "2.5", expected the monster count: a whole number from 0 to 100000'],
  ['1\n-1', 'line 2: found "-1"'],
  ['1\n100001', 'line 2: found "100001"'],
  ['1\nmonsters:', 'line 2: found "monsters:"'],
  ['1\n2\n3', 'line 3: found "3", expected no third value'],
  ['seed: 1', 'line 1: found "seed: 1", expected the monster count after it'],
  ['seed: 1\nseed: 2', 'line 2: found "seed: 2", expected each value once'],
  ['\u001b[2J\u009b\n5', 'found "\\x1b[2J\\x9b"'],
  [`${'x'.repeat(500)}\n5`, `found "${'x'.repeat(40)}"...,`],
])('%j is refused', (content, message) => expect(() => parse(content)).toThrow(message));

describe('a file, or a line of it, blocks only a game that needs it', () => {
  test.each([
    ['42', 'campaign', {}, { mode: 'campaign' }],
    ['42', 'adventure', { seed: '7' }, { seed: '7' }],
    ['42', 'masher', { seed: '7', monsters: 2 }, { seed: '7', monsters: 2 }],
    ['42\nfive', 'adventure', {}, { seed: '42' }],
    ['seed: 42', 'adventure', {}, { seed: '42' }],
    ['42\nfive', 'masher', { monsters: 2 }, { seed: '42', monsters: 2 }],
    ['abc\n3', 'masher', { seed: '7' }, { seed: '7', monsters: 3 }],
  ])('%j lets %s start with %j', (content, mode, requested, setup) => {
    expect(settleSetup(mode, requested, () => read(content))).toMatchObject(setup);
  });

  test.each([
    ['42', 'adventure', {}, 'expected two lines'],
    ['42', 'masher', { seed: '7' }, 'expected two lines'],
    ['abc\n3', 'adventure', {}, 'expected the seed'],
    ['abc\nfive', 'masher', { seed: '7' }, 'line 2: found "five"'],
  ])('%j stops %s with %j', (content, mode, requested, message) => {
    expect(() => settleSetup(mode, requested, () => read(content))).toThrow(message);
  });

  test('a folder in its place stops neither a game that is given both values, nor the plain menu', () => {
    const home = scratch();
    mkdirSync(join(home, 'masher.config'));
    expect(run(['masher', '--seed', '1', '--monsters', '0'], { home }).status).toBe(0);
    expect(run([], { home, input: 'campaign\nq\n' })).toMatchObject({ status: 0, stderr: '' });
    expect(run([], { home, input: 'masher\n1\n' })).toMatchObject({
      status: 2,
      stderr: 'error: masher.config: found a folder, expected a file\n',
    });
  });

  test('a person at the plain menu is told why, and may mend the file and pick again', async () => {
    const home = scratch();
    writeFileSync(join(home, 'masher.config'), '42\n');
    const game = await launch(['--plain'], { home, ready: 'will you play?' });
    game.send('masher\r');
    await game.until('Monster Masher cannot start: masher.config: line 1');
    writeFileSync(join(home, 'masher.config'), '42\n3\n');
    game.send('masher\rq\r');
    expect((await game.exited).exitCode).toBe(0);
    expect(game.output).toContain('Monster 1 of 3 appears!');
  });
});

describe('the command', () => {
  const firstLine = (args, home) => run(['masher', ...args], { home }).stdout.match(/^Monster 1.*/m)[0];

  test("prefers --config to the working folder's file, and that to the shipped one", () => {
    const home = scratch();
    expect(firstLine([], home)).toMatch(/^Monster 1 of 5 /);
    writeFileSync(join(home, 'masher.config'), '1\n3\n');
    writeFileSync(join(home, 'other'), '11\n4\n');
    expect(firstLine([], home)).toBe('Monster 1 of 3 appears! Health: 26. Attack: 7.');
    expect(firstLine(['--config', 'other'], home)).toBe('Monster 1 of 4 appears! Health: 27. Attack: 8.');
    expect(firstLine(['--seed', '11', '--monsters', '2'], home)).toBe(
      'Monster 1 of 2 appears! Health: 27. Attack: 8.',
    );
  });

  test("gives the file's seed to the Adventure, but not to the campaign or simulate", () => {
    const home = scratch();
    writeFileSync(join(home, 'masher.config'), '7654321\n3\n');
    const input = '1\n1\n';
    expect(run(['adventure'], { home, input })).toEqual(run(['adventure', '--seed', '7654321'], { input }));
    expect(run(['campaign'], { home }).stdout).toMatch(/^Seed: \d{1,5}\n/);
    expect(JSON.parse(run(['simulate', 'masher', '--games', '1', '--json'], { home }).stdout)).toMatchObject({
      seed: '1',
      monsters: 3,
    });
  });

  test.each([
    ['a bad value', (file) => writeFileSync(file, '1\nfive'), 'line 2: found "five"'],
    ['a folder', (file) => mkdirSync(file), 'found a folder, expected a file'],
    ['a link to nothing', (file) => symlinkSync('gone', file), 'cannot be read (no such file or directory)'],
    [
      'over 64 KB',
      (file) => writeFileSync(file, `1\n5${' '.repeat(65_536)}`),
      'is too large, expected at most 64 KB',
    ],
    ['a file without end', (file) => symlinkSync('/dev/zero', file), 'is too large'],
  ])('refuses %s in one line, with exit 2', (_, make, message) => {
    const home = scratch();
    make(join(home, 'masher.config'));
    const { status, stdout, stderr } = run(['masher'], { home });
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(/^error: masher\.config: .*\n$/);
    expect(stderr).toContain(message);
  });
});
