// The history and the feats as lines, for their commands and for the plain title.
import { FEATS } from '../../records/feats/index.ts';
import type { Summary } from '../../records/summary.ts';
import { featCount, featLine } from '../../report/feats.ts';
import { dailyLine, recordLines } from '../../report/games.ts';
import { gameSentence, gameTable } from '../../report/history-list.ts';
import { heroLevels, heroLevelsLine } from '../../report/kits.ts';
import { listedGames, puzzleLines } from '../../report/puzzles.ts';
import { closedKitsIn } from '../../storage/closed-kits.ts';
import type { Store } from '../../storage/store.ts';

/** The games and then the records. With a `tableWidth` the games are a table, and without one they are sentences. */
export function historyLines(games: readonly Summary[], now: Date, tableWidth?: number): string[] {
  // The oldest game comes first, so that the latest games and the records end up in view.
  const listed = listedGames(games).toReversed();
  const heard = tableWidth === undefined;
  return [
    ...(heard ? listed.map(gameSentence) : gameTable(listed, tableWidth)),
    '',
    ...recordLines(games, now, heard),
    '',
    dailyLine(games, now),
    ...puzzleLines(games, now),
  ];
}

export function featLines(store: Store): string[] {
  const earned = store.feats();
  const group = (heading: string, has: boolean): string[] => {
    const lines = FEATS.filter(({ id }) => earned.has(id) === has).map((feat) => `  ${featLine(feat)}`);
    return lines.length > 0 ? ['', heading, ...lines] : [];
  };
  const closed = closedKitsIn(store);
  return [
    `${featCount(earned)}.`,
    ...group('Earned:', true),
    ...group('Still to earn:', false),
    '',
    'Highest difficulty won:',
    ...heroLevels(store.list('best-levels').games).map((hero) => `  ${heroLevelsLine(hero, closed)}`),
  ];
}
