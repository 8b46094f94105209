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

/** Adding one changes every seed's puzzle. */
const PUZZLE_HEROES: readonly HeroId[] = ['rogue', 'paladin', 'jackie', 'masher'];
/** By length: the most positions that one search may visit. A bushier puzzle is no fun to work out either. */
const MOST_POSITIONS = [0, 0, 150, 450, 900, 2000, 5000] as const;
/** By length: after this many positions, a puzzle with any idea will do. Work is counted, never timed. */
const PATIENCE = [0, 0, 3000, 4000, 5000, 10_000, 15_000] as const;
/** Far more than any seed has needed. Reaching it means that the content no longer makes puzzles. */
const MOST_CASTS = 20_000;
const LEAST_HEALTH = 4;
/** Over its record's. Any more, and a frail monster would be a boss in disguise. */
const MOST_EXTRA_HEALTH = 22;

/** Gives the last monster and the hero some slack, but too little for any line but the lead. */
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

/** Nearly any line has a mash in it, and the easiest to come by builds up to one great use of the skill. */
function stalenessOf(plies: readonly Ply[], idea: Idea, wanted: Idea): number {
  const finale = plies.findIndex(({ move }) => move.choice === 'skill') === plies.length - 1;
  return (idea === wanted ? 0 : idea === 'mash' ? 2 : 1) + (finale ? 2 : 0);
}

/**
 * A position that exactly one line wins, in `turns` turns. The hero and the idea to look for are drawn
 * first, so that those which make puzzles easily do not crowd out the rest.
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
      // The lead wins, so if the proof finds one line, it is the lead.
      const proof = search(start, turns, limits);
      work += proof.positions;
      if (proof.complete && proof.wins.length === 1) best = { start, staleness };
    }
  }
  throw new Error(`No puzzle of ${turns} turns was found for ${hero}`);
}
