import { spawnSync } from 'node:child_process';

/** The environment variable under which the random tests run all their cases. */
export const FULL_SIZE = 'MONSTER_MASHER_SOAK';

/** Runs the tests with all that `npm test` takes only a sample of, and throws if one fails. */
export function runAtFullSize(): void {
  const { status } = spawnSync(process.execPath, ['node_modules/vitest/vitest.mjs', 'run'], {
    env: { ...process.env, [FULL_SIZE]: '1' },
    stdio: 'inherit',
  });
  if (status !== 0) throw new Error('A test failed at its full size');
}
