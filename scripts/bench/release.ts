import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Refusal } from '../../source/engine/refusal.ts';

/** The commit of the release that the targets are set against. */
export const RELEASE = '2a852fc';

/** The folder of today's copy of the project. */
export const TODAY = fileURLToPath(new URL('../..', import.meta.url));

export function commandIn(copy: string): string {
  return join(copy, 'dist', 'cli.js');
}

function isCommit(name: string): boolean {
  try {
    execFileSync('git', ['cat-file', '-e', `${name}^{commit}`], { cwd: TODAY, stdio: 'ignore' });
    return true;
  } catch {
    return false;
  }
}

/** The folder of a built copy of the project. `source` is such a folder, or a commit to build in `scratch`. */
export function builtCopy(source: string, scratch: string): string {
  if (existsSync(commandIn(source))) return resolve(source);
  if (!isCommit(source))
    throw new Refusal(`"${source}" is neither a folder that holds dist/cli.js nor a commit in this clone`);
  const [copy, archive] = [join(scratch, 'release'), join(scratch, 'release.tar')];
  mkdirSync(copy);
  execFileSync('git', ['archive', '--output', archive, source], { cwd: TODAY });
  execFileSync('tar', ['-xf', archive], { cwd: copy });
  execFileSync(process.execPath, ['scripts/ready.js'], { cwd: copy, stdio: ['ignore', 2, 2] });
  return copy;
}
