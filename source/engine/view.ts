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

export interface Gauge {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  /** Shown in place of the value. */
  readonly text?: string;
}

export interface Fighter {
  /** Tells one goblin from the next. */
  readonly key: string;
  readonly name: string;
  readonly art: Art;
  readonly health: number;
  readonly maxHealth: number;
  /** Stats, statuses and rules beside the art: 6 rows of 19 columns, once wrapped. */
  readonly notes: readonly Line[];
  /** One line of at most 36 columns under the health bar, such as the hint. */
  readonly caption?: Line;
  /** Drawn as pips after the caption. */
  readonly meter?: Gauge;
}

export type Certainty = 'no' | 'maybe' | 'sure';

/** What an action could do, judged from what the player knows. */
export interface Preview {
  /** Health that the foe in front loses before the next choice, overkill included. */
  readonly deal: Range;
  /** Health that the hero loses before the next choice, not counting any healing. */
  readonly take: Range;
  readonly kills: Certainty;
  readonly fatal: Certainty;
}

/** An option drawn large, on the screens that compare a few side by side. */
export interface Card {
  readonly art: Art;
  readonly gauges?: readonly Gauge[];
  readonly changes?: readonly { readonly label: string; readonly from: number; readonly to: number }[];
  readonly lines?: readonly string[];
}

export interface Option {
  /** A legal choice, unless the option only opens a submenu. */
  readonly id: string;
  readonly label: string;
  readonly detail?: string;
  readonly preview?: Preview;
  readonly card?: Card;
  readonly submenu?: Menu;
  /** Still legal, but known to be useless, like a guess that has failed. */
  readonly spent?: boolean;
  /** Not a choice just now, for the reason in `detail`. It is listed so that the digits stay put. */
  readonly locked?: boolean;
  /** Plain mode's `detail`, where a listener needs more than a row has room for. */
  readonly spoken?: string;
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
}

interface Common {
  /** The heading of the screen, such as "The Forest, floor 3 of 12". */
  readonly place: string;
  readonly hero?: Fighter;
  /** Missing between beats and at the end. */
  readonly menu?: Menu;
  /** One line of guidance, of at most 78 columns. */
  readonly tip?: string;
  /** What the inspect view shows. */
  readonly inspect?: readonly Section[];
  /** Nothing has been risked yet, so Esc may take it all back. */
  readonly uncommitted?: boolean;
}

export interface CardsView extends Common {
  readonly screen: 'heroes' | 'paths' | 'reward';
  readonly question: string;
}

export interface Waiting {
  readonly name: string;
  readonly health: number;
  readonly art: Art;
  /** A few words, such as "attack 11" or "heals the front". */
  readonly note?: string;
  /** It takes part in the battle from where it waits. */
  readonly acts?: boolean;
}

export interface BattleView extends Common {
  readonly screen: 'battle';
  readonly hero: Fighter;
  readonly foe: Fighter;
  /** The first few behind the foe. */
  readonly queue: readonly Waiting[];
  /** How many wait in all. */
  readonly waiting: number;
  /** The battle has no choices, and is watched blow by blow. */
  readonly spectacle?: boolean;
}

export type RoomKind = 'fight' | 'elite' | 'camp' | 'event' | 'boss';

export interface Room {
  readonly kind: RoomKind;
  /** Its row on the map, 0 to 3. */
  readonly lane: number;
  /** The lanes of the next floor that it leads to: its own or a neighbour, never crossing. */
  readonly exits: readonly number[];
  readonly visited: boolean;
  /** The option that enters it, if it can be entered now. */
  readonly choice?: string;
}

export interface MapView extends Common {
  readonly screen: 'map';
  readonly hero: Fighter;
  /** At most 12 floors, drawn left to right. */
  readonly floors: readonly { readonly region: string; readonly rooms: readonly Room[] }[];
}

/** An event or a camp: a picture, a few sentences and a decision. */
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
  readonly art: Art;
  readonly facts: readonly { readonly label: string; readonly text: string }[];
  readonly share?: string;
}

export type View = CardsView | BattleView | MapView | SceneView | EndingView;

/** The options that are choices, with submenus opened out. */
export function leaves(menu: Menu | undefined): readonly Option[] {
  return (menu?.options ?? [])
    .filter(({ locked }) => !locked)
    .flatMap((option) => (option.submenu ? leaves(option.submenu) : [option]));
}
