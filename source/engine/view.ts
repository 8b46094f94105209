// A view is all that a front end may show of a game. It holds facts, and source/words turns those into English.
import type { Fighter, WaitingFoe } from './facts/fighter.ts';
import type { Intent } from './facts/intent.ts';
import type { Menu } from './facts/menu.ts';
import type { Result } from './mode.ts';

/** What a piece of text means. The theme decides how that looks. */
export type Tone = 'plain' | 'muted' | 'good' | 'bad' | 'warn' | 'accent' | 'magic' | 'heading';

export interface Line {
  readonly text: string;
  readonly tone?: Tone;
  /** True for a line of the log that sums a finished game up. The ending's screen shows that in its own way. */
  readonly summary?: boolean;
  /** What the full screen says in place of `text`, where a classic's frozen line leaves something out. */
  readonly onScreen?: string;
}

export function asSummary(lines: readonly Line[]): Line[] {
  return lines.map((line) => ({ ...line, summary: true }));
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

/** One thing on a page of reference. A player in plain mode can ask for it by its name. */
export interface Entry {
  readonly name?: string;
  readonly lines: readonly string[];
}

/** A part of a page of reference, such as the relics on the page of the hero's build. */
export interface Chapter {
  readonly title: string;
  /** The word by which plain mode asks for this chapter. */
  readonly topic?: 'moves' | 'relics' | 'potions' | 'map';
  readonly entries: readonly Entry[];
  /** True if the chapter is too long to listen to unasked, so that plain mode reads it only by name. */
  readonly long?: boolean;
}

/** A titled part of a page of text. */
export interface Section {
  readonly title: string;
  readonly lines: readonly string[];
}

export function sectionOf({ title, entries }: Chapter): Section {
  return { title, lines: entries.flatMap(({ lines }) => lines) };
}

/** How far a game has come, such as floor 3 of 21. */
export interface Progress {
  readonly unit: 'floor' | 'turn';
  readonly number: number;
  readonly total: number;
}

interface Common {
  /** The heading of the screen, such as "The Forest, floor 3 of 21". */
  readonly place: string;
  readonly progress?: Progress;
  readonly gold?: number;
  readonly hero?: Fighter;
  /** The menu is missing between the beats of a turn, and at the end of a game. */
  readonly menu?: Menu;
  /** One line of guidance, of at most 78 columns. */
  readonly tip?: string;
  /** The id of a tip that needs to be read only once. */
  readonly tipId?: string;
  /** Writes the page that explains every rule in play. It is a function because few turns need it. */
  readonly inspect?: () => readonly Chapter[];
  /** Writes the page that lists all that the hero carries and knows. */
  readonly build?: () => readonly Chapter[];
  /** True while nothing has been risked, so that Esc may take every choice back. */
  readonly uncommitted?: boolean;
  /** True in a classic, whose assignment requires its messages. The screen makes room for a turn's lines before all else. */
  readonly keepsLines?: boolean;
  /** True in a replay of a turn that was played under a past revision, where today's rules are left out. */
  readonly olderRules?: boolean;
}

export interface CardsView extends Common {
  readonly screen: 'heroes' | 'paths' | 'reward';
  /** A few sentences of story, which the full screen shows above the question. */
  readonly story?: string;
  readonly question: string;
}

/** How many monsters stand on the board. */
export const FOES_IN_VIEW = 4;

/** What the front monster lets slip about its blow. */
export interface Hint {
  readonly phrase: string;
  readonly tone: Tone;
  /** What the monster will do in the turn after this one. The classics do not tell. */
  readonly afterThat?: Intent;
}

/** A part of the game that the first lessons leave out. */
export type LessonTopic = 'focus' | 'dice';

/** What a lesson keeps in sight from its start to its end. */
export interface Teaching {
  /** The goal, in at most 24 columns. */
  readonly goal: string;
  /** What the lesson teaches, in at most 5 rows of 26 columns. */
  readonly text: string;
}

export interface BattleView extends Common {
  readonly screen: 'battle';
  readonly scenery: Scenery;
  readonly hero: Fighter;
  /** Up to `FOES_IN_VIEW` monsters, front first. In the middle of a turn, the fallen are still among them. */
  readonly foes: readonly Fighter[];
  /** How many more monsters are out of sight. */
  readonly waiting: number;
  /** The first few of the monsters that are out of sight. */
  readonly later?: readonly WaitingFoe[];
  readonly hint?: Hint;
  /** True if reading the hint is the whole game, so that the full screen shows it large. */
  readonly playedByHint?: boolean;
  /** The story that opens a game. The full screen shows it in place of the log, until the first choice. */
  readonly opening?: readonly Line[];
  /** The mode's own question, which the board shows where a hint would stand. */
  readonly question?: string;
  /** True if the front monster has yet to act, so that plain mode reads out its rule. */
  readonly newFoe?: boolean;
  /** The names of the relics that have just done something. */
  readonly fired?: readonly string[];
  readonly teaching?: Teaching;
  /** In a lesson: the topics that have yet to be taught. The board leaves them out, and the fighters' own rules. */
  readonly untaught?: readonly LessonTopic[];
  /** In the middle of a turn: the keys of the foes that one mash went through, in order. */
  readonly chain?: readonly string[];
  /** True if the battle has no choices, and is watched blow by blow. */
  readonly automatic?: boolean;
}

export interface Room {
  /** How this kind of room is drawn: a name of at most 5 letters, and an icon of 6 rows of 8 palette letters. */
  readonly mark: { readonly name: string; readonly tone: Tone; readonly icon: readonly string[] };
  /** What this kind of room holds. */
  readonly about?: string;
  /** The room's row on the map, from 0 to 3. */
  readonly lane: number;
  /** The lanes of the next floor that the room leads to. Each is its own lane or a neighbouring one. */
  readonly exits: readonly number[];
  readonly visited: boolean;
  /** The option that enters the room, if it can be entered now. */
  readonly choice?: string;
}

export interface MapView extends Common {
  readonly screen: 'map';
  readonly hero: Fighter;
  /** The floors of one act, which are at most 12. */
  readonly floors: readonly { readonly rooms: readonly Room[] }[];
  /** The boss at the act's end. The `warning` tells the law of its fight, in whole sentences. */
  readonly goal?: { readonly name: string; readonly art: Art; readonly warning?: string };
}

/** A room with a picture, a few sentences and a decision. */
interface Scene extends Common {
  readonly hero: Fighter;
  readonly title: string;
  readonly art: Art;
  readonly story: string;
}

/** A gift, an event or a camp. */
export interface SceneView extends Scene {
  readonly screen: 'scene';
}

/** A room in which wares stand on a shelf. */
export interface ShopView extends Scene {
  readonly screen: 'shop';
  /** The ids of the options that stand on the shelf. */
  readonly wares: readonly string[];
}

/** A labelled line of an ending, such as the score. */
export interface EndingFact {
  readonly label: string;
  readonly text: string;
  /** True if the fact is the last to be left out when the screen has no room for all. */
  readonly vital?: boolean;
}

export interface EndingView extends Common {
  readonly screen: 'ending';
  readonly result: Result;
  readonly headline: string;
  /** A sentence or two that end the story. */
  readonly story?: string;
  /** The ending's picture shows the cast in front of the scenery. */
  readonly scenery: Scenery;
  readonly cast: readonly Art[];
  readonly facts: readonly EndingFact[];
  /** The label says how the game went, and the text is the command that plays the same game. */
  readonly share?: EndingFact;
}

export type View = CardsView | BattleView | MapView | SceneView | ShopView | EndingView;
