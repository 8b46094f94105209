// The hero's dice are a queue. The first is the size of this turn's strike or guard.
import type { Fight } from './fight.ts';
import type { Rule } from './records.ts';

export const PIPS = { min: 1, max: 6 } as const;
export const DICE_ON_SHOW = 3;
/** The die on which a strike or a guard is exactly its stat. */
export const PLAIN_DIE = 4;
/** In pips: what every die has beside its own. */
const HEAD_START = 3;
/** Stands for a die that has not been shown yet, where nothing may be assumed of it. */
export const UNSEEN = 0;

/** Gives a fight's dice by their number, from 0. */
export type Deal = (index: number) => number;

/** For looking ahead past the dice on show. */
export const MIDDLING: Deal = (index) => 3 + (index % 2);
export const FACE_DOWN: Deal = () => UNSEEN;

/** What a stat comes to on a die. A 6 is a little over twice a 1. */
export function onDie(stat: number, pips: number): number {
  return Math.round((stat * (HEAD_START + pips)) / (HEAD_START + PLAIN_DIE));
}

/** The other side of a die. */
export function flipped(pips: number): number {
  return PIPS.min + PIPS.max - pips;
}

export function hasPair(dice: readonly number[]): boolean {
  return new Set(dice).size < dice.length;
}

export function areRising(dice: readonly number[]): boolean {
  return dice.length === DICE_ON_SHOW && dice.every((pips, place) => pips > (dice[place - 1] ?? 0));
}

/** Draws up to a full show. A puzzle lists a die for each turn, and gets plain ones for any that it loses. */
export function drawDice(fight: Fight, wanted = fight.setting.fixed ? 1 : DICE_ON_SHOW): void {
  while (fight.dice.length < wanted)
    fight.dice = [...fight.dice, fight.setting.fixed ? PLAIN_DIE : fight.deal(fight.dealtDice++)];
}

/** Puts other dice in place of the first few, and tells of it. Any that are missing are drawn. */
export function changeDice(
  fight: Fight,
  by: Rule,
  change: (dice: readonly number[]) => readonly number[],
): void {
  const before = fight.dice;
  fight.dice = change(before);
  drawDice(fight, before.length);
  // A die that this move is spending is as good as gone.
  const dice = fight.dice.slice(fight.spending);
  if (dice.some((pips, place) => pips !== before[place + fight.spending]))
    fight.events?.push({ type: 'dice', by: by.id, dice });
}

/** Turns one die to another face, if there is a die in that place. */
export function turnDie(fight: Fight, by: Rule, place: number, face: (pips: number) => number): void {
  const turned = (pips: number): number => Math.max(PIPS.min, Math.min(PIPS.max, face(pips)));
  changeDice(fight, by, (dice) =>
    // One that is unseen stays so, whatever it has become.
    dice.map((pips, other) => (other === place && pips !== UNSEEN ? turned(pips) : pips)),
  );
}
