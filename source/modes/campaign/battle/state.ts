import type { Range } from '../../../engine/dice.ts';
import type { HeroId } from '../../../game-setup.ts';
import type { KnownRunes } from './runes.ts';

// Saves and replays store these shapes: see ../stored before changing one.

/** A number for each record, by its id: a status's size, or whatever a relic or a monster is counting. */
export type Counts = Readonly<Record<string, number>>;

export interface Hero {
  readonly id: HeroId;
  /** The id of the hero's kit. Puzzles and older saves have none, which means the hero's first kit. */
  readonly kit?: string;
  readonly health: number;
  readonly maxHealth: number;
  readonly strength: number;
  readonly weapon: number;
  /** The block that Defend gives, before the die scales it. */
  readonly guard: number;
  readonly focus: number;
  readonly maxFocus: number;
  readonly gold: number;
  /** The ids of the hero's moves by slot, their own skill first. An upgraded move's id ends in `+`. */
  readonly moves: readonly string[];
  /** Maps a move's id, without any `+`, to the id of its charm. Missing if the hero has no charms. */
  readonly charms?: Readonly<Record<string, string>>;
  readonly relics: readonly string[];
  readonly potions: readonly string[];
}

export interface Foe {
  readonly id: string;
  /** A number that is unique within the fight, to tell apart monsters of the same kind. */
  readonly serial: number;
  /** The monster's health. After a kill it is negative by the amount of overkill. */
  readonly health: number;
  readonly maxHealth: number;
  /** The turns that the monster has taken at the front, which pick its next intent. */
  readonly turns: number;
  /** The rounds until the monster's countdown acts, the current round included. */
  readonly timer: number;
  /** The range of the next blow, as its hint narrowed it. Null until the monster has given that hint. */
  readonly blow: Range | null;
  /** Health lost this round, which is what breaks a chant. */
  readonly wounds: number;
  /** True if the hero has moved the monster this round. */
  readonly moved: boolean;
  /** True if the monster's last blow was cancelled, which means that its next cannot be. */
  readonly wary: boolean;
  /** The id of a potion that the monster has stolen. */
  readonly loot: string | null;
  readonly counts: Counts;
}

export interface Death {
  /** The id of the monster, status or relic that killed the hero. */
  readonly by: string;
  readonly damage: number;
  /** The hero's health before the fatal hit. */
  readonly health: number;
  /** Moves that would surely have survived the round, or none. Each is a move's id or a guessed number. */
  readonly escape: readonly (string | number)[];
}

/** How strong a fight's monsters are, in percent of their records' numbers. */
export interface Scale {
  readonly health: number;
  readonly damage: number;
  /** The scale of the damage that is needed to break a chant. */
  readonly chants: number;
}

export interface Battle {
  readonly kind: 'battle';
  /** The queue of monsters, front first. */
  readonly foes: readonly Foe[];
  readonly scale: Scale;
  /** The ids of the difficulty's and the day's rules, and of any boss's law. */
  readonly rules: readonly string[];
  /** True in a puzzle, which has no luck: every blow is the middle of its range, and no die is rolled. */
  readonly fixed: boolean;
  /** False in the puzzles and lessons that do without Swap. */
  readonly canSwap: boolean;
  /** The hero's dice. The first is the die for this turn. */
  readonly dice: readonly number[];
  /** How many of the room's dice have been drawn. */
  readonly dealtDice: number;
  /** The choices that Finish has yet to play. */
  readonly finishing: readonly string[];
  /** The number of rounds that have been completed. */
  readonly round: number;
  readonly nextSerial: number;
  readonly block: number;
  /** For each slot, the rounds until its move is ready. */
  readonly cooldowns: readonly number[];
  /** The quick moves played this round. */
  readonly quick: readonly string[];
  /** The choice that ended the last round. */
  readonly lastChoice: string | null;
  /** The hero's statuses, and what the relics are counting. */
  readonly counts: Counts;
  /** True between `exchange` and `regroup`: all damage is done, but dead monsters are still in the queue. */
  readonly exchanged: boolean;
  /** The serials of the monsters that the longest mash went through. Empty unless `exchanged` is true. */
  readonly chain: readonly number[];
  /** The hero's relics that did something in the latest turn, if any did. */
  readonly fired?: readonly string[];
  readonly death: Death | null;
}

/** All that a player knows of a fight. */
export interface Position extends KnownRunes {
  readonly hero: Hero;
  readonly battle: Battle;
}
