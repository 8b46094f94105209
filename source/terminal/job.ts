import /* defer */ * as childProcess from 'node:child_process';
import { readFileSync } from 'node:fs';

/** The process group of this process, and the one that has the terminal. */
function groups(): readonly (string | undefined)[] {
  if (process.platform === 'linux') {
    const stat = readFileSync('/proc/self/stat', 'utf8');
    const [, , own, , , front] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return [own, front];
  }
  const listed = childProcess.execFileSync('ps', ['-o', 'pgid=', '-o', 'tpgid=', '-p', `${process.pid}`], {
    stdio: 'pipe',
  });
  return listed.toString().trim().split(/\s+/);
}

/**
 * Whether this process is a background job. Setting the terminal's modes would then stop the process, even as it
 * exits.
 */
export function inBackground(): boolean {
  try {
    const [own, front] = groups();
    return Number(front) > 0 && own !== front;
  } catch {
    // If the groups cannot be read, assume the foreground, so that `fg` still works.
    return false;
  }
}
