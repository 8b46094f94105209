import type { Summary } from './summary.ts';

/** Whether Continue may open it. A puzzle, or a try at an old turn, must not hide the run that is under way. */
export function canContinue({ result, mode, practice }: Summary): boolean {
  return result === 'unfinished' && mode !== 'puzzle' && !practice;
}
