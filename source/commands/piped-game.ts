import type { Game } from '../engine/game.ts';
import { attempt, Refusal } from '../engine/refusal.ts';
import type { Table } from '../plain/play.ts';
import type { Ghost } from '../records/ghost.ts';
import { isUnaided, unfinishedOnSeed } from '../storage/same-seed.ts';
import { SavedGame } from '../storage/saved-game.ts';
import { machine } from './machine.ts';
import { warn } from './output.ts';

/** Marks the player's unfinished games on a piped game's seed as helped. A pipe cannot be asked, so it is warned. */
function markGamesOnSeed({ setup }: Game): void {
  for (const game of unfinishedOnSeed(machine().store, setup).filter(isUnaided)) {
    const outcome = attempt(() => SavedGame.markHelped(machine(), [game]));
    const mark =
      outcome instanceof Refusal ? `cannot be marked: ${outcome.message}` : 'is now marked as helped';
    warn([`this game shows what lies ahead in game ${game.id}, which ${mark}`]);
  }
}

/** A game whose answers are piped. Its turns are never stored, but its moves and its coach are help all the same. */
export function pipedGame(game: Game, news: string[] = [], ghost?: Ghost): Table {
  let helped = false;
  function countAsHelp(): void {
    if (!helped) markGamesOnSeed(game);
    helped = true;
  }
  return {
    game,
    ghost,
    choose(choice: string): void {
      countAsHelp();
      game.choose(choice);
    },
    setCoach(on: boolean): void {
      if (on) countAsHelp();
    },
    takeNews: () => news.splice(0),
  };
}
