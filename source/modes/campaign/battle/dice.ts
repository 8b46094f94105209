// The hero's dice are a queue. The first is the size of this turn's strike or guard.
import type { Fight } from './fight.ts';
import type { Rule } from './records.ts';

export const PIPS = { min: 1, max: 6 } as const;
export const DICE_ON_SHOW = 3;
/** The roll at which a strike or a guard equals the hero's stat, with no bonus or penalty. */
export const PLAIN_DIE = 4;
/** Pips added to every die before it scales a stat, so that a 1 is not six times weaker than a 6. */
const HEAD_START = 3;
/** The value of a face-down die: one that the player has not been shown, so nothing may rely on it. */
export const UNSEEN = 0;

/** A source of dice: returns the pips of a fight's nth die, counted from 0. */
export type Deal = (index: number) => number;

/** Deals 3s and 4s in turn. Bots use these average dice to look ahead past the dice on show. */
export const MIDDLING: Deal = (index) => 3 + (index % 2);
export const FACE_DOWN: Deal = () => UNSEEN;

/** Scales a stat by a die. A 6 gives a little over twice what a 1 gives. */
export function onDie(stat: number, pips: number): number {
  return Math.round((stat * (HEAD_START + pips)) / (HEAD_START + PLAIN_DIE));
}

/** The pips on the opposite face of a die. */
export function flipped(pips: number): number {
  return PIPS.min + PIPS.max - pips;
}

export function hasPair(dice: readonly number[]): boolean {
  return new Set(dice).size < dice.length;
}

export function areRising(dice: readonly number[]): boolean {
  return dice.length === DICE_ON_SHOW && dice.every((pips, place) => pips > (dice[place - 1] ?? 0));
}

/**
 * Draws dice until the hero has `wanted`. A puzzle's dice are fixed in advance, so it gets a `PLAIN_DIE` in
 * place of a roll.
 */
export function drawDice(fight: Fight, wanted = fight.setting.fixed ? 1 : DICE_ON_SHOW): void {
  while (fight.dice.length < wanted)
    fight.dice = [...fight.dice, fight.setting.fixed ? PLAIN_DIE : fight.deal(fight.dealtDice++)];
}

/** A change to the dice that a rule has asked for. The change waits until the monsters have acted. */
export interface DiceChange {
  readonly by: Rule;
  change(dice: readonly number[]): readonly number[];
}

/**
 * Changes the dice that the hero will have for the next move, so the first of them is the die that is really
 * played next. The change waits for `passDice`. Until then, every rule reads the dice that the move was made
 * on.
 */
export function changeDice(fight: Fight, by: Rule, change: DiceChange['change']): void {
  fight.diceChanges = [...fight.diceChanges, { by, change }];
}

/** Changes the pips of one of the next move's dice. A face-down die stays face down. */
export function turnDie(fight: Fight, by: Rule, place: number, face: (pips: number) => number): void {
  const turned = (pips: number): number => Math.max(PIPS.min, Math.min(PIPS.max, face(pips)));
  changeDice(fight, by, (dice) =>
    dice.map((pips, other) => (other === place && pips !== UNSEEN ? turned(pips) : pips)),
  );
}

/**
 * How many dice the latest move uses up. A move that ends the turn spends one, unless a rule says otherwise.
 */
export function diceSpent({ spending, move, free }: Fight): number {
  return spending ?? (move.quick || free ? 0 : 1);
}

/**
 * Readies the dice for the next move: the spent ones go, new ones are drawn, and then the changes are made.
 */
export function passDice(fight: Fight, turnEnded: boolean): void {
  const spent = diceSpent(fight);
  // A puzzle holds one die for each turn that is left, so its row of dice shrinks as turns end.
  const listed = Math.max(1, fight.dice.length - (turnEnded ? 1 : 0));
  if (spent > 0) fight.dice = fight.dice.slice(spent);
  drawDice(fight, fight.setting.fixed ? listed : DICE_ON_SHOW);
  makeDiceChanges(fight);
}

/** Applies the waiting changes to the dice in the order they were asked for, and replaces any removed die. */
export function makeDiceChanges(fight: Fight): void {
  if (fight.diceChanges.length === 0) return;
  for (const { by, change } of fight.diceChanges) {
    const before = fight.dice;
    fight.dice = change(before);
    drawDice(fight, before.length);
    if (fight.dice.some((pips, place) => pips !== before[place])) logChange(fight, by);
  }
  fight.diceChanges = [];
}

function logChange(fight: Fight, by: Rule): void {
  fight.fired &&= [...fight.fired, by.id];
  // Two changes in a row by one record are logged as one.
  const last = fight.events?.at(-1);
  if (last?.type === 'dice' && last.by === by.id) fight.events?.pop();
  fight.events?.push({ type: 'dice', by: by.id, dice: fight.dice });
}
