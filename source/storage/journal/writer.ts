import { type Game, knownAfter } from '../../engine/game.ts';
import type { Ghost } from '../../records/ghost.ts';
import { FORMAT, type Header, type JournalEntry, VERSION } from './format.ts';

/** State is never mutated, so a field that is the same object need not be looked into. */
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

/** The line for a game's latest turn. */
export function entryLine(
  { mode, turn, before = {}, count }: Game,
  now: Date,
  marks: Pick<JournalEntry, 'coached' | 'practice'> = {},
): string {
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
    coached: marks.coached || undefined,
    practice: marks.practice || undefined,
    // On the last line, so that the compendium need not read the game through.
    discoveries: mode.result(known) ? mode.discoveries?.(known) : undefined,
  };
  return `${JSON.stringify(entry)}\n`;
}
