// A practice game is a stored game's first turns under a header of its own, and goes on with the same dice.
import { knownAfter } from '../../engine/game.ts';
import { at } from '../../engine/lists.ts';
import { Refusal } from '../../engine/refusal.ts';
import { MODES } from '../../modes/index.ts';
import type { Header, JournalEntry } from './format.ts';
import { splitLines } from './lines.ts';
import { refuseUnplayable } from './newer.ts';
import type { Journal } from './reader.ts';

/** The last turn that can be tried again. In an unfinished game, that is the one still to be played. */
export function lastTurnToPractise({ setup, turns }: Journal): number {
  return turns.length - (MODES[setup.mode].result(knownAfter(at(turns, -1))) ? 1 : 0);
}

/** Refuses to practise from a turn that the game does not have, or from a game that cannot be continued. */
export function checkPractice(original: Journal, turn: number): void {
  const { id } = original;
  refuseUnplayable(original, `game ${id}`);
  const most = lastTurnToPractise(original);
  if (most === 0) throw new Refusal(`game ${id} had no choice to try again`);
  if (turn < 1 || turn > most) throw new Refusal(`game ${id} has no turn ${turn}, expected 1 to ${most}`);
}

/**
 * Rewrites a puzzle's opening line to say that the puzzle is practice, so that its ending has no streak and no
 * share line.
 */
function asPractice(opening: string): string {
  return JSON.stringify(JSON.parse(opening), (key, value) =>
    key === 'origin' ? { ...value, daily: false, streak: null, practice: true } : value,
  );
}

/** The lines of a game's first `count` turns, without its header and its amendments. */
function turnLines({ text }: Journal, count: number): string[] {
  const [, ...entries] = splitLines([text]);
  const lines: string[] = [];
  for (const entry of entries) {
    if (lines.length === count) break;
    if (!JSON.parse(entry.text).amends) lines.push(entry.text);
  }
  return lines;
}

/**
 * The file of a practice game that is about to play `turn` again. Earlier turns are copied as stored, whatever
 * their revision.
 */
export function practiceText(id: string, original: Journal, turn: number, now: Date): string {
  checkPractice(original, turn);
  const started = now.toISOString();
  const setup = { ...original.setup, daily: undefined, streak: undefined };
  const header: Header = {
    ...original.header,
    id,
    started,
    setup,
    practice: { of: original.id, turn },
    ghost: undefined,
  };
  const lines = turnLines(original, turn);
  if (setup.mode === 'puzzle') lines[0] = asPractice(at(lines, 0));
  // The history dates a game by its last line, so that line gets the present time.
  const latest: JournalEntry = {
    ...JSON.parse(at(lines, -1)),
    at: started,
    coachOn: undefined,
    ghost: undefined,
  };
  return [JSON.stringify(header), ...lines.slice(0, -1), JSON.stringify(latest), ''].join('\n');
}
