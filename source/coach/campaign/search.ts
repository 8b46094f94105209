import { at } from '../../engine/lists.ts';
import { keeperOf, legalMoves } from '../../modes/campaign/battle/actions.ts';
import { AVERAGE, type Fight, type Luck } from '../../modes/campaign/battle/fight.ts';
import type { Move } from '../../modes/campaign/battle/records.ts';
import { after } from '../../modes/campaign/battle/round.ts';

export type Scorer = (fight: Fight) => number;

/** A position that a search has reached on average dice, and the way to it. */
export interface Node {
  readonly fight: Fight;
  readonly move: Move;
  readonly parent: Node | undefined;
  /** Which opening it follows from. */
  readonly opening: number;
  /** What the dice of the first turn add to its score, or more often take from it. */
  readonly risk: number;
  readonly value: number;
}

/** A move, what it is worth, and the best line that was found after it. */
export interface Plan {
  readonly move: Move;
  readonly value: number;
  /** From the move itself onwards. */
  readonly line: readonly Node[];
}

export interface Effort {
  /** How many turns deep. */
  readonly depth: number;
  /** How many lines are followed at each depth, beside the best of each opening. */
  readonly width: number;
}

const BAD_LUCK: Luck = ({ min, max }, side) => (side === 'hero' ? min : max);
const GOOD_LUCK: Luck = ({ min, max }, side) => (side === 'hero' ? max : min);

function isOver(fight: Fight): boolean {
  return fight.death !== null || fight.foes.length === 0;
}

/** Average dice hide the risk of a missed kill or a death, so a move is also tried at both extremes. */
export function riskOf(fight: Fight, move: Move, average: number, scorer: Scorer): number {
  return (
    0.28 * (scorer(after(fight, move, BAD_LUCK)) - average) +
    0.22 * (scorer(after(fight, move, GOOD_LUCK)) - average)
  );
}

/** The fights that a move could start from, by chance. Only a guess has more than one: one for each answer. */
export function casesOf(fight: Fight, move: Move): { readonly fight: Fight; readonly chance: number }[] {
  const index = move.kind === 'guess' ? keeperOf(fight)?.monster.riddle?.index : undefined;
  if (index === undefined) return [{ fight, chance: 1 }];
  const suspects = at(fight.suspects, index);
  const guess = Number(move.choice.split(':')[1]);
  return [-1, 0, 1].flatMap((side) => {
    const runes = suspects.filter((rune) => Math.sign(rune - guess) === side);
    if (runes.length === 0) return [];
    const imagined = fight.copy();
    imagined.runes = fight.runes.with(index, at(runes, runes.length >> 1));
    return [{ fight: imagined, chance: runes.length / suspects.length }];
  });
}

/** The moves worth trying within a line: no potion, and no guess that could be wrong. */
function laterMoves(fight: Fight): Move[] {
  const moves = legalMoves(fight, false);
  const unsure = moves.at(-1)?.kind === 'guess' && moves.at(-2)?.kind === 'guess';
  return unsure ? moves.filter(({ kind }) => kind !== 'guess') : moves;
}

/** Plays a move, and then every way of finishing the turn if it was quick. Adds the results to `ends`. */
function playTurn(
  from: Fight,
  move: Move,
  parent: Node | undefined,
  opening: number,
  scorer: Scorer,
  risky: boolean,
  ends: Node[],
): void {
  const fight = after(from, move, AVERAGE);
  const ended = isOver(fight) || fight.round > from.round;
  const average = ended ? scorer(fight) : 0;
  const risk = (parent?.risk ?? 0) + (risky && ended ? riskOf(from, move, average, scorer) : 0);
  const node: Node = { fight, move, parent, opening, risk, value: average + risk };
  if (ended) {
    ends.push(node);
    return;
  }
  const { slots } = fight.setting;
  for (const next of laterMoves(fight)) {
    // Past the opening, quick moves are tried in one order only.
    const backwards = parent && move.quick && next.quick && slots.indexOf(next) < slots.indexOf(move);
    if (!backwards) playTurn(fight, next, node, opening, scorer, risky, ends);
  }
}

function nextTurn(nodes: readonly Node[], scorer: Scorer): Node[] {
  const ends: Node[] = [];
  for (const node of nodes) {
    if (isOver(node.fight)) ends.push(node);
    else
      for (const move of laterMoves(node.fight))
        playTurn(node.fight, move, node, node.opening, scorer, false, ends);
  }
  return ends;
}

/** The best `width` nodes, and the best of each opening. Lines that end alike count once. */
function prune(nodes: Node[], width: number): Node[] {
  const openings = new Set<number>();
  const kept: Node[] = [];
  let spare = width;
  for (const node of nodes.sort((one, other) => other.value - one.value)) {
    const first = !openings.has(node.opening);
    if (!first && (spare <= 0 || node.value === kept.at(-1)?.value)) continue;
    if (!first) spare--;
    openings.add(node.opening);
    kept.push(node);
  }
  return kept;
}

function lineTo(node: Node | undefined): Node[] {
  return node ? [...lineTo(node.parent), node] : [];
}

/** Weighs every legal move by a beam search on average dice. */
export function plan(fight: Fight, scorer: Scorer, { depth, width }: Effort): Plan[] {
  const moves = legalMoves(fight);
  const openings = moves.flatMap((move) => casesOf(fight, move).map((imagined) => ({ move, ...imagined })));
  let nodes: Node[] = [];
  for (const [opening, { fight: from, move }] of openings.entries())
    playTurn(from, move, undefined, opening, scorer, true, nodes);
  for (let turn = 1; turn < depth; turn++) nodes = nextTurn(prune(nodes, width), scorer);
  const bests = prune(nodes, 0);
  return moves.map((move) => {
    const own = bests.filter(({ opening }) => at(openings, opening).move === move);
    const value = own.reduce((sum, node) => sum + at(openings, node.opening).chance * node.value, 0);
    return { move, value, line: lineTo(own[0]) };
  });
}

/** Fury ends a real fight long before this. */
const LONGEST_FIGHT = 40;

/** Plays a fight to its end on average dice, keeping a few lines open, and gives the best ending. */
export function playOut(fight: Fight, scorer: Scorer, width: number): Fight {
  let nodes: Node[] = [{ fight, move: fight.move, parent: undefined, opening: 0, risk: 0, value: 0 }];
  for (let turn = 0; turn < LONGEST_FIGHT && !isOver(at(nodes, 0).fight); turn++) {
    nodes = prune(nextTurn(nodes, scorer), width - 1);
  }
  return at(nodes, 0).fight;
}
