import { historyLines } from '../plain/title/records.ts';
import { published, type Summary } from '../records/summary.ts';
import { commandName } from '../text/command-name.ts';
import { printable } from '../text/outside.ts';
import { wrap } from '../text/wrap.ts';
import { clock, machine } from './machine.ts';
import { print, printJson, warn } from './output.ts';
import { isListening, type Request } from './request.ts';

/** Prints the games and then the records. A pipe always gets the whole table, since scripts read its columns. */
function printedLines(games: readonly Summary[], request: Request): string[] {
  const { isTTY, columns } = process.stdout;
  const width = isTTY ? columns || 80 : Number.POSITIVE_INFINITY;
  const heard = Boolean(isTTY) && isListening(request);
  return [
    ...historyLines(games, clock(), heard ? undefined : width),
    ...(isTTY
      ? [`"${commandName()} share ID" prints a game's share text, and "review ID --plain" a race's result.`]
      : []),
  ].flatMap((line) => wrap(line, width));
}

export function history(request: Request): void {
  const { games, problems } = machine().store.list('history');
  if (request.flags.json) printJson(games.map(published));
  else if (games.length === 0)
    print([`No games to list. They are kept in ${printable(machine().store.place)}`]);
  else print(printedLines(games, request));
  warn(problems);
}
