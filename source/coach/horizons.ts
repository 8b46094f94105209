import type { ModeId } from '../game-setup.ts';
import { ADVENTURER_IDS, GUESSES } from '../modes/adventure/content.ts';
import { type AdventureKnown, STAGES } from '../modes/adventure/state.ts';
import { type MasherKnown, PLAYER } from '../modes/masher/state.ts';

/** Masher is solved exactly for this many monsters. It also bounds the solver's memory. */
export const MASHER_HORIZON = 20;
/** Further from the end, each kill needs a new solution, so it looks only this far. */
const MASHER_GLIMPSE = 5;

/** The part of a game that the solver takes on. */
export interface Horizon<Known = object> {
  /** Positions under one name can share their solutions. */
  readonly name: string;
  /** What the chances are of, when that is not winning the whole game. */
  readonly covers?: string;
  /** A position as the solver should see it, unless it lies outside the horizon. */
  narrow(known: Known): Known | undefined;
}

/** What the solver must be told of a mode, none of which is a rule. */
export interface Solvable<Known = object> {
  /** Equal for two unfinished positions of one horizon only if their outlooks are the same. */
  key(known: Known): number;
  /** The choices that could be best, which are all that a position's outlook depends on. */
  contenders(known: Known, choices: readonly string[]): readonly string[];
  /** Whether the secret can change what a step shows. If not, one will do for all. */
  turnsOnSecret(choice: string): boolean;
  /** For advice on a position. */
  ahead(known: Known): Horizon<Known>;
  /** For the review of a game that stopped at `last`. */
  behind(last: Known): Horizon<Known>;
}

/** The game as if only the monsters `from` up to `to` were in the queue. */
function stretch({ monsters: queue }: MasherKnown, from: number, to: number): Horizon<MasherKnown> {
  const monsters = queue.slice(from, to);
  return {
    name: monsters.join(),
    covers: to < queue.length ? `slaying monsters ${from + 1} to ${to} of ${queue.length}` : undefined,
    narrow(known: MasherKnown): MasherKnown | undefined {
      // A doctored file's turns may not even share a queue.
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

/** Monsters so weak that any action kills them are all alike, and so are the dead. */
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
    // It matters how many numbers have been tried, but not which.
    key = key * 16 + known.tried.length + (known.turn === 'hero' ? 8 : 0);
    return (
      ((key * 64 + known.strength) * 128 + Math.max(0, known.health)) * 64 + Math.max(0, known.foeHealth)
    );
  },
  // Untried numbers are all alike, and better than any that has been tried.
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
