// A practice game is a stored game's first turns under a header of its own, and goes on with the same dice.
import { knownAfter } from '../../engine/game.ts';
import { at } from '../../engine/lists.ts';
import { Refusal } from '../../engine/refusal.ts';
import { MODES } from '../../modes/index.ts';
import type { Header, JournalEntry } from './format.ts';
import { refuseUnplayable } from './newer.ts';
import type { Journal } from './reader.ts';

/** The last turn that can be tried again. In an unfinished game, that is the one still to be played. */
export function lastTurnToPractise({ setup, turns }: Journal): number {
  return turns.length - (MODES[setup.mode].result(knownAfter(at(turns, -1))) ? 1 : 0);
}

/** Refuses a turn that has no choice to make again. */
function checkPractice(original: Journal, turn: number): void {
  const { id } = original;
  refuseUnplayable(original, `game ${id}`);
  const most = lastTurnToPractise(original);
  if (most === 0) throw new Refusal(`game ${id} had no choice to try again`);
  if (turn < 1 || turn > most) throw new Refusal(`game ${id} has no turn ${turn}, expected 1 to ${most}`);
}

/** A puzzle's opening line says where it came from, and its ending takes a streak and a share line from that. */
function asPractice(opening: string): string {
  return JSON.stringify(JSON.parse(opening), (key, value) =>
    key === 'origin' ? { ...value, daily: false, streak: null, practice: true } : value,
  );
}

/** The file of a game that is about to play `turn` again. Lines are copied, so those of earlier rules stay whole. */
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
  const lines = original.text.split('\n').slice(1, turn + 1);
  if (setup.mode === 'puzzle') lines[0] = asPractice(at(lines, 0));
  // The history dates a game by its last line.
  const latest: JournalEntry = { ...JSON.parse(at(lines, -1)), at: started };
  return [JSON.stringify(header), ...lines.slice(0, -1), JSON.stringify(latest), ''].join('\n');
}
