import { at } from '../../engine/lists.ts';
import { legalMoves, runeKeeper, runeOf } from '../../modes/campaign/battle/actions.ts';
import { AVERAGE, BAD_LUCK, type Fight, GOOD_LUCK } from '../../modes/campaign/battle/fight.ts';
import type { Move } from '../../modes/campaign/battle/records.ts';
import { after } from '../../modes/campaign/battle/round.ts';

export type Scorer = (fight: Fight) => number;

/** A position that the search has reached on average luck, with the move and the parent that led to it. */
export interface Node {
  readonly fight: Fight;
  readonly move: Move;
  readonly parent: Node | undefined;
  /**
   * The index of the opening (the first move, and for a guess its answer) that this position follows from.
   */
  readonly opening: number;
  /** The adjustment to the score for good and bad luck in the first turn. It is usually negative. */
  readonly risk: number;
  readonly value: number;
}

/** A legal move, its estimated worth, and the best line (sequence of moves) found that starts with it. */
export interface Plan {
  readonly move: Move;
  readonly value: number;
  /** The positions along the best line, starting with the one right after `move`. */
  readonly line: readonly Node[];
}

export interface Effort {
  /** How many turns the search looks ahead. */
  readonly depth: number;
  /** How many lines the search keeps at each depth, in addition to the best line of each opening. */
  readonly width: number;
  /** Stop once only one opening is left in the running. The best move is the same, but its line is shorter. */
  readonly stopsWhenDecided?: boolean;
}

/** A line that scores this far below the best is dropped, and its gap at that point is taken as final. */
const HOPELESS = 7;
/** After the first turn, a quick reorder that lowers the score by more than this is not followed up. */
const WASTED_REORDER = 2;

function isOver(fight: Fight): boolean {
  return fight.death !== null || fight.foes.length === 0;
}

/**
 * The adjustment to a move's score for luck. An average blow hides the risk of death, so the move is also
 * tried with the worst and the best rolls.
 */
export function riskOf(fight: Fight, move: Move, average: number, scorer: Scorer): number {
  return (
    0.28 * (scorer(after(fight, move, BAD_LUCK)) - average) +
    0.22 * (scorer(after(fight, move, GOOD_LUCK)) - average)
  );
}

/**
 * The fights to try a move in, each with its chance. A guess gets one per possible answer, other moves one.
 */
export function casesOf(fight: Fight, move: Move): { readonly fight: Fight; readonly chance: number }[] {
  const index = move.kind === 'guess' ? runeKeeper(fight)?.monster.riddle?.index : undefined;
  if (index === undefined) return [{ fight, chance: 1 }];
  return fight.runes.cases(index, runeOf(move)).map(({ runes, chance }) => {
    const imagined = fight.copy();
    imagined.runes = runes;
    return { fight: imagined, chance };
  });
}

/**
 * The moves that the search tries after a line's first move: no potions, and no guess that could be wrong.
 */
function laterMoves(fight: Fight): Move[] {
  const moves = legalMoves(fight, false);
  const unsure = moves.at(-1)?.kind === 'guess' && moves.at(-2)?.kind === 'guess';
  return unsure ? moves.filter(({ kind }) => kind !== 'guess') : moves;
}

/** Searches one turn, quick moves included, and collects in `ends` the positions where the turn can end. */
class Turn {
  readonly ends: Node[] = [];
  private readonly scorer: Scorer;
  /** True for the first turn of a search, the only turn whose scores are adjusted for luck. */
  private readonly first: boolean;

  constructor(scorer: Scorer, first: boolean) {
    this.scorer = scorer;
    this.first = first;
  }

