import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that lasts for one test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'monster-masher-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
