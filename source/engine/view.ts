import type { Range } from './dice.ts';
import type { Result } from './mode.ts';

/** What a piece of text means. The theme decides how that looks. */
export type Tone = 'plain' | 'muted' | 'good' | 'bad' | 'warn' | 'accent' | 'magic' | 'heading';

export interface Line {
  readonly text: string;
  readonly tone?: Tone;
}

export interface Art {
  /** 12 rows of 16 palette letters, with `.` for none. Two rows share a terminal line. */
  readonly pixels: readonly string[];
  /** The same subject in 6 rows of at most 16 ASCII characters, for plainer terminals. */
  readonly sketch: readonly string[];
}

/** What a battle is fought in front of. Its rows repeat sideways. */
export interface Scenery {
  /** Its own letters, as xterm-256 colours. */
  readonly colours: Readonly<Record<string, number>>;
  /** 24 rows of 80 letters. A low stage shows only the last 14, and a tall one repeats the first. */
  readonly backdrop: readonly string[];
  /** 4 rows of 80 letters. A low stage shows only the first 2. */
  readonly ground: readonly string[];
  /** The ground as a run of ASCII characters, for plainer terminals. */
  readonly sketch: string;
}

export interface Gauge {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  /** Shown in place of the value. */
  readonly text?: string;
}

/** A few words under a fighter, such as "Poison 2". */
export interface Tag extends Line {
  /** What they mean. */
  readonly about?: string;
}

/** What stands over a monster's head, such as "hits 6-9" or "shoots in 2". */
export interface Sign extends Line {
  /** It happens this turn. */
  readonly now: boolean;
}

export interface Relic {
  readonly name: string;
  readonly art: Art;
  readonly text: string;
}

export interface Fighter {
  /** Tells one goblin from the next. */
  readonly key: string;
  /** At most 15 columns, as are the sign and each tag. */
  readonly name: string;
  readonly art: Art;
  readonly health: number;
  readonly maxHealth: number;
  /** For plain mode and JSON: what it is about to do, such as "hits 6-9" or "shoots 6 in 2". */
  readonly intent?: Line;
  /** For plain mode and JSON: statuses such as "Poison 2", then its rule in brief. */
  readonly notes: readonly Line[];
  /** The board's words for `intent` and `notes`, where they differ. The most important tag is first. */
  readonly sign?: Sign;
  readonly tags?: readonly Tag[];
  /** Its whole rule, in at most 76 columns. */
  readonly rule?: string;
  /** What else a look at it tells. */
  readonly about?: readonly string[];
  /** It is drawn largest, and these lines announce it. */
  readonly boss?: readonly string[];
  readonly relics?: readonly Relic[];
  /** Drawn as pips. */
  readonly meter?: Gauge;
  /** The hero's, this turn's first. */
  readonly dice?: readonly number[];
  /** What a hero carries, such as moves, relics and potions. */
  readonly kit?: readonly { readonly label: string; readonly items: readonly string[] }[];
}

export type Certainty = 'no' | 'maybe' | 'sure';

/** What an action could do, judged from what the player knows. */
export interface Preview {
  /** The damage that the hero deals before the next choice, to all foes together. */
  readonly deal: Range;
  /** Health that the hero loses before the next choice, not counting any healing. */
  readonly take: Range;
  readonly kills: Certainty;
  readonly fatal: Certainty;
}

/** What an option would do to one fighter, who may be the hero. */
export interface Effect {
  readonly key: string;
  readonly loss: Range;
  readonly falls: Certainty;
  /** Its place after a pull, a shove or a swap. 0 is the front. */
  readonly movesTo?: number;
  /** It would hurt the hero, even if it then falls. */
  readonly strikes?: boolean;
  /** A mash would reach it. */
  readonly mashed?: boolean;
}

/** An option drawn large, on the screens that compare a few side by side. */
export interface Card {
  readonly art: Art;
  /** Such as "move" or "relic". */
  readonly kind?: string;
  /** What it would go well with. */
  readonly pairing?: string;
  readonly gauges?: readonly Gauge[];
  readonly changes?: readonly { readonly label: string; readonly from: number; readonly to: number }[];
  readonly lines?: readonly string[];
  /** Takes the place of `lines` where a screen has room for more. Plain mode reads it only when asked. */
  readonly inFull?: readonly Line[];
}

export interface Option {
  /** A legal choice, unless the option only opens a submenu. */
  readonly id: string;
  readonly label: string;
  /** A letter that picks it. The screen lists it among the keys, and gives it no row. */
  readonly key?: string;
  /** In a battle, a list with commas, most important first. */
  readonly detail?: string;
  /** What the move or item does, in at most 76 columns. It is shown while the option is selected. */
  readonly rule?: string;
  /** What the move would do just now, as one sentence of at most 78 columns. */
  readonly story?: string;
  /** A word or two for its row in a battle, such as "kills 2" or "ready next turn". */
  readonly gist?: string;
  /** It has a place on a shop's shelf, and costs this much gold. One that is sold costs 0. */
  readonly price?: number;
  readonly preview?: Preview;
  readonly effects?: readonly Effect[];
  readonly card?: Card;
  readonly submenu?: Menu;
  /** Other choices that it comes in, as a hero does in kits. They have no digit, and the first is the same as it. */
  readonly variants?: readonly Option[];
  /** Still legal, but known to be useless, like a guess that has failed. */
  readonly spent?: boolean;
  /** Not a choice just now, for the reason in `detail`. It is listed so that the digits stay put. */
  readonly locked?: boolean;
  /** Plain mode's `detail`, where a listener needs more than a row has room for. */
  readonly spoken?: string;
  /** The parts of `detail` that even `--brief` must say, such as a thief's flight. */
  readonly urgent?: readonly string[];
}

