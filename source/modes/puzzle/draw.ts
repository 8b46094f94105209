import { type Dice, pick, roll } from '../../engine/dice.ts';
import { at } from '../../engine/lists.ts';
import type { HeroId } from '../../game-setup.ts';
import { BASICS } from '../campaign/battle/basics.ts';
import { PIPS } from '../campaign/battle/dice.ts';
import type { Monster } from '../campaign/battle/records.ts';
import { HEROES } from '../campaign/content/heroes.ts';
import { DRAFTABLE_MOVES } from '../campaign/content/moves/index.ts';
import { REGIONS } from '../campaign/content/regions.ts';
import type { Cast, CastFoe } from './cast.ts';

export const LEAST_FOE_HEALTH = 4;

/**
 * Whether a monster may appear in a puzzle. It must work without a boss, keep no secret and summon nobody.
 */
function isOpen({ rank, riddle, heirs, intents, countdown }: Monster): boolean {
  const standsAlone = rank !== 'boss' && rank !== 'minion' && !countdown?.when;
  return standsAlone && !riddle && !heirs && intents.every(({ help }) => !help);
}

/**
 * Draws the hero's moves: usually the hero's skill, and then moves that a run could draft. At most one
 * drafted move is quick.
 */
function drawMoves(dice: Dice, hero: HeroId, count: number, leastRest: number): string[] {
  const { moves: own, builds } = HEROES[hero];
  let pool = DRAFTABLE_MOVES.filter(
    ({ base: { build, retired } }) => !retired && (!build || build === 'dice' || builds.includes(build)),
  );
  pool = pool.filter(({ base, upgraded }) =>
    [base, upgraded].every(({ quick, cooldown }) => !quick || cooldown >= leastRest),
  );
  // The skill is left out one time in three, or most puzzles would be about saving Focus for it.
  const moves = dice(1, 3) === 1 ? [] : own.slice(0, 1);
  while (moves.length < count) {
    const pair = pick(dice, pool);
    const move = dice(1, 5) === 1 ? pair.upgraded : pair.base;
    moves.push(move.id);
    pool = pool.filter(
      (other) => other !== pair && !(move.quick && (other.base.quick || other.upgraded.quick)),
    );
  }
  return moves;
}

/** Draws `count` monsters from one region, with about `total` health between them. */
function drawFoes(dice: Dice, count: number, total: number): CastFoe[] {
  let pool = pick(dice, Object.values(REGIONS)).monsters.filter(isOpen);
  const queue: Monster[] = [];
  while (queue.length < count && pool.length > 0) {
    const leaders = pool.filter(({ rank }) => rank !== 'supporter');
    const monster = pick(dice, queue.length === 0 ? leaders : pool);
    queue.push(monster);
    pool = pool.filter((other) => other !== monster && !(monster.rank === 'elite' && other.rank === 'elite'));
  }
  const shares = queue.map(({ health }) => Math.min(health, 36) * dice(7, 13));
  const whole = shares.reduce((sum, share) => sum + share, 0);
  return queue.map(({ id, intents, countdown }, place) => ({
    id,
    health: Math.max(LEAST_FOE_HEALTH, Math.round((total * at(shares, place)) / whole)),
    turns: dice(0, intents.length - 1),
    timer:
      countdown && (place === 0 ? countdown.rounds : dice(Math.min(2, countdown.rounds), countdown.rounds)),
  }));
}

/**
 * Draws a random cast. The health of the hero and of the last monster are adjusted later: see survey.ts. A
 * `hurried` cast drafts no quick move.
 */
export function drawCast(dice: Dice, hero: HeroId, turns: number, hurried: boolean): Cast {
  const { strength, weapon, guard } = HEROES[hero];
  const strike = strength + weapon;
  // A quick move doubles the lines to search on each turn that it is ready. A long puzzle therefore takes
  // only quick moves with a long cooldown.
  const leastRest = turns < 4 ? 0 : turns - 2;
  const foes = Math.min(BASICS.inView, dice(turns < 4 ? 2 : 3, turns + 1));
  // Swap is a second quick move, so only a short puzzle has room for it. It takes the place of a slot.
  const canSwap = turns < 4 && !hurried && dice(1, 2) === 1;
  return {
    hero,
    canSwap,
    strength,
    weapon,
    guard,
    dice: Array.from({ length: turns }, () => roll(dice, PIPS)),
    health: 12 + 2 * turns,
    focus: dice(0, 2),
    moves: drawMoves(
      dice,
      hero,
      turns < 4 && !canSwap ? dice(3, BASICS.slots) : 3,
      hurried ? Infinity : leastRest,
    ),
    foes: drawFoes(dice, foes, Math.round((turns * strike * dice(11, 17)) / 10)),
  };
}
