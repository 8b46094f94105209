import { type Game, knownAfter } from '../../engine/game.ts';
import type { Ghost } from '../../records/ghost.ts';
import { FORMAT, type Header, type JournalEntry, VERSION } from './format.ts';

/** The fields of `after` that differ from `before`. State is never mutated, so comparing references is enough. */
function changes(before: object, after: object): Record<string, unknown> {
  const old = new Map<string, unknown>(Object.entries(before));
  return Object.fromEntries(Object.entries(after).filter(([name, value]) => old.get(name) !== value));
}

export function headerLine(id: string, { mode, setup }: Game, now: Date, ghost?: Ghost): string {
  const started = now.toISOString();
  const header: Header = {
    format: FORMAT,
    version: VERSION,
    id,
    started,
    revision: mode.revision,
    setup,
    ghost,
  };
  return `${JSON.stringify(header)}\n`;
}

/**
 * Marks are the facts about a game that are not part of its state, such as whether it was coached. Each line
 * repeats the marks, so that the last line has them all.
 */
export type Marks = Pick<JournalEntry, 'coached' | 'coachOn' | 'practice' | 'ghost'>;

function storedMarks({ coached, coachOn, practice, ghost }: Marks): Marks {
  return {
    coached: coached || undefined,
    coachOn: coachOn || undefined,
    practice: practice || undefined,
    ghost,
  };
}

/** A line that changes a game's marks between two turns. Stored lines are never rewritten, so that copies can be merged. */
export function amendmentLine(last: JournalEntry, now: Date, marks: Marks): string {
  const entry: JournalEntry = {
    ...last,
    at: now.toISOString(),
    choice: undefined,
    beats: [{ events: [], known: {} }],
    amends: true,
    ...storedMarks(marks),
  };
  return `${JSON.stringify(entry)}\n`;
}

/** The line for a game's latest turn. */
export function entryLine({ mode, turn, before = {}, count }: Game, now: Date, marks: Marks = {}): string {
  const known = knownAfter(turn);
  const entry: JournalEntry = {
    turn: count,
    at: now.toISOString(),
    revision: mode.revision > 1 ? mode.revision : undefined,
    choice: turn.choice,
    beats: turn.beats.map(({ events, known }, index) => ({
      events: [...events],
      known: changes(turn.beats[index - 1]?.known ?? before, known),
    })),
    secret: turn.secret,
    draws: turn.draws,
    standing: mode.standing(known),
    ...storedMarks(marks),
    // Discoveries go on the last line, so that the compendium need not read the game through.
    discoveries: mode.result(known) ? mode.discoveries?.(known) : undefined,
  };
  return `${JSON.stringify(entry)}\n`;
}
