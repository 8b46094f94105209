import { withChanges } from './book-changes.ts';
import type { PastRevision } from './past-revision.ts';
import { REVISION_2 } from './revision-2.ts';
import changes from './revision-3.json' with { type: 'json' };

// These are the parts of revision 3's shapes that revision 4 changed.

interface Campaign {
  readonly stage: { readonly kind: string; readonly epilogue?: object };
}

interface Position {
  readonly battle: object;
}

interface Puzzle {
  readonly problem: { readonly start: Position };
  readonly position: Position;
}

function upgradeStage(stage: Campaign['stage']): object {
  if (stage.kind === 'battle') return { ...stage, canSwap: true };
  return stage.kind === 'ending' ? { ...stage, epilogue: { ...stage.epilogue, damage: [] } } : stage;
}

/** The hero gains Swap. Where the run's damage came from is counted from here on. */
function campaign(known: Campaign): object {
  return { ...known, damage: {}, stage: upgradeStage(known.stage) };
}

/** A puzzle does without Swap, which could give it a second answer. */
function puzzle(known: Puzzle): object {
  const withoutSwap = (position: Position): Position => ({
    ...position,
    battle: { ...position.battle, canSwap: false },
  });
  const { problem, position } = known;
  return {
    ...known,
    problem: { ...problem, start: withoutSwap(problem.start) },
    position: withoutSwap(position),
  };
}

export const REVISION_3: PastRevision = {
  book: withChanges(REVISION_2.book, changes),
  upgrade: { campaign, puzzle },
};
