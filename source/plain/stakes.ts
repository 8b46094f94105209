import type { Game } from '../engine/game.ts';
import type { FeatWatch } from '../records/feats/watch.ts';
import type { Ghost } from '../records/ghost.ts';
import { earnedLine, featMeaning, nearestLine } from '../report/feats.ts';
import { footprintLine, sideBySide } from '../report/race.ts';
import { footprints } from '../share/ghost.ts';
import { listed } from '../text/figures.ts';

/** A game with what is at stake in it: the ghost that it races, and the feats that it can earn. */
export interface Stakes {
  readonly game: Game;
  readonly ghost?: Ghost;
  readonly feats?: FeatWatch;
  readonly coached?: boolean;
}

/** The answer to `ghost`: how the ghost did on each floor that the player has finished. */
export function ghostLines(ghost: Ghost, game: Game): string[] {
  const lines = footprints(ghost, game.mode, game.known).map(footprintLine);
  return lines.length > 0
    ? lines
    : ['The ghost shows only on the floors that you have finished, and at the end.'];
}

/** The feats and the ghost's floor that the latest turn has brought. */
export function newsLines({ game, ghost, feats }: Stakes): string[] {
  const told = ghost && game.before ? footprints(ghost, game.mode, game.before).length : 0;
  const earned = feats?.latest ?? [];
  return [
    ...earned.map(earnedLine),
    ...(earned.length > 0 ? [featMeaning(earned)] : []),
    ...(ghost ? footprints(ghost, game.mode, game.known).slice(told).map(footprintLine) : []),
  ];
}

export function endingLines({ game, ghost, feats, coached }: Stakes): string[] {
  const race = ghost && sideBySide(game, ghost, coached);
  const earned = feats?.earned.map(({ name }) => name) ?? [];
  const nearest = feats?.nearest;
  return [
    ...(earned.length > 0 ? [`Feats earned in this run: ${listed(earned)}.`] : []),
    ...(nearest ? [nearestLine(nearest)] : []),
    ...(race?.rows.map((row) => `${row.label}: you ${row.you}; ghost ${row.ghost}.`) ?? []),
    ...(race ? [race.verdict] : []),
  ];
}
