import type { ModeId } from '../game-setup.ts';
import { ADVENTURER_IDS, GUESSES } from '../modes/adventure/content.ts';
import { type AdventureKnown, STAGES } from '../modes/adventure/state.ts';
import { type MasherKnown, PLAYER } from '../modes/masher/state.ts';

/** The most monsters that Masher is solved exactly for. The limit also bounds the solver's memory. */
export const MASHER_HORIZON = 20;
/**
 * How many monsters the solver looks ahead while the queue's end is beyond the horizon. The number is small
 * because each kill then needs a new solution.
 */
const MASHER_GLIMPSE = 5;

/** A horizon is the part of a game that the solver solves. */
export interface Horizon<Known = object> {
  /** The horizon's name. Horizons with the same name share their cached solutions. */
  readonly name: string;
  /** Words for what the chances measure, if that is not winning the whole game. */
  readonly covers?: string;
  /** Cuts a position down to this horizon. Returns undefined if the position lies outside it. */
  narrow(known: Known): Known | undefined;
}

/** What the solver needs to know about a mode, beyond its rules, to solve it quickly. */
export interface Solvable<Known = object> {
  /**
   * A cache key for an unfinished position. Two positions of one horizon may share a key only if their
   * outlooks are the same.
   */
  key(known: Known): number;
  /** The choices that could be best. The solver skips the others when it works out a position's outlook. */
  contenders(known: Known, choices: readonly string[]): readonly string[];
  /**
   * Whether the result of a choice depends on the secret. If it does not, the solver tries only one secret.
   */
  turnsOnSecret(choice: string): boolean;
  /** The horizon to use for advice on a position. */
  ahead(known: Known): Horizon<Known>;
  /** The horizon to use for the review of a game that stopped at `last`. */
  behind(last: Known): Horizon<Known>;
}

/** The game as if only the monsters `from` up to `to` were in the queue. */
function stretch({ monsters: queue }: MasherKnown, from: number, to: number): Horizon<MasherKnown> {
  const monsters = queue.slice(from, to);
  return {
    name: monsters.join(),
    covers: to < queue.length ? `slaying monsters ${from + 1} to ${to} of ${queue.length}` : undefined,
    narrow(known: MasherKnown): MasherKnown | undefined {
      // The queue is compared too, because the turns of an edited file may have different queues.
      const within = known.monsters === queue && known.slain >= from && (known.slain < to || known.result);
      return within ? { ...known, monsters, slain: known.slain - from } : undefined;
    },
  };
}

function stretchTo(known: MasherKnown, to: number): Horizon<MasherKnown> {
  return stretch(known, Math.max(0, to - MASHER_HORIZON), to);
}

function endInSight({ monsters, slain }: MasherKnown): boolean {
  return monsters.length - slain <= MASHER_HORIZON;
}

/**
 * A monster's health for the cache key. Every health that any action would kill counts as 1, and a dead
 * monster's as 0.
 */
function vigour(monsterHealth: number): number {
  return monsterHealth > PLAYER.attack ? monsterHealth : Math.max(0, Math.sign(monsterHealth));
}

const masher: Solvable<MasherKnown> = {
  key: ({ health, slain, monsterHealth, hint }) =>
    (((health + 16) * 32 + slain) * 64 + vigour(monsterHealth)) * 8 + (hint ?? 7),
  contenders: (_, choices) => choices,
  turnsOnSecret: () => true,
  ahead: (known) =>
    endInSight(known)
      ? stretchTo(known, known.monsters.length)
      : stretch(known, known.slain, known.slain + MASHER_GLIMPSE),
  behind: (last) => stretchTo(last, endInSight(last) ? last.monsters.length : last.slain + MASHER_GLIMPSE),
};

const WHOLE_ADVENTURE: Horizon<AdventureKnown> = { name: 'adventure', narrow: (known) => known };

const adventure: Solvable<AdventureKnown> = {
  key(known: AdventureKnown): number {
    const onRoad = known.stage === 'road';
    let key = STAGES.indexOf(known.stage) * 4 + ADVENTURER_IDS.indexOf(known.hero);
    key = key * 16 + (onRoad ? known.slain + (known.path === 'forest' ? 8 : 0) : 0);
    // The key counts the tried numbers, since the odds do not depend on which numbers they were.
    key = key * 16 + known.tried.length + (known.turn === 'hero' ? 8 : 0);
    return (
      ((key * 64 + known.strength) * 128 + Math.max(0, known.health)) * 64 + Math.max(0, known.foeHealth)
    );
  },
  // Only one untried number is tested, since they are all equally likely and a tried number cannot win.
  contenders: ({ stage, tried }, choices) =>
    stage === 'wizard' && choices.length > 0
      ? ['attack', `guess:${GUESSES.find((guess) => !tried.includes(guess))}`]
      : choices,
  turnsOnSecret: (choice) => choice.startsWith('guess:'),
  ahead: () => WHOLE_ADVENTURE,
  behind: () => WHOLE_ADVENTURE,
};

/** The modes that are small enough to solve. */
export const SOLVABLE: Partial<Record<ModeId, Solvable>> = { masher, adventure };
