import { BASICS } from './basics.ts';
import type { Fight } from './fight.ts';
import { ON, type Price } from './hooks.ts';
import type { Monster, Move, Riddle } from './records.ts';
import type { FoeUnit } from './units.ts';

/** What a move costs just now, and why it cannot be played if it cannot. */
export function priceOf(fight: Fight, move: Move): Price {
  const price: Price = { move, focus: move.focus, cooldown: move.cooldown, lockedBy: null };
  fight.announce(ON.price, price);
  price.cooldown = Math.max(0, price.cooldown);
  const resting = fight.cooldowns[fight.setting.slots.indexOf(move)] ?? 0;
  // Once a round each, whatever readies them, so that no loop of quick moves is endless.
  if (fight.quick.length > 0 && move.quick && fight.quick.includes(groupOf(move))) {
    price.lockedBy = { kind: move.kind === 'drafted' ? 'used-this-turn' : 'one-a-turn' };
  } else if (move.kind === 'swap' && fight.foes.length < 2) price.lockedBy = { kind: 'alone' };
  else if (resting > 0) price.lockedBy = { kind: 'cooldown', turns: resting };
  else if (price.focus > fight.hero.focus) price.lockedBy ??= { kind: 'needs-focus', amount: price.focus };
  return price;
}

/** All potions share one use a round, and so do all guesses. */
export function groupOf({ kind, choice }: Move): string {
  return kind === 'drafted' ? choice : kind;
}

/** The monster in view that keeps a secret number, if any. */
export function runeKeeper(fight: Fight): FoeUnit | undefined {
  return fight.foes.find((foe, place) => foe.monster.riddle && place < BASICS.inView && foe.health > 0);
}

/** The name of the move that guesses a number. */
export function runeName(guess: number): string {
  return `Rune ${guess}`;
}

function guessing({ id, art }: Monster, riddle: Riddle, guess: number): Move {
  const { index, focus, text } = riddle;
  return {
    id,
    name: runeName(guess),
    art,
    text,
    choice: `guess:${guess}`,
    kind: 'guess',
    focus,
    cooldown: 0,
    quick: true,
    reach: 'front',
    hits: false,
    reorders: false,
    use(fight): void {
      const foe = runeKeeper(fight) ?? fight.front;
      const { runes, answer } = fight.runes.guess(index, guess);
      fight.runes = runes;
      fight.events?.push({ type: 'guessed', guess, answer });
      if (answer === 'right') riddle.right(fight, foe);
      else riddle.wrong(fight, foe);
    },
  };
}

/** The number that a guess speaks. */
export function runeOf({ choice }: Move): number {
  return Number(choice.split(':')[1]);
}

/** A move's id. A guess has no record of its own, so it goes by its number. */
export type MoveTold = string | number;

export function moveTold(move: Move): MoveTold {
  return move.kind === 'guess' ? runeOf(move) : move.id;
}

/** One for each kind of potion on the belt. */
export function potionMoves({ hero, setting }: Fight): Move[] {
  return hero.potions.filter((id, index) => hero.potions.indexOf(id) === index).map(setting.catalog.move);
}

/** One for each rune that is not ruled out. */
export function guessMoves(fight: Fight): Move[] {
  const keeper = runeKeeper(fight);
  const riddle = keeper?.monster.riddle;
  return riddle
    ? fight.runes.possible(riddle.index).map((rune) => guessing(keeper.monster, riddle, rune))
    : [];
}

/** Everything that the hero may play now, in menu order. Defend is always among it. */
export function legalMoves(fight: Fight, withPotions = true): Move[] {
  const { catalog, attack, defend, slots, canSwap } = fight.setting;
  const moves: Move[] = [];
  if (priceOf(fight, attack).lockedBy === null) moves.push(attack);
  moves.push(defend);
  for (const [slot, move] of slots.entries()) {
    if (fight.cooldowns[slot] === 0 && priceOf(fight, move).lockedBy === null) moves.push(move);
  }
  if (withPotions)
    for (const move of potionMoves(fight)) if (!priceOf(fight, move).lockedBy) moves.push(move);
  if (canSwap && priceOf(fight, catalog.swap).lockedBy === null) moves.push(catalog.swap);
  for (const move of guessMoves(fight)) if (priceOf(fight, move).lockedBy === null) moves.push(move);
  return moves;
}

/** The move that a choice names, if the hero may play it now. */
export function legalMove(fight: Fight, choice: string): Move | undefined {
  return legalMoves(fight).find((move) => move.choice === choice);
}
