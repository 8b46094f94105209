import { seededDice } from '../engine/seeded-dice.ts';
import type { Setup } from '../game-setup.ts';
import type { AdventurerId } from '../modes/adventure/content.ts';
import { ADVENTURER_IDS, PATH_IDS, type PathId } from '../modes/adventure/content.ts';
import { adventure } from '../modes/adventure/index.ts';
import { masher } from '../modes/masher/index.ts';
import type { Monster } from '../modes/masher/state.ts';
import { solverFor } from './adviser.ts';
import { ask } from './question.ts';
import type { OnProgress } from './solver.ts';

interface AdventureOdds {
  readonly hero: AdventurerId;
  readonly path: PathId;
  readonly winChance: number;
}

interface MasherOdds {
  readonly monsters: readonly Monster[];
  readonly winChance: number;
}

export function adventureOdds(): AdventureOdds[] {
  return ADVENTURER_IDS.flatMap((hero) => {
    const setup: Setup = { mode: 'adventure', seed: '0', dice: 'seedrandom', hero };
    const { known } = adventure.start(setup, seededDice(setup.dice, setup.seed).dice);
    const worths = solverFor(ask('adventure', known)).weigh(known);
    return PATH_IDS.map((path) => ({
      hero,
      path,
      winChance: worths.find(({ choice }) => choice === `path:${path}`)?.chance ?? 0,
    }));
  });
}

/** The chance of winning a Masher game with best play, as it stands before the first hint. */
export function masherOdds(setup: Setup, watch: OnProgress): MasherOdds {
  const { known } = masher.start(setup, seededDice(setup.dice, setup.seed).dice);
  return {
    monsters: known.monsters,
    winChance: solverFor(ask('masher', known), watch).outlook(known).chance,
  };
}
