import type { Range } from '../../../engine/dice.ts';
import type { IntentKind } from '../../../engine/facts/intent.ts';
import type { Art } from '../../../engine/view.ts';
import type { Fight } from './fight.ts';
import type { Hooks } from './hooks.ts';
import type { Hero } from './state.ts';
import type { FoeUnit } from './units.ts';

/** The fields shared by every record of content: move, monster, status, relic. Ids are unique across all. */
export interface Rule {
  readonly id: string;
  readonly name: string;
  /** The description that the player reads. It states the whole rule, and with its name fits two rows of 76 columns. */
  readonly text: string;
  readonly on?: Hooks;
  /**
   * When this rule's hooks run among its bearer's. Rules with no phase add first, then multipliers, then
   * caps.
   */
  readonly phase?: 'multiply' | 'cap';
  /** The words that the log and the previews show when the rule takes effect. */
  says?(amount: string, monster: string): string;
}

export interface Status extends Rule {
  readonly art: Art;
  /** True if the status shrinks by one at the end of each round. */
  readonly fades?: boolean;
  /** The bots' estimate of what one point of the status is worth to its bearer, in points of hero health. */
  readonly worth: number;
}

export interface Move extends Rule {
  readonly art: Art;
  /** The choice that plays the move. An upgraded move has the same choice as its base move. */
  readonly choice: string;
  readonly kind: 'attack' | 'defend' | 'swap' | 'drafted' | 'potion' | 'guess';
  readonly focus: number;
  /** The rounds that must pass before the move can be played again. */
  readonly cooldown: number;
  /** True if the move does not end the turn. A quick move can be played once a round. */
  readonly quick: boolean;
  /** Which monster the move targets. If the queue is too short, the nearest monster is used. */
  readonly reach: 'front' | 'second' | 'last' | 'weakest';
  /** True if the move hits a monster, as opposed to only blocking or giving statuses. */
  readonly hits: boolean;
  /** True if the move pulls, shoves or swaps monsters. */
  readonly reorders: boolean;
  /** True if the move spends all the hero's Focus. Its `focus` is then the least that it needs. */
  readonly spendsAll?: boolean;
  /** The charm that the hero has put on the move. */
  readonly charm?: Charm;
  use(fight: Fight, target: FoeUnit, self: Move): void;
}

/**
 * A rule that the hero attaches to one move. The charm's hooks run only while that move is the latest played.
 */
export interface Charm extends Rule {
  readonly art: Art;
  /** Whether the charm would do anything for a move. */
  fits(move: Move): boolean;
  /** The parts of the move's cost that the charm changes. */
  cost?(move: Move): Partial<Pick<Move, 'focus' | 'cooldown' | 'quick'>>;
  /** What happens before the move picks its target. */
  before?(fight: Fight, self: Charm): void;
  /** Whether the move happens a second time. */
  repeats?(fight: Fight): boolean;
}

/** What a monster does in one round at the front, as its definition gives it, before any scaling. */
export interface IntentRecord {
  readonly kind: IntentKind;
  /** The size of the blow, before the fight's scale. */
  readonly blow: Range;
  /** How many blows there are, if there are several. */
  readonly times?: number;
  /** The monster loses its blow if it takes this much damage in the round. */
  readonly breaksAt?: number;
  /** The ids of the monsters that a `call` intent summons. */
  readonly help?: readonly string[];
}

/** An action that a monster takes every few rounds from behind the front. Being in front resets the count. */
export interface Countdown {
  /** A word for the action, such as "shoots". */
  readonly verb: string;
  readonly rounds: number;
  /** The rounds until the first action, if the first wait is shorter than `rounds`. */
  readonly first?: number;
  /** The damage of the action, if it deals any. The damage grows with the fight's scale. */
  readonly damage?: number;
  /** The size of an action that deals no damage, such as a heal. The amount is not scaled. */
  readonly amount?: number;
  /** True if the countdown also runs while the monster is at the front. */
  readonly anywhere?: boolean;
  /** The countdown runs only while this returns true. */
  when?(fight: Fight, foe: FoeUnit): boolean;
  act(fight: Fight, foe: FoeUnit, size: number): void;
}

/** A monster's rune: a secret number that the hero may guess while that monster, the keeper, is in view. */
export interface Riddle {
  /** Which of the run's runes this riddle asks for, counted from 0. */
  readonly index: number;
  readonly focus: number;
  readonly text: string;
  right(fight: Fight, keeper: FoeUnit): void;
  wrong(fight: Fight, keeper: FoeUnit): void;
}

export interface Monster extends Rule {
  readonly art: Art;
  /** The monster's role. A supporter never starts in front, and a minion comes only with another monster. */
  readonly rank: 'fighter' | 'supporter' | 'minion' | 'elite' | 'boss';
  /** The monster's rule in at most 14 characters, for the board. */
  readonly brief: string;
  /** The text that replaces `brief` after the monster has used a rule that works only once. */
  readonly spent?: string;
  readonly health: number;
  /** The monster's actions at the front, one a round, in a repeating cycle. */
  readonly intents: readonly IntentRecord[];
  readonly countdown?: Countdown;
  readonly riddle?: Riddle;
  /** For a boss that can end an act: the ids of the monsters that its fight starts with, itself included. */
  readonly court?: readonly string[];
  /** The id of the monster that a boss becomes at half health. */
  readonly secondPhase?: string;
  /** A boss's rule for the whole fight, which the map shows from the act's first floor. */
  readonly law?: Rule;
  /** The sentence that the log shows when the monster enters the fight. */
  readonly entrance?: string;
  /** The sentence that the log shows when a boss falls for good. */
  readonly lastWords?: string;
  /** The id of the monster that an elite summons, every second round, while it is alone. */
  readonly escort?: string;
  /** The monsters that join when this one falls or changes phase. Bots count them as part of it. */
  readonly heirs?: readonly string[];
}

/** How a fight finds the records that its state names. */
export interface Catalog {
  readonly attack: Move;
  readonly defend: Move;
  readonly swap: Move;
  /** Finds a move by id. Potions count as moves. */
  move(id: string): Move;
  /** The charm that the hero has put on a move. */
  charmOn(hero: Hero, move: string): Charm | undefined;
  monster(id: string): Monster;
  status(id: string): Status | undefined;
  rule(id: string): Rule;
  /** The passive rule that the hero's kit gives. */
  trait(hero: Hero): Rule;
}
