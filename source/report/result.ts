import { Game } from '../engine/game.ts';
import { MODES } from '../modes/index.ts';
import type { Journal } from '../storage/journal/reader.ts';
import { ghostIn } from '../storage/journal/summary.ts';
import { type SideBySide, sideBySide } from './race.ts';

/** How a stored race went against its ghost. Undefined for any game but a finished race. */
export function raceResult(journal: Journal): SideBySide | undefined {
  const { setup, turns, last } = journal;
  const ghost = ghostIn(journal);
  if (!ghost || !last.standing.result) return undefined;
  return sideBySide(new Game(MODES[setup.mode], setup, turns), ghost, last.coached);
}

/** A race's result in sentences: who won, and then each figure of both runs. */
export function raceResultLines(journal: Journal): string[] {
  const race = raceResult(journal);
  return race
    ? [race.verdict, ...race.rows.map((row) => `${row.label}: you ${row.you}; ghost ${row.ghost}.`)]
    : [];
}
