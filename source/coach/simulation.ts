import { at } from '../engine/lists.ts';
import type { Standing } from '../engine/mode.ts';
import { withAutomaticSteps } from '../engine/mode.ts';
import { seededDice } from '../engine/seeded-dice.ts';
import type { Setup } from '../game-setup.ts';
import { MODES } from '../modes/index.ts';
import type { BotName } from './bot.ts';
import { BOTS } from './bots.ts';
import { addGame, type SimulationResults } from './simulation-results.ts';

/**
 * A range of games for one thread to play. Game `n` uses the setup's seed plus `n`, whichever thread plays
 * it.
 */
export interface Batch {
  readonly setup: Setup;
  readonly bot: BotName;
  readonly from: number;
  readonly to: number;
}

function playOut(setup: Setup, bot: BotName): Standing {
  if (setup.mode === 'puzzle') throw new Error('No bot plays puzzles');
  const mode = MODES[setup.mode];
  const { dice } = seededDice(setup.dice, setup.seed);
  // Do not rename the prefix `whim:`. It is part of the bots' seed, so every simulated result would change.
  const botDice = seededDice('seedrandom', `whim:${setup.seed}`).dice;
  let state = at(withAutomaticSteps(mode, mode.start(setup, dice), dice), -1);
  while (!mode.result(state.known)) {
    const choice = BOTS[setup.mode][bot](state.known, botDice);
    state = at(withAutomaticSteps(mode, mode.step(state, choice, dice), dice), -1);
  }
  return mode.standing(state.known);
}

export function playBatch({ setup, bot, from, to }: Batch): SimulationResults {
  const results: SimulationResults = { games: 0, wins: 0, defeats: new Map() };
  for (let game = from; game < to; game++) {
    addGame(results, playOut({ ...setup, seed: `${BigInt(setup.seed) + BigInt(game)}` }, bot));
  }
  return results;
}
