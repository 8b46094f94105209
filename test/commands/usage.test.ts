import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { Pty } from '../../scripts/lib/pty.ts';
import { run } from '../support/command.ts';
import { scratch } from '../support/scratch.ts';

test('--version and --help, with examples', () => {
  expect(run(['--version'])).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: '' });
  expect(run(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('Examples:') });
});

test.each([
  ['mash', 'unknown command "mash"'],
  ['masher --sed 1', "unknown option '--sed' (Did you mean --seed?)"],
  ['puzzle --turns 7', 'a whole number from 2 to 6'],
  ['puzzle --daily --turns 3', 'the same for everyone'],
  ['puzzle --lesson 2 --seed 3', '--lesson cannot be used with --seed'],
  ['simulate puzzle', 'campaign, masher, adventure.'],
  ['masher extra', 'too many arguments'],
  ['masher --seed', 'argument missing'],
  ['masher --seed 1.5', 'Expected a whole number'],
  ['masher --seed \u001b[2J', '\\x1b[2J'],
  ['masher --monsters 100001', 'from 0 to 100000'],
  ['masher --dice loaded', 'seedrandom, python, mars'],
  ['masher --config nowhere', 'nowhere: cannot be read'],
  ['masher --hero rogue', '--hero belongs to'],
  ['adventure --dice mars --seed 2147483648', '--dice mars takes a seed from'],
  ['--dice mars --seed -2147483649', '--dice mars takes a seed from'],
  ['campaign --dice python', '--dice belongs to the classics'],
  ['--dice python campaign', '--dice belongs to the classics'],
  ['campaign --daily --seed 0', '--daily cannot be used with --seed'],
  ['adventure --hero masher', '--hero masher belongs to the campaign: the Adventure has rogue,'],
  ['simulate adventure --hero masher', '--hero masher belongs to the campaign'],
  ['campaign --hero rogue --kit gambler', '--kit gambler belongs to masher, not to --hero rogue'],
  ['--hero rogue --kit gambler', '--kit gambler belongs to masher'],
  ['campaign --kit wizard', 'Expected one of cutthroat, knife-thrower,'],
  ['adventure --kit acrobat', '--kit belongs to the campaign'],
  ['puzzle --twist bad-air', '--twist belongs to the campaign'],
  ['campaign --twist bad-air,fog', 'No twist is called "fog". Expected any of powder-day, blood-moon,'],
  ['campaign --twist bad-air,', 'A name is missing'],
  ['campaign --daily --twist bad-air', '--daily cannot be used with --twist'],
  ['campaign --difficulty 11', 'from 0 to 10'],
  ['--seed 1 history', '--seed is not an option of history'],
  ['history --seed 1', '--seed is not an option of history, only of: campaign, masher, adventure'],
  ['--games 5', '--games is not an option of the title screen, only of: simulate'],
  ['--games 5 masher', '--games is not an option of masher'],
  ['help nope', 'unknown command "nope"'],
  ['--config ', "Expected a file's name, found nothing"],
  ['--config nowhere', 'nowhere: cannot be read'],
  ['replay ', 'found an empty argument'],
  ['simulate chess', 'campaign, masher, adventure'],
  ['simulate masher --games 0', 'from 1 to'],
  ['odds campaign', 'masher, adventure'],
  ['odds masher --monsters 21', 'at most 20 monsters'],
  ['odds adventure --seed 3', '--seed belongs to odds masher'],
  ['replay', 'no stored game yet'],
  ['continue', 'no unfinished game'],
  ['continue ../../etc/passwd', 'no game has the id'],
  ['replay nothing', 'no game has the id "nothing"'],
  ['review ./nothing.jsonl', './nothing.jsonl: cannot be read'],
])('%j is one line on stderr and exit 2', (line, message) => {
  const { status, stdout, stderr } = run(line.split(' '));
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^error: [ -~]*\n$/);
  expect(stderr).toContain(message);
});

test.each([
  ['--help', '--seed'],
  ['simulate --help', '--games'],
  ['history --help', '--json'],
  ['campaign --help', '--daily'],
])('%s lists %s', (line, flag) => {
  const { stdout } = run(line.split(' '));
  expect(stdout).toMatch(new RegExp(`^ {2}${flag} `, 'm'));
  expect(/^ {2}--dice/m.test(stdout)).toBe(line === '--help');
});

test.each([
  ['help', '--help'],
  ['help masher', 'masher --help'],
  ['--json history', 'history --json'],
  [
    '--bot attack --games 3 --json simulate masher',
    'simulate masher --bot attack --games 3 --json --workers 256',
  ],
])('%j is %j', (line, same) => {
  const { stdout } = run(same.split(' '));
  expect(run(line.split(' '))).toEqual({ status: 0, stdout, stderr: '' });
});

test('names are taken in any case', () => {
  expect(run(['adventure', '--hero', 'Paladin', '--dice', 'MARS']).stdout).toContain('You chose: Paladin');
});

test('options count before the command too, and a seed may be negative', () => {
  expect(run(['--seed', '-42', 'masher', '--dice', 'python']).stdout).toContain('Health: 35. Attack: 6.');
});

test('the daily seed is the UTC date, whatever the time zone', () => {
  const today = () => `Seed: ${new Date().toISOString().slice(0, 10).replaceAll('-', '')}`;
  for (const TZ of ['Etc/GMT+12', 'Etc/GMT-14']) {
    const before = today();
    const [said] = run(['campaign', '--daily'], { env: { TZ } }).stdout.split('\n');
    expect([before, today()]).toContain(said);
  }
});

test('plain mode and --help load neither Ink nor React', () => {
  const started = (...args) => {
    const home = scratch();
    // React registers its symbols as it loads, and Ink needs React.
    const watch = `const known = Symbol.for;
      Symbol.for = (name) => (name.startsWith('react.') && process.exit(42), known(name));`;
    writeFileSync(join(home, 'watch.cjs'), watch);
    return Pty.game(args, { home, env: { NODE_OPTIONS: '--require ./watch.cjs' } });
  };
  return Promise.all([
    expect(started('--help').exited).resolves.toMatchObject({ exitCode: 0 }),
    expect(started('masher', '--plain', '--monsters', '0').exited).resolves.toMatchObject({ exitCode: 0 }),
    expect(started('masher').exited).resolves.toMatchObject({ exitCode: 42 }),
  ]);
});
