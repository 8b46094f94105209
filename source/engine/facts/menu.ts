import type { Range } from '../dice.ts';
import type { Art, Line } from '../view.ts';
import type { NamedRule } from './fighter.ts';
import type { Lock } from './lock.ts';
import type { Certainty, Impact, Outcome, Preview } from './preview.ts';

/** What it takes to play a move. */
export interface Cost {
  readonly focus: number;
  /** The turns that must pass before the move can be played again. */
  readonly cooldown: number;
  /** A quick move does not end the turn. */
  readonly quick: boolean;
}

/** A guess at the Adventure's spell, which wins outright if it is right. */
export interface Guess {
  /** How many numbers have not been tried, one of which is right. */
  readonly oneIn: number;
  /** True if this guess has been made before. */
  readonly failed: boolean;
  /** The blow that answers a wrong guess, and whether it would kill the hero. */
  readonly blow: Range;
  readonly deadly: Certainty;
}

/** A stat that is drawn as a bar. */
export interface Gauge {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  /** The lowest value, for a stat that is a range. */
  readonly min?: number;
}

/** A move in its other form: what it would become if upgraded, or what it was before. */
export interface OtherForm {
  readonly isUpgrade: boolean;
  readonly text: string;
  readonly cost: Cost;
  /** True if the two forms differ only in their cost. */
  readonly sameRule: boolean;
  /** True if the hero has the move in that form now. */
  readonly held: boolean;
}

/** Something that can be taken or bought. */
export type Prize = { readonly text: string } & (
  | {
      readonly kind: 'move';
      readonly cost: Cost;
      readonly otherForm?: OtherForm;
      /** True if the hero's slots are full, so that another move must be given up for this one. */
      readonly replaces?: boolean;
    }
  | { readonly kind: 'relic'; readonly rarity: string }
  | { readonly kind: 'potion' | 'charm' }
);

/** An option drawn large, on the screens that compare a few side by side. */
export interface Card {
  readonly art: Art;
  readonly prize?: Prize;
  readonly gauges?: readonly Gauge[];
  readonly changes?: readonly { readonly label: string; readonly from: number; readonly to: number }[];
  /** The mode's own description of a hero or a path. */
  readonly lines?: readonly string[];
  /** A longer description, which replaces `lines` where a screen has room. Plain mode reads it when asked. */
  readonly inFull?: readonly Line[];
}

export interface Option {
  /** A legal choice, unless the option is locked or only opens a submenu. */
  readonly id: string;
  readonly label: string;
  /** A letter that picks the option. The screen lists it among the keys, and gives the option no row. */
  readonly key?: string;
  /** A letter that picks the option as its digit does. The option stays in the menu, so that it can be previewed. */
  readonly shortcut?: string;
  /** What the option gives or costs, in the mode's own words, such as "Heal 12". */
  readonly detail?: string;
  /** The rule of the move or the item, in at most two rows of 76 columns. */
  readonly rule?: string;
  /** A classic's rule for the option. Only the full screen shows it, because a classic's plain lines are frozen. */
  readonly ruleOnScreen?: string;
  readonly charm?: NamedRule;
  /** The game's words that the option's rule, cost and charm use, each with its meaning. The rarest is first. */
  readonly terms?: readonly NamedRule[];
  readonly lockedBy?: Lock;
  /** True if the option is legal but known to be useless, like a guess that has already failed. */
  readonly spent?: boolean;
  readonly submenu?: Menu;

  /** In a battle: what the move costs just now, and what would happen if it were played. */
  readonly cost?: Cost;
  readonly preview?: Preview;
  readonly guess?: Guess;
  readonly impacts?: readonly Impact[];
  readonly outcomes?: readonly Outcome[];
  /** The names of the potions that the option opens a menu of. */
  readonly potions?: readonly string[];

  /** On the map: the monsters in the room, the rule of its elite, and the kinds of room that it leads to. */
  readonly room?: {
    /** The kind of room, without the lane that the option's label adds. */
    readonly name: string;
    readonly monsters: readonly string[];
    readonly elite?: NamedRule;
    readonly leadsTo: readonly string[];
  };
  /** The price of a ware in gold. */
  readonly price?: number;
  readonly card?: Card;
  /** Other forms of the option, such as a hero's kits. They have no digit, and the first is the option itself. */
  readonly variants?: readonly Option[];
}

export interface Menu {
  /** The mode's own lines, which plain mode prints before the numbered options. */
  readonly intro: readonly string[];
  /** Plain mode's question, without the closing colon. */
  readonly prompt: string;
  /** A submenu's question on the board, which replaces the battle's question while the submenu is open. */
  readonly question?: string;
  /** How plain mode lists the options: with all their details, by label, or not at all. */
  readonly listing: 'details' | 'labels' | 'none';
  readonly options: readonly Option[];
  /** The game's words that the screen explains before any option is selected. */
  readonly terms?: readonly NamedRule[];
}

/** A menu whose options plain mode lists with all their details. */
export function menuOf(prompt: string, options: readonly Option[], intro: readonly string[] = []): Menu {
  return { intro, prompt, listing: 'details', options };
}

/** Whether an option plays out a fight that is as good as won. */
export function isFinish({ outcomes = [] }: Option): boolean {
  return outcomes.some(({ kind }) => kind === 'finish');
}

/** A menu's options, and after them all their variants. */
export function withVariants(menu: Menu | undefined): readonly Option[] {
  const options = menu?.options ?? [];
  return [...options, ...options.flatMap(({ variants = [] }) => variants)];
}

/** The options that are choices, with submenus opened out. */
export function leaves(menu: Menu | undefined): readonly Option[] {
  return withVariants(menu)
    .filter(({ lockedBy }) => !lockedBy)
    .flatMap((option) => (option.submenu ? leaves(option.submenu) : [option]));
}
