import { type Dice, type Range, roll } from '../../engine/dice.ts';
import { at } from '../../engine/lists.ts';
import { AUTOMATIC, type Result, type State, type Step } from '../../engine/mode.ts';
import type { Setup } from '../../game-setup.ts';
import { HINTS, hintFor } from '../hints.ts';
import {
  type MasherEvent,
  type MasherKnown,
  type MasherSecret,
  MONSTER_ATTACK,
  MONSTER_HEALTH,
  type Monster,
  PLAYER,
} from './state.ts';

type MasherStep = Step<MasherKnown, MasherSecret, MasherEvent>;

const NO_BLOW: MasherSecret = { blow: 0 };
const ACTIONS: readonly string[] = ['attack', 'defend'];

export function start(setup: Setup, dice: Dice): MasherStep {
  const monsters = Array.from(
    { length: setup.monsters ?? 0 },
    (): Monster => [roll(dice, MONSTER_HEALTH), roll(dice, MONSTER_ATTACK)],
  );
  const { health } = PLAYER;
  return callNext(
    { monsters, slain: 0, monsterHealth: 0, health, peak: health, hint: null, revived: false, result: null },
    [],
  );
}

export function choices(known: MasherKnown): readonly string[] {
  return known.hint === null ? [] : ACTIONS;
}

export function step(state: State<MasherKnown, MasherSecret>, choice: string, dice: Dice): MasherStep {
  const { known, secret } = state;
  if (choice !== AUTOMATIC) return fight(known, secret.blow, choice === 'attack', dice);
  // A kill is handled before a death, because its bounty is paid even to a player who fell in the same round.
  if (known.monsterHealth <= 0) return slay(known);
  if (known.health <= 0) return end(known, 'lost', []);
  return windUp(known, dice);
}

/** The blows that fit both the hint and the monster's attack. */
export function possibleBlows(known: MasherKnown, hint: number): Range {
  const { min, max } = at(HINTS, hint);
  return { min, max: Math.min(max, at(known.monsters, known.slain)[1]) };
}

export function imagine(known: MasherKnown, dice: Dice): MasherSecret {
  return known.hint === null ? NO_BLOW : { blow: roll(dice, possibleBlows(known, known.hint)) };
}

function windUp(known: MasherKnown, dice: Dice): MasherStep {
  const blow = dice(0, at(known.monsters, known.slain)[1]);
  const hint = hintFor(blow);
  return { known: { ...known, hint }, secret: { blow }, events: [{ type: 'hint', hint }] };
}

function fight(known: MasherKnown, blow: number, attacking: boolean, dice: Dice): MasherStep {
  const bonus = dice(0, PLAYER.modifier);
  const attack = attacking ? PLAYER.attack + bonus : PLAYER.attack;
  const defense = attacking ? PLAYER.guard : bonus;
  const health = known.health - Math.max(0, blow - defense);
  const monsterHealth = known.monsterHealth - attack;
  const { monsters, slain, peak } = known;
  return {
    // Every field is written out, because the solver plays millions of rounds and a spread is five times
    // slower.
    known: { monsters, slain, monsterHealth, health, peak, hint: null, revived: false, result: null },
    secret: NO_BLOW,
    events: [{ type: 'round', attack, defense, blow, health, monsterHealth }],
  };
}

function slay(known: MasherKnown): MasherStep {
  const health = known.health + PLAYER.bounty;
  const slain = known.slain + 1;
  return callNext(
    { ...known, health, slain, peak: Math.max(known.peak, health), revived: known.health <= 0 },
    [{ type: 'slain', number: slain, from: known.health, to: health }],
  );
}

function callNext(known: MasherKnown, events: readonly MasherEvent[]): MasherStep {
  const monster = known.monsters[known.slain];
  if (!monster) return end(known, 'won', events);
  if (known.health <= 0) return end(known, 'lost', events);
  const [health, attack] = monster;
  return {
    known: { ...known, monsterHealth: health },
    secret: NO_BLOW,
    events: [
      ...events,
      { type: 'appears', number: known.slain + 1, count: known.monsters.length, health, attack },
    ],
  };
}

function end(known: MasherKnown, result: Result, events: readonly MasherEvent[]): MasherStep {
  return { known: { ...known, result }, secret: NO_BLOW, events: [...events, { type: 'end', result }] };
}
