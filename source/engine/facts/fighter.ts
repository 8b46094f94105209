import type { Range } from '../dice.ts';
import type { Art } from '../view.ts';
import type { Countdown, Intent } from './intent.ts';

/** A rule that has a name, such as a relic or a boss's law, in the words of its own record. */
export interface NamedRule {
  readonly name: string;
  readonly text: string;
}

/** A relic or a potion. */
export interface Item extends NamedRule {
  readonly art: Art;
  /** The game's words that the relic's rule uses. */
  readonly terms?: readonly NamedRule[];
}

/** Something that is true of a fighter just now, and is shown under its health bar. */
export type Status =
  /** A status that has a record of its own, such as Poison. */
  | (NamedRule & { readonly kind: 'record'; readonly count: number; readonly helpsHero: boolean })
  | { readonly kind: 'block'; readonly count: number }
  | { readonly kind: 'fury'; readonly count: number; readonly risesEvery: number }
  | { readonly kind: 'wary' }
  | { readonly kind: 'loot' }
  | { readonly kind: 'escort'; readonly name: string; readonly inTurns: number }
  | {
      readonly kind: 'rune';
      readonly possible: readonly number[];
      readonly ruledOut: readonly number[];
      readonly text: string;
    }
  /** The guesses that have failed against the Adventure's Wizard. */
  | { readonly kind: 'tried'; readonly guesses: readonly number[] }
  /**
   * A figure of a classic game, such as a monster's attack. A minor one is shown faintly. A crowded board
   * uses `shortName`.
   */
  | {
      readonly kind: 'stat';
      readonly name: string;
      readonly shortName?: string;
      readonly value: Range;
      readonly minor?: boolean;
    };

/** What a hero has in the campaign or in a puzzle. `moves` holds the moves' names. */
export interface Gear {
  readonly strength: number;
  /** What a strike deals and what Defend blocks, from the lowest die to the highest. */
  readonly strike: Range;
  readonly guard: Range;
  readonly moves: readonly string[];
  readonly charms: readonly { readonly move: string; readonly charm: NamedRule }[];
  readonly relics: readonly Item[];
  readonly potions: readonly Item[];
  /** For each of the Wizard's runes, the numbers that it can still be, or null before the first clue to it. */
  readonly runes: readonly (readonly number[] | null)[];
}

/** One of the hero's dice, with the strike and the guard that it would give. */
export interface Die {
  readonly pips: number;
  readonly strike: number;
  readonly guard: number;
}

/** The hero or a monster. */
export interface Fighter {
  /** The key tells one goblin from the next. */
  readonly key: string;
  /** A name takes at most 15 columns. */
  readonly name: string;
  readonly art: Art;
  readonly health: number;
  readonly maxHealth: number;
  /** True if health has no cap. The board then uses `maxHealth` only to scale the bar. */
  readonly uncapped?: boolean;
  /** The most important status is first. */
  readonly statuses: readonly Status[];
  /** The fighter's whole rule, in at most two rows of 76 columns. */
  readonly rule?: string;
  /** The game's words that appear in the fighter's rules, such as Poison, each with its meaning. */
  readonly terms?: readonly NamedRule[];
  /** Further sentences from the mode, for a player who asks about this fighter. */
  readonly about?: readonly string[];
  /** True in a lesson, where the board leaves out the fighter's minor tags. */
  readonly simplified?: boolean;

  /** A monster's place in the queue. The front is 0. */
  readonly place?: number;
  /** What the fighter will do in each of its coming turns at the front, until the pattern repeats. */
  readonly intents?: readonly Intent[];
  readonly countdown?: Countdown;
  /** A monster's rule in at most 14 columns. */
  readonly brief?: string;
  /** A boss is drawn largest, and is announced with its entrance line and its law. `lastWords` marks its fall. */
  readonly boss?: { readonly entrance?: string; readonly lastWords?: string; readonly law?: NamedRule };

  /** The hero's Focus, during a fight. */
  readonly focus?: { readonly value: number; readonly max: number };
  /** The hero's dice, during a fight. This turn's die is first. */
  readonly dice?: readonly Die[];
  readonly gear?: Gear;
}

/** A monster that waits out of sight, behind those on the board. */
export interface WaitingFoe {
  readonly name: string;
  readonly health: number;
  /** Only Monster Masher tells a waiting monster's attack. */
  readonly attack?: number;
}
