import type { HeroId, ModeId, Setup } from '../game-setup.ts';
import type { Dice, Range } from './dice.ts';
import type { NamedRule } from './facts/fighter.ts';
import type { Route } from './route.ts';
import type { Line, View } from './view.ts';

/**
 * A game's state, split into what the player knows and what is secret. Screens, the coach and bots get only
 * `known`, so they cannot leak a secret. Both halves are plain JSON and are never mutated. A save stores only
 * the fields of `known` that were replaced, so an empty field must be null, never missing.
 */
export interface State<Known, Secret> {
  readonly known: Known;
  readonly secret: Secret;
}

/** Events hold ids and numbers, never prose. */
export interface GameEvent {
  readonly type: string;
}

export interface Step<Known, Secret, Event> extends State<Known, Secret> {
  readonly events: readonly Event[];
}

export type Result = 'won' | 'lost';

/** Where a game stands, in the terms that history, reviews and simulations share. */
export interface Standing {
  readonly result?: Result;
  readonly hero?: HeroId;
  /** The hero's kit. Only a campaign has one, once its hero is chosen. */
  readonly kit?: string;
  readonly health: number;
  readonly score: number;
  /** A short name for how far the game has come, such as "Floor 3". */
  readonly place: string;
  /** How far the game has come, as a number by which places can be sorted. */
  readonly depth: number;
}

/** The figures, besides its standing, by which a game is shared and raced. A ghost stores them. */
export interface Figures {
  /** The totals of a run's fights. */
  readonly totals?: { readonly turns: number; readonly kills: number; readonly bestMash: number };
  /** The help that was used, in a game that can be tried again. */
  readonly aids?: { readonly tries: number; readonly hints: number };
}

/** The next difficulty, which an ending offers. */
export interface Sequel {
  readonly number: number;
  readonly name: string;
  /** The rule that the sequel adds, if any. */
  readonly rule?: string;
}

/** Why a daily stops counting: its time is up, or the player has seen it in another game. */
export type Lapse = 'late' | 'seen';

/** What a game has shown its player, as ids such as `monster:goblin` and `relic:whetstone`. */
export interface Discoveries {
  readonly met: readonly string[];
  readonly taken: readonly string[];
}

/** The damage that the hero dealt, the damage that mashes carried on, and the damage that the hero took. */
export interface Tally {
  readonly dealt: number;
  readonly mashed: number;
  readonly taken: number;
}

/** One roll of the dice, and the range that it was rolled in. */
export interface Roll extends Range {
  readonly value: number;
}

/** The choice passed to `step` when the game moves on by itself. */
export const AUTOMATIC = 'automatic';

/** The choice that gives a run up. No menu lists it, so neither a bot nor a mistyped digit can pick it. */
export const ABANDON = 'abandon';

/**
 * A game as a pure state machine. Each step is one beat of the action: while there is no result
 * and no legal choice, the engine steps with `AUTOMATIC`, and the screen animates the difference
 * between one beat's view and the next.
 */
export interface Mode<Known = object, Secret = object, Event = GameEvent> {
  readonly id: ModeId;
  readonly name: string;
  readonly pitch: string;
  /**
   * The version of the rules. Raise it when a rule or a number changes, so that the coach does not misjudge
   * old games.
   */
  readonly revision: number;
  /** The rules, as paragraphs for the help screen. */
  readonly help: readonly string[];
  /** The rules as a touch screen shows them, if `help` names any keys. */
  readonly helpByTouch?: readonly string[];
  /** True for a classic, which has no build, potions, kits or inspect page, and so no keys for them. */
  readonly classic?: boolean;
  /** True if the mode has no coach, because advice would give the answer away. */
  readonly uncoached?: boolean;
  start(setup: Setup, dice: Dice): Step<Known, Secret, Event>;
  step(state: State<Known, Secret>, choice: string, dice: Dice): Step<Known, Secret, Event>;
  /** The step, if any, that a game of a past revision must take before it is played on. */
  carryOver?(known: Known): string | undefined;
  /** Whether `step` would take `ABANDON` now. */
  canAbandon?(known: Known): boolean;
  /** The legal choices, as stable ids such as `attack` or `guess:3`. */
  choices(known: Known): readonly string[];
  /** Whether there is any legal choice. A mode whose `choices` is slow can give this as a shortcut. */
  waits?(known: Known): boolean;
  result(known: Known): Result | undefined;
  standing(known: Known): Standing;
  /** The hero's full health, in a mode that has such a limit. */
  maxHealth?(known: Known): number;
  figures?(known: Known): Figures;
  /** The floors of a game that is played on a map. */
  readonly route?: Route<Known>;
  /** What follows a game that ended with `result`, if more does than another game like it. */
  sequel?(setup: Setup, result: Result | undefined): Sequel | undefined;
  /** The steps that turn a daily into practice, in a mode whose log and score show that change. */
  readonly lapses?: Readonly<Record<Lapse, string>>;
  /** All that the game has met and taken since it began, for the compendium. */
  discoveries?(known: Known): Discoveries;
  /** Draws secrets that fit what is known, for thinking ahead. */
  imagine(known: Known, dice: Dice): Secret;
  view(known: Known): View;
  /** The log's and plain mode's lines for an event, in ASCII. */
  words(event: Event): readonly Line[];
  /** The types of event whose outcome the next view shows anyway. `--brief` leaves their lines out. */
  readonly routine?: readonly string[];
  /** The types of event that the screen's log leaves out of a turn that is too long for it. */
  readonly minor?: readonly string[];
  /** The types of event that the screen keeps in sight, however long their turn is. */
  readonly vital?: readonly string[];
  /** The things that some events gave the player, and that `before` had not shown them, such as a random relic. */
  finds?(before: Known, events: readonly Event[]): readonly NamedRule[];
  /** The number of the floor or the monster that a game has reached. A review's graph is marked with it. */
  milestone?(known: Known): number | undefined;
  /** Adds up the damage in some events. Modes in which a turn can hold many blows provide it. */
  tally?(events: readonly Event[]): Tally;
  /**
   * The rolls that an event's words reveal. `known` is the state after the event's beat, and `choice` began
   * its turn.
   */
  rolls?(event: Event, known: Known, choice: string | undefined): readonly Roll[];
}

export function waitsForChoice<Known>(mode: Pick<Mode<Known>, 'waits' | 'choices'>, known: Known): boolean {
  return mode.waits?.(known) ?? mode.choices(known).length > 0;
}

/**
 * Returns `first` and the automatic steps that follow it, until the player must choose or the game is over.
 */
export function withAutomaticSteps<Known, Secret, Event>(
  mode: Mode<Known, Secret, Event>,
  first: Step<Known, Secret, Event>,
  dice: Dice,
): Step<Known, Secret, Event>[] {
  const steps = [first];
  let last = first;
  while (!mode.result(last.known) && !waitsForChoice(mode, last.known)) {
    last = mode.step(last, AUTOMATIC, dice);
    steps.push(last);
  }
  return steps;
}
