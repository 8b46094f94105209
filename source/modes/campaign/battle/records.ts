import type { Range } from '../../../engine/dice.ts';
import type { IntentKind } from '../../../engine/facts/intent.ts';
import type { Art } from '../../../engine/view.ts';
import type { Fight } from './fight.ts';
import type { Hooks } from './hooks.ts';
import type { Hero } from './state.ts';
import type { FoeUnit } from './units.ts';

/** What every record has. Ids are unique across all kinds of record. */
export interface Rule {
  readonly id: string;
  readonly name: string;
  /** All that it does, in at most 76 characters. */
  readonly text: string;
  readonly on?: Hooks;
  /** A bearer's records add, then multiply, then cap. With no phase, it is heard among the first. */
  readonly phase?: 'multiply' | 'cap';
  /** A few words for when it takes effect. The log and the previews both use them. */
  says?(amount: string, monster: string): string;
}

export interface Status extends Rule {
  readonly art: Art;
  /** It shrinks by one at the end of each round. */
  readonly fades?: boolean;
  /** What a point of it is roughly worth to its bearer, in the hero's health. Bots go by this. */
  readonly worth: number;
}

export interface Move extends Rule {
  readonly art: Art;
  /** What plays it, whether or not it is upgraded. */
  readonly choice: string;
  readonly kind: 'attack' | 'defend' | 'swap' | 'drafted' | 'potion' | 'guess';
  readonly focus: number;
  /** The rounds that it rests after use. */
  readonly cooldown: number;
  /** It does not end the turn, and can be played once in a round. */
  readonly quick: boolean;
  /** Whom `use` is given. With too few monsters in view, the nearest stands in. */
  readonly reach: 'front' | 'second' | 'last' | 'weakest';
  /** True if the move hits a monster, as opposed to only blocking or giving statuses. */
  readonly hits: boolean;
  /** True if the move pulls, shoves or swaps monsters. */
  readonly reorders: boolean;
  /** The charm that the hero has put on the move. */
  readonly charm?: Charm;
  use(fight: Fight, target: FoeUnit, self: Move): void;
}

/** A rule that the hero puts on one move. The charm's hooks are heard only while that move is being played and answered. */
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

/** What a monster does in one round at the front, as its record has it. */
export interface IntentRecord {
  readonly kind: IntentKind;
  /** The size of the blow, before the fight's scale. */
  readonly blow: Range;
  /** How many blows there are, if there are several. */
  readonly times?: number;
  /** The monster loses its blow if it takes this much damage in the round. */
  readonly breaksAt?: number;
  /** The ids of the monsters that it calls. */
  readonly help?: readonly string[];
}

/** What a monster counts down to while it stands behind the front. Leading the queue resets the count. */
export interface Countdown {
  /** One word, such as "shoots". */
  readonly verb: string;
  readonly rounds: number;
  /** The rounds until the first time, if that comes sooner than the others. */
  readonly first?: number;
  /** Its size, if it is damage. This grows with the fight's scale. */
  readonly damage?: number;
  /** Its size, if it is anything else. */
  readonly amount?: number;
  /** It counts on at the front too. */
  readonly anywhere?: boolean;
  /** It counts only while this holds. */
  when?(fight: Fight, foe: FoeUnit): boolean;
  act(fight: Fight, foe: FoeUnit, size: number): void;
}

/** A secret number that the hero may guess at while its keeper is in view. */
export interface Riddle {
  /** Which of the run's secret numbers it is. */
  readonly index: number;
  readonly focus: number;
  readonly text: string;
  right(fight: Fight, keeper: FoeUnit): void;
  wrong(fight: Fight, keeper: FoeUnit): void;
}

export interface Monster extends Rule {
  readonly art: Art;
  /** A supporter never starts in front, and a minion comes only with another monster. */
  readonly rank: 'fighter' | 'supporter' | 'minion' | 'elite' | 'boss';
  /** Its rule in at most 14 characters, for the board. */
  readonly brief: string;
  /** Stands for `brief` once a rule that works only once has set the monster's count. */
  readonly spent?: string;
  readonly health: number;
  /** The monster takes one of these for each round at the front, and then starts again. */
  readonly intents: readonly IntentRecord[];
  readonly countdown?: Countdown;
  readonly riddle?: Riddle;
  /** A boss that can end an act: the queue that it starts in, itself included. */
  readonly court?: readonly string[];
  /** The id of the monster that a boss becomes at half health. */
  readonly secondPhase?: string;
  /** A boss's rule for the whole fight, which the map shows from the act's first floor. */
  readonly law?: Rule;
  /** What the log says as it comes. */
  readonly entrance?: string;
  /** Whom an elite calls, every second round that it stands alone. */
  readonly escort?: string;
  /** The monsters that join when this one falls or changes phase. Bots count them as part of it. */
  readonly heirs?: readonly string[];
}

/** How a fight finds the records that its state names. */
export interface Catalog {
  readonly attack: Move;
  readonly defend: Move;
  readonly swap: Move;
  /** Potions are moves too. */
  move(id: string): Move;
  /** The charm that the hero has put on a move. */
  charmOn(hero: Hero, move: string): Charm | undefined;
  monster(id: string): Monster;
  status(id: string): Status | undefined;
  rule(id: string): Rule;
  /** The rule of a hero's kit. */
  trait(hero: Hero): Rule;
}
