import { Refusal } from '../engine/refusal.ts';
import { shared } from '../report/share.ts';
import { speaksUnicode } from '../terminal/abilities.ts';
import { machine } from './machine.ts';
import { openNamed } from './named-game.ts';
import { print } from './output.ts';
import { isListening, type Request } from './request.ts';

/**
 * The game to share by default. A finished game comes first, so that a game just begun does not hide the one that
 * just ended.
 */
function latestId(): string {
  const games = machine()
    .store.list('history')
    .games.filter(({ practice }) => !practice);
  const game = games.find(({ result }) => result !== 'unfinished') ?? games[0];
  if (!game) throw new Refusal('there is no game to share yet');
  return game.id;
}

export function share(named: string | undefined, request: Request): void {
  const journal = openNamed(named ?? latestId());
  const ascii =
    request.flags.ascii ?? machine().store.settings().settings.ascii ?? !speaksUnicode(process.env);
  // A screen reader would spell a picture out.
  if (isListening(request)) print([shared(journal, 'none').text]);
  else print([shared(journal, ascii ? 'ascii' : 'emoji').text]);
}
