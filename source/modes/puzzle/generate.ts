import type { Dice } from '../../engine/dice.ts';
import { at } from '../../engine/lists.ts';
import { HERO_IDS, type HeroId } from '../../engine/mode.ts';
import { BASICS } from '../campaign/battle/basics.ts';
import type { Monster } from '../campaign/battle/records.ts';
import { HEROES } from '../campaign/content/heroes.ts';
import { DRAFTABLE_MOVES } from '../campaign/content/moves/index.ts';
import { REGIONS } from '../campaign/content/regions.ts';
import { type Cast, type CastFoe, stage } from './cast.ts';
import { ideaOf } from './ideas.ts';
import { type Ply, playLine } from './lines.ts';
import { lureOf } from './lure.ts';
import { search, type Win } from './search.ts';
import type { Problem } from './state.ts';

/** Far more than any seed has needed. Reaching it means that the content no longer makes puzzles. */
const MOST_CASTS = 20_000;
/** How often one cast's monsters are made stronger or weaker before it is dropped. */
const FITTINGS = 8;
const LEAST_FOE_HEALTH = 4;
/** How much better than the right move a wrong one must look, in damage dealt. */
const LEAST_LURE = 4;

/** By length: the most positions that one search may visit. A bushier puzzle is no fun to work out either. */
export const MOST_POSITIONS = [0, 0, 200, 600, 1500, 3500, 8000] as const;

function draw<Item>(dice: Dice, items: readonly Item[]): Item {
  return at(items, dice(0, items.length - 1));
}

function middle({ min, max }: { readonly min: number; readonly max: number }): number {
  return (min + max) >> 1;
}

/** All that it does is on the board: it keeps no secret, and brings nobody in. */
function isOpen({ rank, riddle, heirs, intents }: Monster): boolean {
  return rank !== 'boss' && !riddle && !heirs && intents.every(({ kind }) => kind !== 'call');
}

/** The hero's skill, and moves that a run could have drafted, of which at most one is quick. */
function drawMoves(dice: Dice, hero: HeroId, count: number): string[] {
  const { moves: own, builds } = HEROES[hero];
  let pool = DRAFTABLE_MOVES.filter(({ base: { build } }) => !build || builds.includes(build));
  const moves = own.slice(0, 1);
  while (moves.length < count) {
    const pair = draw(dice, pool);
    const move = dice(1, 5) === 1 ? pair.upgraded : pair.base;
    moves.push(move.id);
    pool = pool.filter(
      (other) => other !== pair && !(move.quick && (other.base.quick || other.upgraded.quick)),
    );
  }
  return moves;
}

/** Monsters of one region, with about as much health between them as the hero can deal. */
function drawFoes(dice: Dice, count: number, total: number): CastFoe[] {
  let pool = draw(dice, Object.values(REGIONS)).monsters.filter(isOpen);
  const queue: Monster[] = [];
  while (queue.length < count && pool.length > 0) {
    const leaders = pool.filter(({ rank }) => rank !== 'supporter');
    const monster = draw(dice, queue.length === 0 ? leaders : pool);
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

function drawCast(dice: Dice, hero: HeroId, turns: number): Cast {
  const { strength, weapon, guard } = HEROES[hero];
  const strike = strength + middle(weapon);
  const foes = Math.min(BASICS.inView, dice(turns < 4 ? 2 : 3, turns + 1));
  return {
    ...{ hero, strength, weapon: middle(weapon), guard: middle(guard) },
    health: 8 + 4 * turns,
    focus: dice(0, 2),
    moves: drawMoves(dice, hero, turns < 4 ? dice(3, BASICS.slots) : 3),
    foes: drawFoes(dice, foes, Math.round(turns * strike * 1.3)),
  };
}

function withHealthMoved(dice: Dice, cast: Cast, by: number): Cast {
  const place = dice(0, cast.foes.length - 1);
  const foe = at(cast.foes, place);
  const health = Math.max(LEAST_FOE_HEALTH, foe.health + by);
  return { ...cast, foes: cast.foes.with(place, { ...foe, health }) };
}

/** Whether a line is worth finding: it has a trick, it does not repeat itself, and a wrong move looks better. */
function isLively(plies: readonly Ply[], turns: number): boolean {
  const choices = plies.map(({ move }) => move.choice);
  const plain = choices.filter((choice) => choice === 'attack' || choice === 'defend');
  return (
    new Set(choices).size >= Math.min(turns, 3) &&
    plain.length <= Math.ceil(turns / 2) &&
    ideaOf(plies) !== undefined &&
    plies.some((ply) => lureOf(ply) >= LEAST_LURE)
  );
}

/** Leaves the hero too little health for the second-best line, and proves that one line is left. */
function proved(
  dice: Dice,
  cast: Cast,
  turns: number,
  best: Win,
  second: Win | undefined,
): Problem | undefined {
  const health = Math.min(second?.cost ?? cast.health, best.cost + dice(2, 8));
  const start = stage({ ...cast, health });
  if (health < 3 || !isLively(playLine(start, best.line), turns)) return undefined;
  const proof = search(start, turns, at(MOST_POSITIONS, turns));
  if (proof.abandoned || proof.second || proof.best?.key !== best.key) return undefined;
  return { start: start.save(false), turns };
}

/** Moves the monsters' health until one line is cheaper than all others, and needs every turn. */
function fitted(dice: Dice, drawn: Cast, turns: number): Problem | undefined {
  let cast = drawn;
  for (let fitting = 0; fitting < FITTINGS; fitting++) {
    const { best, second, shortBy, abandoned } = search(stage(cast), turns, at(MOST_POSITIONS, turns));
    if (abandoned || (!best && shortBy === Infinity)) return undefined;
    if (best && best.turns === turns && best.cost !== second?.cost) {
      const problem = proved(dice, cast, turns, best, second);
      if (problem || !second) return problem;
    }
    cast = withHealthMoved(dice, cast, best ? dice(2, 2 + turns) : -shortBy);
  }
  return undefined;
}

/** A position that exactly one line wins in `turns` turns. The hero is drawn first, so that each is as common. */
export function generate(dice: Dice, turns: number): Problem {
  const hero = draw(dice, HERO_IDS);
  for (let casts = 0; casts < MOST_CASTS; casts++) {
    const problem = fitted(dice, drawCast(dice, hero, turns), turns);
    if (problem) return problem;
  }
  throw new Error(`No puzzle of ${turns} turns was found for ${hero}`);
}