export interface Menu {
  /** Plain mode's lines before the numbered options. */
  readonly intro: readonly string[];
  /** Plain mode's question, without the closing colon. */
  readonly prompt: string;
  /** How plain mode lists the options: with all their details, by label, or not at all. */
  readonly listing: 'details' | 'labels' | 'none';
  readonly options: readonly Option[];
}

export interface Section {
  readonly title: string;
  readonly lines: readonly string[];
  /** Too long to listen to unasked, so plain mode reads it only by name. */
  readonly long?: boolean;
}

/** The titles of the sections that answer plain mode's questions. */
export const TOPICS = { moves: 'Moves', relics: 'Relics', potions: 'Potions', map: 'Map' } as const;

interface Common {
  /** The heading of the screen, such as "The Forest, floor 3 of 12". */
  readonly place: string;
  /** For the heading, such as "38 gold". */
  readonly purse?: string;
  readonly hero?: Fighter;
  /** Missing between beats and at the end. */
  readonly menu?: Menu;
  /** One line of guidance, of at most 78 columns. */
  readonly tip?: string;
  /** What the inspect view shows. */
  readonly inspect?: readonly Section[];
  /** All that the hero carries and knows. */
  readonly build?: readonly Section[];
  /** Nothing has been risked yet, so Esc may take it all back. */
  readonly uncommitted?: boolean;
}

export interface CardsView extends Common {
  readonly screen: 'heroes' | 'paths' | 'reward';
  readonly question: string;
}

/** How many monsters stand on the board. */
export const FOES_IN_VIEW = 4;

export interface BattleView extends Common {
  readonly screen: 'battle';
  readonly scenery: Scenery;
  readonly hero: Fighter;
  /** Up to `FOES_IN_VIEW`, front first. In the middle of a turn, the fallen are still among them. */
  readonly foes: readonly Fighter[];
  /** How many more are out of sight. */
  readonly waiting: number;
  /** A few words on each of the next of those, where the rules let the player know them. */
  readonly later?: readonly string[];
  /** The front's phrase and what is due this turn, in at most 78 columns. */
  readonly hint?: Line;
  /** The board's words for the hint, without what the signs say. */
  readonly caption?: Line;
  /** The names of the relics that have just done something. */
  readonly fired?: readonly string[];
  /** In a lesson: what it has yet to teach. That is left off the board, and so are the fighters' own rules. */
  readonly untaught?: readonly ('focus' | 'dice')[];
  /** In the middle of a turn: the keys of the foes that one mash went through, in order. */
  readonly chain?: readonly string[];
  /** The battle has no choices, and is watched blow by blow. */
  readonly automatic?: boolean;
}

export interface Room {
  /** How its kind is drawn on the map: a name of at most 5 letters, and 6 rows of 8 palette letters. */
  readonly mark: { readonly name: string; readonly tone: Tone; readonly icon: readonly string[] };
  /** Its row on the map, 0 to 3. */
  readonly lane: number;
  /** The lanes of the next floor that it leads to: its own or a neighbour. */
  readonly exits: readonly number[];
  readonly visited: boolean;
  /** The option that enters it, if it can be entered now. */
  readonly choice?: string;
}

export interface MapView extends Common {
  readonly screen: 'map';
  readonly hero: Fighter;
  /** One act, of at most 12 floors, drawn left to right. */
  readonly floors: readonly { readonly rooms: readonly Room[] }[];
  /** The boss at the act's end. */
  readonly goal?: { readonly name: string; readonly art: Art; readonly text: string; readonly law?: string };
}

/** An event, a camp or a shop: a picture, a few sentences and a decision. */
export interface SceneView extends Common {
  readonly screen: 'scene';
  readonly hero: Fighter;
  readonly title: string;
  readonly art: Art;
  readonly story: string;
}

export interface EndingView extends Common {
  readonly screen: 'ending';
  readonly result: Result;
  readonly headline: string;
  /** Its picture: who and what stand where it ended. */
  readonly scenery: Scenery;
  readonly cast: readonly Art[];
  readonly facts: readonly { readonly label: string; readonly text: string }[];
  readonly share?: string;
}

export type View = CardsView | BattleView | MapView | SceneView | EndingView;

/** A menu's options, and after them all their variants. */
export function withVariants(menu: Menu | undefined): readonly Option[] {
  const options = menu?.options ?? [];
  return [...options, ...options.flatMap(({ variants = [] }) => variants)];
}

/** The options that are choices, with submenus opened out. */
export function leaves(menu: Menu | undefined): readonly Option[] {
  return withVariants(menu)
    .filter(({ locked }) => !locked)
    .flatMap((option) => (option.submenu ? leaves(option.submenu) : [option]));
}

/** A section's lines by entry: each line with the indented ones under it. */
export function entriesIn(lines: readonly string[]): string[][] {
  const entries: string[][] = [];
  for (const line of lines) {
    const above = line.startsWith(' ') ? entries.at(-1) : undefined;
    if (above) above.push(line);
    else entries.push([line]);
  }
  return entries;
}
