import { Refusal } from '../engine/refusal.ts';
import { GameOver, SavedGame } from '../storage/saved-game.ts';
import type { Keeper } from '../storage/store.ts';
import { commandName } from '../text/command-name.ts';

/** Resumes a stored game. For a game that is over, the refusal names the command that replays it. */
export async function resumeIn(keeper: Keeper, id: string): Promise<SavedGame> {
  try {
    return await SavedGame.resume(keeper, id);
  } catch (error) {
    if (!(error instanceof GameOver)) throw error;
    throw new Refusal(`${error.message}: watch it with "${commandName()} replay ${id}"`);
  }
}
