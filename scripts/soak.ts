// The long versions of two tests: random keys and resizes, and kill -9 at random moments.
import { DICE_NAMES } from '../source/game-setup.ts';
import { assassinate } from './lib/assassin.ts';
import { monkey } from './lib/monkey.ts';

const OPENINGS: readonly (readonly string[])[] = [
  [],
  ['campaign'],
  ['campaign', '--coach'],
  ['masher'],
  ['adventure'],
];
const SEEDS = 4;
const ACTIONS = 500;
const KILLS = 34;

for (const args of OPENINGS) {
  for (let seed = 1; seed <= SEEDS; seed++) await monkey(args, seed, ACTIONS);
  console.log(`${args.join(' ') || 'title'}: ${SEEDS * ACTIONS} keys and resizes, no crash and no overflow`);
}
for (const dice of DICE_NAMES) {
  await assassinate(dice, KILLS);
  console.log(`${dice} dice: ${KILLS} kills, no turn lost and no roll changed`);
}
