// The game with its autosave cut out, to measure what saving costs. The product has no such switch.
import { Session } from '../../source/storage/session.ts';

Session.prototype.choose = function (this: Session, choice: string): void {
  this.game.choose(choice);
};

await import('../../source/cli.ts');
