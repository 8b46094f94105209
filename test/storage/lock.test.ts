import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Lock } from '../../source/storage/folder/lock.ts';
import { spyOnFs } from '../support/fs-spy.ts';
import { scratch } from '../support/scratch.ts';

function homeWith(...locks) {
  const home = scratch();
  mkdirSync(join(home, 'locks'));
  for (const name of locks) writeFileSync(join(home, 'locks', name), '');
  return home;
}

function locksAfterPlaying(home) {
  const lock = new Lock(home, 'game');
  lock.claim();
  lock.release();
  return readdirSync(join(home, 'locks'));
}

test.runIf(existsSync('/proc/self'))(
  'locks whose process id has been reused, or that came from another system, are cleared away',
  () => {
    const home = homeWith(
      `game.${process.ppid}.1`,
      `game.${process.ppid}.unknown`,
      `other.${process.ppid}.1`,
    );
    expect(locksAfterPlaying(home)).toEqual([]);
  },
);

describe.each([
  ['win32', 0x1000_0000, 'EBUSY'],
  ['darwin', 0x20, 'EAGAIN'],
])("with a stand-in for %s's exclusive files", (platform, flag, busy) => {
  const NAME = `game.${process.ppid}.unknown`;

  function pretend(held) {
    const openSync = spyOnFs('openSync');
    const open = openSync.getMockImplementation();
    const system = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
    openSync.mockImplementation((file, flags) => {
      if (held && file.endsWith(NAME) && flags & flag) throw Object.assign(new Error(busy), { code: busy });
      return open(file, flags & ~flag);
    });
    onTestFinished(() => system.mockRestore());
    return openSync;
  }

  test('a lock that is not held blocks nothing, though a process has its number', () => {
    const home = homeWith(NAME);
    const openSync = pretend(false);
    expect(locksAfterPlaying(home)).toEqual([]);
    expect(openSync.mock.calls.map(([, flags]) => flags & flag)).toEqual([flag, flag]);
  });

  test("a lock that is held keeps no other game's player out", () => {
    const lock = new Lock(homeWith(NAME), 'other');
    pretend(true);
    expect(() => lock.claim()).not.toThrow();
    lock.release();
  });

  test('a lock that is held keeps others out', () => {
    const home = homeWith(NAME);
    pretend(true);
    expect(() => locksAfterPlaying(home)).toThrow(`open in process ${process.ppid}`);
  });
});
