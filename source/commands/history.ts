import { dailyLine, GAME_COLUMNS, gameCells, recordLines, seedText } from '../report/games.ts';
import { dataHome } from '../storage/folders.ts';
import { readHistory } from '../storage/history.ts';
import { published } from '../storage/summary.ts';
import { tabulate } from '../text/figures.ts';
import { printable } from '../text/outside.ts';
import { print, printJson, warn } from './output.ts';
import type { Request } from './request.ts';

export function history({ flags }: Request): void {
  const { games, problems } = readHistory(dataHome());
  if (flags.json) {
    printJson(games.map(published));
  } else if (games.length === 0) {
    print([`No games to list. They are kept in ${printable(dataHome())}`]);
  } else {
    // Oldest first, so that the latest games and the records end up in view.
    const rows = games
      .toReversed()
      .map((game) => [game.id, ...gameCells(game), seedText(game.seed), printable(game.file)]);
    print([
      ...tabulate([['Id', ...GAME_COLUMNS, 'Seed', 'File'], ...rows]),
      '',
      ...recordLines(games),
      '',
      dailyLine(games),
    ]);
  }
  warn(problems);
}
