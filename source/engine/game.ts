import type { Setup } from '../game-setup.ts';
import { at } from './lists.ts';
import type { GameEvent, Mode, Result, Step } from './mode.ts';
import { ABANDON, withAutomaticSteps } from './mode.ts';
import { isRetold } from './retold.ts';
import { type Draws, type SeededDice, seededDice } from './seeded-dice.ts';
import type { Line, View } from './view.ts';

/** One moment of a turn, as the player may see it. */
export interface Beat {
  readonly events: readonly GameEvent[];
  readonly known: object;
}

/** A choice and all that followed from it. A game's opening turn has no choice. */
export interface Turn {
  readonly choice?: string;
  readonly beats: readonly Beat[];
  readonly secret: object;
  readonly draws: Draws;
  /** True if the turn was played under a past revision of the rules. */
  readonly past?: boolean;
}

export function knownAfter(turn: Turn): object {
  return at(turn.beats, -1).known;
}

export function linesOf(mode: Mode, beats: readonly Beat[]): Line[] {
  return beats.flatMap((beat) =>
    beat.events.flatMap((event) => (isRetold(event) ? event.lines : mode.words(event))),
  );
}

/** A game in progress: a mode, its dice, the latest turn and the log. */
export class Game {
  readonly mode: Mode;
  readonly setup: Setup;
  /** The log is appended to in place and never copied, so a long game stays as quick as a short one. */
  readonly log: Line[];
  turn: Turn;
  /** The state that the player could see before the latest turn. */
  before: object | undefined;
  /** How many choices have been made. */
  count: number;
  private readonly seeded: SeededDice;

  /** Starts a game, or picks it up after its `stored` turns without running the rules again. */
  constructor(mode: Mode, setup: Setup, stored: readonly Turn[] = []) {
    this.mode = mode;
    this.setup = setup;
    this.seeded = seededDice(setup.dice, setup.seed, stored.at(-1)?.draws);
    const turns = stored.length > 0 ? stored : [this.playOut(mode.start(setup, this.seeded.dice))];
    const previous = turns.at(-2);
    this.turn = at(turns, -1);
    this.count = turns.length - 1;
    this.before = previous && knownAfter(previous);
    this.log = turns.flatMap((turn) => linesOf(mode, turn.beats));
  }

  get known(): object {
    return knownAfter(this.turn);
  }

  get view(): View {
    return this.mode.view(this.known);
  }

  get result(): Result | undefined {
    return this.mode.result(this.known);
  }

  get canAbandon(): boolean {
    return this.mode.canAbandon?.(this.known) ?? false;
  }

  choose(choice: string): Turn {
    const legal = choice === ABANDON ? this.canAbandon : this.mode.choices(this.known).includes(choice);
    if (!legal) throw new Error(`"${choice}" is not a legal choice now`);
    return this.impose(choice);
  }

  /** Plays a choice as a turn, without checking that the player was allowed to make it. */
  impose(choice: string): Turn {
    const { known, mode } = this;
    this.turn = this.playOut(
      mode.step({ known, secret: this.turn.secret }, choice, this.seeded.dice),
      choice,
    );
    this.count++;
    this.before = known;
    this.log.push(...linesOf(mode, this.turn.beats));
    return this.turn;
  }

  private playOut(first: Step<object, object, GameEvent>, choice?: string): Turn {
    const steps = withAutomaticSteps(this.mode, first, this.seeded.dice);
    const beats = steps.map(({ events, known }) => ({ events, known }));
    return { choice, beats, secret: at(steps, -1).secret, draws: this.seeded.draws() };
  }
}

/** A whole game so far, for replays and reviews. */
export interface Recording {
  readonly id: string;
  readonly setup: Setup;
  /** The revision of the rules that the game began under. */
  readonly revision: number;
  readonly turns: readonly Turn[];
}
