import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { onTestFinished, vi } from 'vitest';

/** For one test, a spy on a function of node:fs, as the game imports it. It begins as the real one. */
export function spyOnFs(name) {
  const real = fs[name];
  const spy = vi.fn(real);
  fs[name] = spy;
  syncBuiltinESMExports();
  // Only imports keep the spy, so that Node's own calls are not counted.
  fs[name] = real;
  onTestFinished(() => syncBuiltinESMExports());
  return spy;
}
