import type { Book, PastRevision } from './past-revision.ts';
import book from './revision-2.json' with { type: 'json' };

// The parts of revision 2's shapes that revision 3 changed.

interface Ended {
  readonly death: { readonly escape: string | null } | null;
}

interface Position {
  readonly battle: Ended;
}

interface Campaign {
  readonly stage:
    | ({ readonly kind: 'battle' } & Ended)
    | { readonly kind: 'ending'; readonly epilogue: Ended }
    | { readonly kind: 'other' };
}

interface Puzzle {
  readonly problem: { readonly start: Position };
  readonly position: Position;
  readonly hints: number;
}

/** An escape was one move, and is now a line of them. */
function withEscapeLine({ death, ...rest }: Ended): object {
  return { ...rest, death: death && { ...death, escape: death.escape === null ? [] : [death.escape] } };
}

function upgradePosition(position: Position): object {
  return { ...position, battle: withEscapeLine(position.battle) };
}

function campaign(known: Campaign): object {
  const { stage } = known;
  if (stage.kind === 'battle') return { ...known, stage: withEscapeLine(stage) };
  if (stage.kind !== 'ending') return known;
  return { ...known, stage: { ...stage, epilogue: withEscapeLine(stage.epilogue) } };
}

function puzzle(known: Puzzle): object {
  const { problem, position, hints } = known;
  return {
    ...known,
    problem: { ...problem, start: upgradePosition(problem.start) },
    position: upgradePosition(position),
    // The first hint named the idea, and each after it one move.
    movesHinted: Math.max(0, hints - 1),
  };
}

export const REVISION_2: PastRevision = { book: book as Book, upgrade: { campaign, puzzle } };
