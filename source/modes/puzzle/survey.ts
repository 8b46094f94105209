import { legalMoves } from '../campaign/battle/actions.ts';
import type { Fight } from '../campaign/battle/fight.ts';
import type { Move } from '../campaign/battle/records.ts';
import { after } from '../campaign/battle/round.ts';
import { type Cast, stage } from './cast.ts';
import { keyOf } from './search.ts';

/** More than any line deals. */
const ENDLESS = 1000;

/** A line that fells every monster but the last. */
interface Candidate {
  readonly line: readonly string[];
  /** What it deals to the last, and what it costs the hero before its last blow. */
  readonly dealt: number;
  readonly cost: number;
}

/** A line that no other matches in both what it deals and what it costs. */
export interface Lead extends Candidate {
  /** The most that a line as cheap deals. */
  readonly runnerUp: number;
  /** The cheapest other line that deals as much as `health`. */
  rivalCost(health: number): number;
}

export interface Survey {
  readonly leads: readonly Lead[];
  readonly positions: number;
}

/**
 * Plays every line against a last monster that cannot fall. Give that monster what a lead deals, and
 * the hero just over what it costs, and the lead is likely to be the only line that wins: so one
 * search suggests several puzzles. It proves none, since the real monster may fall early.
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
      // Each first move gets a little over its share, so that a tree too bushy is dropped early.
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
