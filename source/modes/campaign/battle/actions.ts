import { BASICS } from './basics.ts';
import type { Fight } from './fight.ts';
import { ON, type Price } from './hooks.ts';
import type { Monster, Move, Riddle } from './records.ts';
import type { FoeUnit } from './units.ts';

/** The Focus and cooldown that a move costs now, and the reason if the move cannot be played. */
export function priceOf(fight: Fight, move: Move): Price {
  const price: Price = { move, focus: move.focus, cooldown: move.cooldown, lockedBy: null };
  fight.announce(ON.price, price);
  price.cooldown = Math.max(0, price.cooldown);
  const resting = fight.cooldowns[fight.setting.slots.indexOf(move)] ?? 0;
  // A quick move can be played only once a round, even if its cooldown is reset, so no turn is endless.
  if (fight.quick.length > 0 && move.quick && fight.quick.includes(groupOf(move))) {
    price.lockedBy = { kind: move.kind === 'drafted' ? 'used-this-turn' : 'one-a-turn' };
  } else if (move.kind === 'swap' && fight.foes.length < 2) price.lockedBy = { kind: 'alone' };
  else if (resting > 0) price.lockedBy = { kind: 'cooldown', turns: resting };
  else if (price.focus > fight.hero.focus) price.lockedBy ??= { kind: 'needs-focus', amount: price.focus };
  return price;
}

/** The name under which a quick move is limited to once a round. All potions share one, as do all guesses. */
export function groupOf({ kind, choice }: Move): string {
  return kind === 'drafted' ? choice : kind;
}

/** The living monster in view whose rune (a secret number) the hero may guess, if there is one. */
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

/** The number that a guess move guesses. */
export function runeOf({ choice }: Move): number {
  return Number(choice.split(':')[1]);
}

/** How a move is stored in a list of moves: by its id, or for a guess by the number guessed. */
export type MoveTold = string | number;

export function moveTold(move: Move): MoveTold {
  return move.kind === 'guess' ? runeOf(move) : move.id;
}

/** A move for each kind of potion that the hero carries. */
export function potionMoves({ hero, setting }: Fight): Move[] {
  return hero.potions.filter((id, index) => hero.potions.indexOf(id) === index).map(setting.catalog.move);
}

/** A guess move for each value that the rune can still have. Empty if no monster in view keeps a rune. */
export function guessMoves(fight: Fight): Move[] {
  const keeper = runeKeeper(fight);
  const riddle = keeper?.monster.riddle;
  return riddle
    ? fight.runes.possible(riddle.index).map((rune) => guessing(keeper.monster, riddle, rune))
    : [];
}

/** Every move that the hero may play now, in menu order. Defend is always legal. */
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
