// Spells out the notation that a screen reader would stumble on. Only punctuation and signs change, never the words.
import type { Mode } from '../engine/mode.ts';
import { withFullStop } from '../text/figures.ts';

/** Rewrites a line before it is printed. */
export type Voice = (line: string) => string;

type Rewrite = readonly [notation: RegExp, words: (...match: string[]) => string];

/** Applied in this order. The comments give what a screen reader may say without the rewrite. */
const REWRITES: readonly Rewrite[] = [
  // "three dash five". A date or an id has more dashes, and is left alone.
  [/(?<![\w-])(\d+)-(\d+)(?![\w-])/g, (_, low, high) => `${low} to ${high}`],
  // "five ex two", for a monster's blows and then for a count of potions or helpers.
  [/(?<=\d) x(\d+)\b/g, (_, count) => (count === '2' ? ', twice' : `, ${count} times`)],
  [/ x(\d+)\b/g, (_, count) => ` times ${count}`],
  // "one slash three", for the numbers that a rune may be. A lone question mark is not said at all.
  [/(?<=\b\d)\/(?=\d\b)/g, () => ' or '],
  [/(?<=[:,] )\?(?=[,.])/g, () => 'unknown'],
  [/\bHP\b/g, () => 'health'],
  // "dot dot dot".
  [/\.{3}(?= |$)/g, () => '.'],
  // "left paren". In a list, an item's brackets become commas, and so the item must end with a full stop.
  [/ \(([^()]*,[^()]*)\), (?=\w)/g, (_, aside) => `, ${aside}; `],
  [/ \(([^()]*)\)(?= )/g, (_, aside) => `, ${aside},`],
  [/ \(([^()]*)\)/g, (_, aside) => `, ${aside}`],
  // "semicolon".
  [/; (.)/g, (_, first) => `. ${first.toUpperCase()}`],
];

/** A command to copy has a flag, and must reach the player exactly as it is. */
const COMMAND = / --[a-z]/;

/** A line as it should be heard. The full stop keeps the next row's number from running into this row's last word. */
export function spoken(line: string): string {
  if (line.trim() === '' || COMMAND.test(line)) return line;
  return withFullStop(REWRITES.reduce((text, [notation, words]) => text.replace(notation, words), line));
}

/** The classics' lines are frozen, so only the other modes' lines are rewritten for the ear. */
export function voiceOf(mode: Mode): Voice {
  return mode.classic ? (line): string => line : spoken;
}
