import type { Range } from '../../../engine/dice.ts';
import type { HeroId } from '../../../game-setup.ts';
import type { KnownRunes } from './runes.ts';

// Saves and replays store these shapes: see ../stored before changing one.

/** A number for each record, by its id: a status's size, or whatever a relic or a monster is counting. */
export type Counts = Readonly<Record<string, number>>;

export interface Hero {
  readonly id: HeroId;
  /** Missing in a puzzle, and in a game from before there were kits: it is then the hero's first. */
  readonly kit?: string;
  readonly health: number;
  readonly maxHealth: number;
  readonly strength: number;
  readonly weapon: number;
  /** What Defend blocks, before the die. */
  readonly guard: number;
  readonly focus: number;
  readonly maxFocus: number;
  readonly gold: number;
  /** By slot, the hero's own skill first. An upgraded move's id ends in `+`. */
  readonly moves: readonly string[];
  /** The id of each charm, by the id of the move that holds it, without any `+`. A hero with no charm has no such field. */
  readonly charms?: Readonly<Record<string, string>>;
  readonly relics: readonly string[];
  readonly potions: readonly string[];
}

export interface Foe {
  readonly id: string;
  /** Tells one goblin from the next. */
  readonly serial: number;
  /** Below zero by the overkill, once it has fallen. */
  readonly health: number;
  readonly maxHealth: number;
  /** How far it is through its cycle of intents. */
  readonly turns: number;
  /** Rounds until it acts from the queue, this one included. */
  readonly timer: number;
  /** What its hint gave away. Null until it has led the queue with this intent. */
  readonly blow: Range | null;
  /** Health lost this round, which is what breaks a chant. */
  readonly wounds: number;
  /** The hero has moved it this round. */
  readonly moved: boolean;
  /** It lost its last blow, and so cannot lose the next. */
  readonly wary: boolean;
  /** A potion that it has stolen. */
  readonly loot: string | null;
  readonly counts: Counts;
}

export interface Death {
  /** The id of a monster, a status or a relic. */
  readonly by: string;
  readonly damage: number;
  /** What the hero had before it. */
  readonly health: number;
  /** Moves that were sure to survive the round, if there were any: ids, and the number of a guess. */
  readonly escape: readonly (string | number)[];
}

/** How strong a fight's monsters are, in percent of their records' numbers. */
export interface Scale {
  readonly health: number;
  readonly damage: number;
  /** The damage that breaks a chant. */
  readonly chants: number;
}

export interface Battle {
  readonly kind: 'battle';
  /** Front first. */
  readonly foes: readonly Foe[];
  readonly scale: Scale;
  /** The ids of the difficulty's and the day's rules, and of any boss's law. */
  readonly rules: readonly string[];
  /** A puzzle's: every blow is the middle of its range, and no die is drawn. */
  readonly fixed: boolean;
  /** False in the puzzles and lessons that do without Swap. */
  readonly canSwap: boolean;
  /** This turn's first. */
  readonly dice: readonly number[];
  /** How many of the room's dice have been drawn. */
  readonly dealtDice: number;
  /** The choices that Finish has yet to play. */
  readonly finishing: readonly string[];
  /** Rounds finished. */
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
  /** The move has been played and answered, and the queue has yet to step forward. */
  readonly exchanged: boolean;
  /** While it is `exchanged`: the serials of the monsters that the longest mash went through. */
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