  /** Plays a move. Returns the new position if the turn goes on, and otherwise adds it to `ends`. */
  play(from: Fight, move: Move, parent: Node | undefined, opening: number): Node | undefined {
    const fight = after(from, move, AVERAGE);
    const ended = isOver(fight) || fight.round > from.round;
    const average = this.scorer(fight);
    const risk = (parent?.risk ?? 0) + (this.first && ended ? riskOf(from, move, average, this.scorer) : 0);
    const node: Node = { fight, move, parent, opening, risk, value: average + risk };
    if (!ended) return node;
    this.ends.push(node);
    return undefined;
  }

  /**
   * Plays out the rest of a turn in every way worth trying. A quick move that improves the score is always
   * played. Only a quick move that changes the front monster starts a separate line, to keep the search
   * small.
   */
  finish(start: Node, branches = 1): void {
    let node = start;
    let moves = laterMoves(node.fight);
    for (const move of moves.filter(({ quick }) => quick)) {
      const next =
        moves.some(({ choice }) => choice === move.choice) && this.play(node.fight, move, node, node.opening);
      if (!next) continue;
      const reordered = next.fight.front.serial !== node.fight.front.serial;
      const promising = this.first || next.value > node.value - WASTED_REORDER;
      if (reordered && promising && branches > 0) this.finish(next, branches - 1);
      if (reordered || next.value <= node.value) continue;
      node = next;
      moves = laterMoves(node.fight);
    }
    for (const move of moves) {
      const free = move.quick ? undefined : this.play(node.fight, move, node, node.opening);
      if (free) this.finish(free, 0);
    }
  }
}

function nextTurn(nodes: readonly Node[], scorer: Scorer): Node[] {
  const turn = new Turn(scorer, false);
  for (const node of nodes) {
    if (isOver(node.fight)) turn.ends.push(node);
    else turn.finish(node);
  }
  return turn.ends;
}

/** Keeps the best node of each opening, and the best `width` others. Others with equal scores count once. */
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
export function plan(real: Fight, scorer: Scorer, { depth, width, stopsWhenDecided }: Effort): Plan[] {
  const fight = real.asSeen();
  const moves = legalMoves(fight);
  const openings = moves.flatMap((move) => casesOf(fight, move).map((imagined) => ({ move, ...imagined })));
  const first = new Turn(scorer, true);
  for (const [opening, { fight: from, move }] of openings.entries()) {
    const unfinished = first.play(from, move, undefined, opening);
    if (unfinished) first.finish(unfinished);
  }
  let nodes = first.ends;
  // For each opening: its best line, and how far that line scored below the best line of all.
  const results = new Map<number, { readonly node: Node; readonly behind: number }>();
  let top = 0;
  for (let turn = 1; turn <= depth; turn++) {
    nodes = prune(nodes, width);
    top = at(nodes, 0).value;
    for (const node of nodes.toReversed()) results.set(node.opening, { node, behind: top - node.value });
    const close = nodes.filter(({ value }) => top - value <= HOPELESS * (turn === 1 ? 3 : 1));
    if (stopsWhenDecided && close.every(({ opening }) => opening === at(close, 0).opening)) break;
    if (turn < depth) nodes = nextTurn(close, scorer);
  }
  return moves.map((move) => {
    const own = [...results].flatMap(([opening, result]) => {
      const { move: opened, chance } = at(openings, opening);
      return opened === move ? [{ ...result, chance }] : [];
    });
    const value = top - own.reduce((sum, { behind, chance }) => sum + chance * behind, 0);
    return { move, value, line: lineTo(own.sort((one, other) => one.behind - other.behind)[0]?.node) };
  });
}

/** Plays up to `depth` turns of a fight by a beam search on average luck, and returns the best position. */
export function playOut(fight: Fight, scorer: Scorer, { depth, width }: Effort): Fight {
  let nodes: Node[] = [
    { fight, move: fight.move, parent: undefined, opening: 0, risk: 0, value: scorer(fight) },
  ];
  for (let turn = 0; turn < depth && !isOver(at(nodes, 0).fight); turn++) {
    nodes = prune(nextTurn(nodes, scorer), width - 1);
  }
  return at(nodes, 0).fight;
}
