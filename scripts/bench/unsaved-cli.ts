// The game with its autosave cut out, to measure what saving costs. The product has no such switch.
import { SavedGame } from '../../source/storage/saved-game.ts';

SavedGame.prototype.choose = function (this: SavedGame, choice: string): void {
  this.game.choose(choice);
};

await import('../../source/cli.ts');
