import type { Summary } from '../records/summary.ts';
import { tabulate } from '../text/figures.ts';
import { printable } from '../text/outside.ts';
import {
  GAME_COLUMNS,
  gameCells,
  gameName,
  localMoment,
  localTime,
  marksOf,
  seedText,
  twistsText,
} from './games.ts';

const COLUMNS: readonly string[] = ['Id', ...GAME_COLUMNS, 'Seed', 'File'];

/** The columns that are dropped, in this order, until the table fits. The id always stays, since commands need it. */
const SPARED: readonly string[] = ['File', 'Time', 'Seed', 'Hero', 'Played', 'Notes'];

function tableWithout(games: readonly Summary[], spared: readonly string[]): string[] {
  const rows = games.map((game) => {
    const cells = [game.id, ...gameCells(game), seedText(game.seed), printable(game.file)];
    const { date } = localMoment(game.played);
    return spared.includes('Time') ? cells.with(COLUMNS.indexOf('Played'), date) : cells;
  });
  return tabulate(
    [COLUMNS, ...rows].map((cells) => cells.filter((_, column) => !spared.includes(COLUMNS[column] ?? ''))),
  );
}

/** One row a game, with as many columns as fit in `width`. */
export function gameTable(games: readonly Summary[], width: number): string[] {
  for (let count = 0; ; count++) {
    const table = tableWithout(games, SPARED.slice(0, count));
    if (count === SPARED.length || table.every(({ length }) => length <= width)) return table;
  }
}

/** A game as a sentence, for a screen reader, which would say a table's cells without their headings. */
export function gameSentence(game: Summary): string {
  const { id, played, result, place, score, seed, difficulty } = game;
  const facts = [
    result === 'won' ? result : `${result} at ${place}`,
    `score ${score}`,
    difficulty ? `difficulty ${difficulty}` : '',
    game.twists.length > 0 ? `with ${twistsText(game.twists)}` : '',
    ...marksOf(game).toReversed(),
  ];
  return `${gameName(game)}: ${facts.filter(Boolean).join(', ')}. Played ${localTime(played)}, seed ${seedText(seed)}, id ${id}.`;
}
