import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync } from 'node:fs';
import { commandIn } from './release.ts';
import { Subject, timeTo } from './subject.ts';

/** One copy of the game, with a data folder that holds a campaign at a full board. */
export interface Copy {
  start(args: readonly string[]): Promise<number>;
  open(args: readonly string[]): Subject;
  readonly onBoard: readonly string[];
}

/** A copy plays its own way to the board, because a saved game belongs to one revision of the rules. */
export function prepareCopy(folder: string, home: string): Copy {
  mkdirSync(home);
  const script = `import { findSituation, isFullBoard, store } from './scripts/lib/situations.ts';
    console.log(store(process.argv[1], findSituation(isFullBoard)));`;
  const args = ['--import', 'tsx', '--input-type=module', '-e', script, home];
  const id = execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' }).trim();
  function open(args: readonly string[]): Subject {
    // Each start gets its own data folder, so that no start has to list the games of the starts before it.
    const own = mkdtempSync(`${home}-`);
    cpSync(home, own, { recursive: true });
    return Subject.game(args, own, commandIn(folder));
  }
  return { open, start: (args) => timeTo(open(args), 'quit'), onBoard: ['continue', id] };
}
