import { legalMoves } from '../campaign/battle/actions.ts';
import type { Fight } from '../campaign/battle/fight.ts';
import type { Move } from '../campaign/battle/records.ts';
import { after } from '../campaign/battle/round.ts';
import { type Cast, stage } from './cast.ts';
import { keyOf } from './search.ts';

/** The health of the last monster during a survey, which is more than any line can deal. */
const ENDLESS = 1000;

/** A line that fells every monster but the last. */
interface Candidate {
  readonly line: readonly string[];
  /**
   * `dealt` is the line's damage to the last monster. `cost` is the health that the hero loses before the
   * last move.
   */
  readonly dealt: number;
  readonly cost: number;
}

/** A lead is a line that deals more damage than every other line that costs the same or less. */
export interface Lead extends Candidate {
  /** The most damage dealt by any other line that costs the same or less. */
  readonly runnerUp: number;
  /** The cost of the cheapest other line that deals at least `health` damage. */
  rivalCost(health: number): number;
}

export interface Survey {
  readonly leads: readonly Lead[];
  readonly positions: number;
}

/**
 * Finds a cast's leads, by playing every line against a last monster that cannot fall. Each lead suggests a
 * puzzle: give that monster the health that the lead deals, and give the hero just more than it costs. The
 * lead is then likely to be the only winning line. A search must still prove that, since the real monster may
 * fall early.
 */
export function survey(cast: Cast, turns: number, mostPositions: number): Survey {
  const last = cast.foes.length - 1;
  const start = stage({
    ...cast,
    foes: cast.foes.map((foe, place) => (place === last ? { ...foe, health: ENDLESS } : foe)),
  });
  const path: Move[] = [];
  const candidates = new Map<string, Candidate>();
  let positions = 0;
  let allowance = mostPositions;
  let abandoned = false;

  function note(fight: Fight, next: Fight): void {
    const standing = next.foes.filter(({ health }) => health > 0);
    const [foe] = standing;
    if (standing.length !== 1 || foe?.serial !== last) return;
    const key = keyOf(path);
    const dealt = ENDLESS - foe.health;
    if (dealt <= (candidates.get(key)?.dealt ?? 0)) return;
    candidates.set(key, {
      line: path.map(({ choice }) => choice),
      dealt,
      cost: cast.health - fight.hero.health,
    });
  }

  function visit(fight: Fight): void {
    const moves = legalMoves(fight);
    for (const [index, move] of moves.entries()) {
      if (abandoned) return;
      // Each first move may use a little more than its share of the positions, so that a cast with too many
      // lines is dropped early.
      if (fight === start) allowance = mostPositions * Math.min(1, (index + 1.5) / moves.length);
      const next = after(fight, move);
      abandoned = ++positions > allowance || next.nextSerial > start.nextSerial;
      path.push(move);
      if (fight.round === turns - 1) note(fight, next);
      if (!next.death && !next.won && next.round < turns) visit(next);
      path.pop();
    }
  }

  visit(start);
  return { leads: abandoned ? [] : leadsAmong([...candidates.values()]), positions };
}

function leadsAmong(candidates: Candidate[]): Lead[] {
  candidates.sort((one, other) => one.cost - other.cost || other.dealt - one.dealt);
  const leads: Lead[] = [];
  let most = 0;
  for (const [index, candidate] of candidates.entries()) {
    const next = candidates[index + 1];
    const runnerUp = Math.max(most, next?.cost === candidate.cost ? next.dealt : 0);
    const rivalCost = (health: number): number =>
      candidates.find((other) => other !== candidate && other.dealt >= health)?.cost ?? Infinity;
    if (candidate.dealt > runnerUp) leads.push({ ...candidate, runnerUp, rivalCost });
    most = Math.max(most, candidate.dealt);
  }
  return leads;
}
