import { type Dice, pick } from '../../engine/dice.ts';
import { at } from '../../engine/lists.ts';
import type { HeroId } from '../../game-setup.ts';
import type { Fight } from '../campaign/battle/fight.ts';
import { monsters } from '../campaign/content/catalog.ts';
import { type Cast, stage } from './cast.ts';
import { drawCast, LEAST_FOE_HEALTH } from './draw.ts';
import { ideaOf } from './ideas.ts';
import { isInteresting } from './interesting.ts';
import { type Ply, playLine } from './lines.ts';
import { search } from './search.ts';
import { IDEAS, type Idea, type Problem } from './state.ts';
import { type Lead, survey } from './survey.ts';

/** The heroes that puzzles use. Adding a hero here changes every seed's puzzle. */
const PUZZLE_HEROES: readonly HeroId[] = ['rogue', 'paladin', 'jackie', 'masher'];
/**
 * The most positions that one search may visit, indexed by the puzzle's turns. A puzzle with more is too hard
 * to work out.
 */
const MOST_POSITIONS = [0, 0, 150, 450, 900, 2000, 5000] as const;
/**
 * How many positions to search before settling for a puzzle with any idea, indexed by the puzzle's turns.
 * Positions are counted, not time, so that a seed gives the same puzzle on every machine.
 */
const PATIENCE = [0, 0, 3000, 4000, 5000, 10_000, 15_000] as const;
/**
 * The most casts to try, which is far more than any seed has needed. Reaching it means that the game's
 * content can no longer make puzzles.
 */
const MOST_CASTS = 20_000;
const LEAST_HEALTH = 4;
/**
 * The most health that the last monster may have above its usual health, so that a weak monster stays weak.
 */
const MOST_EXTRA_HEALTH = 22;

/**
 * Sets the health of the last monster and of the hero so that `lead` wins with a little to spare, and no
 * other line should. Returns undefined if either health would be out of bounds.
 */
function fitted(dice: Dice, cast: Cast, lead: Lead): Fight | undefined {
  const last = at(cast.foes, -1);
  const foeHealth = Math.max(lead.runnerUp + 1, lead.dealt - dice(0, 2));
  const health = Math.min(lead.rivalCost(foeHealth), lead.cost + dice(2, 8), cast.health);
  if (
    foeHealth < LEAST_FOE_HEALTH ||
    foeHealth > monsters.get(last.id).health + MOST_EXTRA_HEALTH ||
    health < LEAST_HEALTH
  )
    return undefined;
  return stage({ ...cast, health, foes: cast.foes.with(-1, { ...last, health: foeHealth }) });
}

/**
 * How dull a winning line is, where 0 is best. A line loses marks for missing the `wanted` idea, more if its
 * idea is only a mash, and for saving the skill until the last move. Both patterns are very common.
 */
function stalenessOf(plies: readonly Ply[], idea: Idea, wanted: Idea): number {
  const finale = plies.findIndex(({ move }) => move.choice === 'skill') === plies.length - 1;
  return (idea === wanted ? 0 : idea === 'mash' ? 2 : 1) + (finale ? 2 : 0);
}

/**
 * Generates a position that exactly one line of moves wins in `turns` turns. The hero and the idea are drawn
 * first, so that heroes and ideas that make puzzles easily do not crowd out the rest.
 */
export function generate(dice: Dice, turns: number): Problem {
  const hero = pick(dice, PUZZLE_HEROES);
  const wanted = pick(dice, IDEAS);
  const limits = { positions: at(MOST_POSITIONS, turns), wins: 2 };
  let best: { readonly start: Fight; readonly staleness: number } | undefined;
  let work = 0;

  for (let casts = 0; casts < MOST_CASTS; casts++) {
    if (best && (best.staleness === 0 || work > at(PATIENCE, turns)))
      return { start: best.start.save(false), turns };
    const cast = drawCast(dice, hero, turns, work > at(PATIENCE, turns));
    const { leads, positions } = survey(cast, turns, limits.positions);
    work += positions;
    for (const lead of leads) {
      const start = fitted(dice, cast, lead);
      const plies = start ? playLine(start, lead.line) : [];
      if (!start || plies.length < lead.line.length || !at(plies, -1).after.won) continue;
      const idea = ideaOf(plies);
      if (!idea) continue;
      const staleness = stalenessOf(plies, idea, wanted);
      if ((best && staleness >= best.staleness) || !isInteresting(plies, turns)) continue;
      // The lead is known to win, so if the search finds exactly one winning line, that line is the lead.
      const proof = search(start, turns, limits);
      work += proof.positions;
      if (proof.complete && proof.wins.length === 1) best = { start, staleness };
    }
  }
  throw new Error(`No puzzle of ${turns} turns was found for ${hero}`);
}
