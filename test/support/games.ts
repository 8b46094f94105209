import { pick } from '../../source/engine/dice.ts';
import { Game } from '../../source/engine/game.ts';
import { withAutomaticSteps } from '../../source/engine/mode.ts';
import { seededDice } from '../../source/engine/seeded-dice.ts';
import { MODES } from '../../source/modes/index.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { inFolder } from './stores.ts';

export function setupOf(mode, seed = 1, more = {}) {
  const usual = { masher: { monsters: 5 }, campaign: { difficulty: 0 } }[mode];
  return { mode, seed: `${seed}`, dice: 'seedrandom', ...usual, ...more };
}

/** Dice that give these rolls, and fail on one that is out of range or one too many. */
export function scripted(rolls) {
  const left = [...rolls];
  const dice = (min, max) => {
    const roll = left.shift();
    if (!(roll >= min && roll <= max)) throw new Error(`Scripted ${roll} for a roll of ${min}-${max}`);
    return roll;
  };
  return Object.assign(dice, { left });
}

/** Plays a mode on scripted dice, from a setup or a state, and tells what was said. */
export function rehearse(mode, from, rolls, choices = []) {
  const dice = scripted(rolls);
  const steps = withAutomaticSteps(mode, from.known ? { events: [], ...from } : mode.start(from, dice), dice);
  for (const choice of choices)
    steps.push(...withAutomaticSteps(mode, mode.step(steps.at(-1), choice, dice), dice));
  if (dice.left.length > 0) throw new Error(`Rolls left over: ${dice.left}`);
  const lines = steps
    .flatMap(({ events }) => events.flatMap((event) => mode.words(event)))
    .map(({ text }) => text);
  return { ...steps.at(-1), lines };
}

/** Makes seeded random choices at a game, saved or not, until it ends or `most` are made. */
export function wander(table, seed = 1, most = Number.POSITIVE_INFINITY) {
  const game = table.game ?? table;
  const { dice } = seededDice('seedrandom', `wander:${seed}`);
  const turns = [game.turn];
  while (!game.result && turns.length <= most) {
    table.choose(pick(dice, game.mode.choices(game.known)));
    turns.push(game.turn);
  }
  return turns;
}

export function newGame(setup) {
  return new Game(MODES[setup.mode], setup);
}

/** Stores a game of random choices in a data folder. */
export function storeGame(home, setup, most = Number.POSITIVE_INFINITY) {
  const saved = SavedGame.begin(inFolder(home), setup);
  wander(saved, setup.seed, most);
  saved.close();
  return saved;
}

/** A recording of a game in which `decide` makes every choice. */
export function record(setup, decide) {
  const game = newGame(setup);
  const turns = [game.turn];
  while (!game.result) turns.push(game.choose(decide(game)));
  return { id: 'test', setup, revision: game.mode.revision, turns };
}
