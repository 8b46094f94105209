import type { Option } from '../../../engine/facts/menu.ts';
import { at } from '../../../engine/lists.ts';
import { spanOf } from '../../preview-action.ts';
import { legalMove } from '../battle/actions.ts';
import { BASICS } from '../battle/basics.ts';
import type { Fight } from '../battle/fight.ts';
import { trialsOf } from '../battle/preview.ts';
import { regroup } from '../battle/round.ts';
import { FINISH } from '../run/battles.ts';
import { foeKey } from './fighters.ts';
import { healthIn, lossOf } from './impacts.ts';

/** The progress of Finish's moves under one possible sequence of rolls. */
interface Path {
  readonly fight: Fight;
  readonly moves: readonly string[];
  readonly dealt: number;
  /** The latest known health of each monster that was in view when Finish began. */
  readonly foes: readonly { readonly serial: number; readonly health: number }[];
}

function playedOn(path: Path, choice: string): Path[] {
  const move = path.fight.won ? undefined : legalMove(path.fight, choice);
  if (!move) return [path];
  return trialsOf(path.fight, move, regroup).map((trial) => ({
    fight: trial,
    moves: [...path.moves, move.name],
    dealt: path.dealt + trial.dealt,
    foes: path.foes.map((foe) => ({ serial: foe.serial, health: healthIn(trial, foe) })),
  }));
}

/** Removes duplicate paths. Most rolls are fully blocked, so many paths reach the same position. */
function distinct(paths: readonly Path[]): Path[] {
  const keyOf = ({ fight, dealt, foes }: Path): string => JSON.stringify([fight.save(false), dealt, foes]);
  return [...new Map(paths.map((path) => [keyOf(path), path])).values()];
}

/**
 * The Finish option of the battle menu. Its preview comes from playing all of `line` on every possible roll.
 */
export function finishOption(start: Fight, line: readonly string[]): Option {
  const foes = start.foes.slice(0, BASICS.inView);
  let paths: Path[] = [{ fight: start, moves: [], dealt: 0, foes }];
  for (const choice of line) paths = distinct(paths.flatMap((path) => playedOn(path, choice)));
  const longest = paths.reduce((one, other) => (other.moves.length > one.moves.length ? other : one));
  return {
    id: FINISH,
    key: 'f',
    label: 'Finish',
    preview: {
      deal: spanOf(paths.map(({ dealt }) => dealt)),
      take: { min: 0, max: 0 },
      kills: 'sure',
      fatal: 'no',
    },
    impacts: foes.map((foe, place) => ({
      key: foeKey(foe),
      ...lossOf(
        foe.health,
        paths.map((path) => at(path.foes, place).health),
      ),
    })),
    outcomes: [{ kind: 'finish', sure: true, moves: longest.moves }],
  };
}
