import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { type Row, ratio, sideBySide } from './figures.ts';
import { TODAY } from './release.ts';

/** On a shared machine, one run of the tests can take 15% more CPU time than the next. */
const ROUNDS = 3;

/** The user and system time of all the child processes that have ended. The kernel counts it in hundredths. */
function secondsInChildren(): number {
  const [user, system] =
    readFileSync('/proc/self/stat', 'utf8').split(') ').at(-1)?.split(' ').slice(13) ?? [];
  return (Number(user) + Number(system)) / 100;
}

async function secondsToTest(copy: string): Promise<number> {
  const before = secondsInChildren();
  const { status, stdout, stderr } = spawnSync('npm', ['test'], {
    cwd: copy,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  if (status !== 0) throw new Error(`The tests failed in ${copy}:\n${(stdout + stderr).slice(-3000)}`);
  return secondsInChildren() - before;
}

export async function testSuite(_home: string, release: () => string): Promise<Row[]> {
  const copy = release();
  const cpu = await sideBySide(ROUNDS, {
    today: () => secondsToTest(TODAY),
    release: () => secondsToTest(copy),
  });
  return [
    ['CPU time of `npm test`, against the release', ratio(cpu.today, cpu.release, 's'), '0.9x; aim: 0.6x'],
  ];
}
