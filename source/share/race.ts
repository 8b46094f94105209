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
import { OtherRevision, refuseOtherRules, setupAsPlayed } from './preamble.ts';

export interface Race {
  readonly setup: Setup;
  /** Undefined when the rival's game was played under other rules. */
  readonly ghost?: Ghost;
  /** Tells the player why there is no ghost, if there is none. */
  readonly notice?: string;
}

/** A puzzle's daily mark and streak follow from the racer's own record, not from the rival's. */
function forTheRacer(setup: Setup): Setup {
  return setup.mode === 'puzzle'
    ? { ...setup, daily: undefined, streak: undefined, suited: undefined }
    : setup;
}

/** A race on the same setup as a stored or shared game, with that game as the ghost. */
export function raceAgainst(journal: Journal): Race {
  const { id, last, practice } = journal;
  if (practice) throw new Refusal(`game ${id} is practice, which cannot be raced`);
  refuseOtherRules(journal);
  return { setup: forTheRacer(setupAsPlayed(journal)), ghost: ghostOf(journal, last.coached) };
}

/** A race against the game that `openRival` gives. A game from other rules gives its setup, with no ghost. */
export function challengeFrom(openRival: () => Journal): Race {
  try {
    return raceAgainst(openRival());
  } catch (error) {
    if (!(error instanceof OtherRevision)) throw error;
    const notice = `No ghost: that game is from ${error.age} rules. You play the same seed.`;
    return { setup: forTheRacer(error.setup), notice };
  }
}

export function startRace(keeper: Keeper, { setup, ghost }: Race): Soon<SavedGame> {
  return startGame(keeper, setup, ghost);
}

export type Winner = 'you' | 'ghost' | 'tie';

/** Who won a race. A won game beats any other, and otherwise the higher score wins. */
export function winnerOf({ setup, known }: Pick<Game, 'setup' | 'known'>, ghost: Ghost): Winner {
  const { result, score } = figuresOf(setup.mode, known);
  const lead = Number(result === 'won') - Number(ghost.result === 'won') || score - ghost.score;
  if (lead === 0) return 'tie';
  return lead > 0 ? 'you' : 'ghost';
}
