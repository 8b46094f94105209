// An archive is the file that `export` writes: a header with the settings, and then each game's journal
// under a label that gives its id and its number of lines.
import * as v from 'valibot';
import { GAME_ID } from '../journal/ids.ts';
import { STORED } from '../settings.ts';

export const FORMAT = 'monster-masher-saves';
export const VERSION = 1;

/** The most bytes in an archive, packed or unpacked. An import holds all the new games in memory. */
export const SIZE_LIMIT = 256 << 20;
/** The most characters in an archive's header or in a game's label. A longer line is refused without being parsed. */
export const OWN_LINE_LIMIT = 1 << 17;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** The part of the header that every release keeps, so that an older release can tell when a file is too new for it. */
export const STAMP = v.object({ format: v.string(), version: count });
export const HEADER = v.object({ version: v.literal(VERSION), games: count, settings: v.optional(STORED) });
export const LABEL = v.object({ id: v.pipe(v.string(), v.regex(GAME_ID)), lines: count });

/** A listener for an export or an import. It is called before each game, with the number of games already done. */
export type OnProgress = (done: number, total: number) => void;
