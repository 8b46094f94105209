// Measures how often a turn takes thought. docs/balance.md gives the method.

import {
  BOT_EFFORT,
  best,
  greedyMove,
  planMoves,
  scorerFor,
  USUAL_STAKES,
} from '../../source/coach/campaign/tactics.ts';
import { type Dice, roll } from '../../source/engine/dice.ts';
import { legalMoves } from '../../source/modes/campaign/battle/actions.ts';
import { PIPS } from '../../source/modes/campaign/battle/dice.ts';
import { Fight, type Luck, luckOf } from '../../source/modes/campaign/battle/fight.ts';
import type { Move } from '../../source/modes/campaign/battle/records.ts';
import { after, begin, emptyFight } from '../../source/modes/campaign/battle/round.ts';
import { rowReaderMove } from '../../source/modes/campaign/battle/row-reader.ts';
import { Runes } from '../../source/modes/campaign/battle/runes.ts';
import type { Position } from '../../source/modes/campaign/battle/state.ts';
import { CATALOG } from '../../source/modes/campaign/content/catalog.ts';

export type Fighter = (fight: Fight) => Move;

const AMPLE_HEALTH = 300;
/** In health: a gap that is looked into, and one that makes a decision. */
const SUSPICIOUS = 1;
const DECISIVE = 3;
const FRESH_THROWS = 4;
const MOP_UP_TURNS = 6;
const OPENING_TURNS = 3;

const scorer = scorerFor(USUAL_STAKES);
const HARDEST: Luck = ({ max }) => max;

/** The same fight, with its blows and the dice that are not on show yet left to `dice`. */
export function thrown(fight: Fight, dice: Dice): Fight {
  const copy = fight.copy(luckOf(dice));
  copy.deal = (): number => roll(dice, PIPS, 'rewards');
  return copy;
}

export const plannerMove: Fighter = (fight) =>
  best(planMoves(fight, USUAL_STAKES, BOT_EFFORT), ({ value }) => value).move;

const PLAYERS: readonly Fighter[] = [plannerMove, (fight): Move => greedyMove(fight, scorer), rowReaderMove];

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

const isOver = (fight: Fight): boolean => fight.death !== null || fight.won;

/** With ample health, no potion and the runes known. */
export function sturdy(position: Position): Fight {
  const { hero } = position;
  const maxHealth = AMPLE_HEALTH + hero.maxHealth - hero.health;
  const fight = Fight.load(CATALOG, {
    ...position,
    hero: { ...hero, health: AMPLE_HEALTH, maxHealth, potions: [] },
  });
  fight.runes = Runes.revealed(fight.runes.secret);
  return fight;
}

/** The choices of a player's whole turn, and the fight after it. */
function playTurn(start: Fight, player: Fighter): { choices: string[]; fight: Fight } {
  const choices: string[] = [];
  let fight = start;
  while (!isOver(fight) && fight.round === start.round) {
    const move = player(fight.asSeen());
    choices.push(move.choice);
    fight = after(fight, move);
  }
  return { choices, fight };
}

/** What `planner` makes of the position that a turn leads to. Where the dice spoil the turn, `player` ends it. */
function worthOf(start: Fight, choices: readonly string[], player: Fighter): number {
  const left = [...choices];
  const follow: Fighter = (fight) => {
    const next = left.shift();
    return legalMoves(fight).find(({ choice }) => choice === next) ?? player(fight);
  };
  const { fight } = playTurn(start, follow);
  return isOver(fight)
    ? scorer(fight)
    : Math.max(...planMoves(fight.asSeen(), USUAL_STAKES).map(({ value }) => value));
}

function isMopUp(start: Fight): boolean {
  let fight = start.copy(HARDEST);
  fight.deal = (): number => PIPS.min;
  for (let turn = 0; turn < MOP_UP_TURNS && !isOver(fight); turn++) {
    fight = playTurn(fight, rowReaderMove).fight;
    if (fight.hero.health < start.hero.health) return false;
  }
  return fight.won;
}

/** Whether a simple player goes wrong on the turn that starts here. `throwOf` gives the same dice for the same number. */
export function isDecision(position: Position, throwOf: (number: number) => Dice): boolean {
  const start = sturdy(position);
  const turns = PLAYERS.map((player) => ({
    player,
    choices: playTurn(start, player).choices,
  })).filter(
    ({ choices }, index, all) => all.findIndex((other) => `${other.choices}` === `${choices}`) === index,
  );
  if (turns.length === 1) return false;
  const [planned = 0, ...others] = turns.map(({ choices, player }) => worthOf(start, choices, player));
  if (planned - Math.min(...others) <= SUSPICIOUS) return false;
  const values = turns.map(({ choices, player }) =>
    mean(
      Array.from({ length: FRESH_THROWS }, (_, number) =>
        worthOf(thrown(start, throwOf(number)), choices, player),
      ),
    ),
  );
  return Math.max(...values) - Math.min(...values) >= DECISIVE && !isMopUp(start);
}

/** `planner`'s first turns of a fight, on new dice. */
export function openingOf(position: Position, dice: Dice): string {
  const { hero, runes } = sturdy(position);
  const { battle } = position;
  const empty = emptyFight(CATALOG, { ...hero.save(), focus: 0 }, battle, runes.known);
  const choices: string[] = [];
  let fight = begin(
    thrown(empty, dice),
    battle.foes.map(({ id }) => id),
  );
  for (let turn = 0; turn < OPENING_TURNS && !isOver(fight); turn++) {
    const played = playTurn(fight, plannerMove);
    choices.push(...played.choices);
    fight = played.fight;
  }
  return choices.join(' ');
}
