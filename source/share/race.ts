import type { Game } from '../engine/game.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Soon } from '../engine/soon.ts';
import type { Setup } from '../game-setup.ts';
import type { Ghost } from '../records/ghost.ts';
import type { Journal } from '../storage/journal/reader.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { startGame } from '../storage/start-game.ts';
import type { Keeper } from '../storage/store.ts';
import { figuresOf, ghostOf } from './ghost.ts';
import { refuseOtherRules } from './preamble.ts';

export interface Race {
  readonly setup: Setup;
  readonly ghost: Ghost;
}

/** The same game as a stored or a shared one, with that as its ghost. */
export function raceAgainst(journal: Journal): Race {
  const { id, setup, last, practice } = journal;
  refuseOtherRules(journal);
  if (practice) throw new Refusal(`game ${id} is practice, which cannot be raced`);
  const ghost = ghostOf(journal, last.coached);
  // Whether a puzzle is the daily one, and its streak, are the racer's own affair.
  if (setup.mode === 'puzzle')
    return { setup: { ...setup, daily: undefined, streak: undefined, suited: undefined }, ghost };
  // What was picked at character select is part of the run, even a kit that the racer has yet to open.
  const { hero, kit } = last.standing;
  return { setup: { ...setup, hero, kit }, ghost };
}

export function startRace(keeper: Keeper, { setup, ghost }: Race): Soon<SavedGame> {
  return startGame(keeper, setup, ghost);
}

export type Winner = 'you' | 'ghost' | 'tie';

/** A win beats anything else, and then the score decides. */
export function winnerOf({ setup, known }: Pick<Game, 'setup' | 'known'>, ghost: Ghost): Winner {
  const { result, score } = figuresOf(setup.mode, known);
  const lead = Number(result === 'won') - Number(ghost.result === 'won') || score - ghost.score;
  if (lead === 0) return 'tie';
  return lead > 0 ? 'you' : 'ghost';
}
