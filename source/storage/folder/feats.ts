import { attempt, Refusal } from '../../engine/refusal.ts';
import { earnsFeats, FEATS, type FeatIds, featsOf } from '../../records/feats/index.ts';
import { OWN_SIZE_LIMIT } from '../journal/format.ts';
import { storyOf } from '../journal/story.ts';
import { isPractice } from '../journal/summary.ts';
import { filesOn, idOf, SHELVES } from './folders.ts';
import { IndexFile, sizeKey } from './index-file.ts';
import { withLines } from './reading.ts';
import { endsOf } from './summaries.ts';

/** A game's row is a number in hex, with a bit for each of the feats in the row of this key. */
const FEATS_KEY = 'feats';
const ROW = /^[\da-f]+$/;

const bitOf = (place: number): bigint => 1n << BigInt(place);

function rowOf(file: string): string {
  const ends = endsOf(file);
  const { setup } = ends.header;
  if (!earnsFeats(setup, isPractice(ends))) return '0';
  const earned = featsOf(withLines(file, OWN_SIZE_LIMIT, (lines) => storyOf(setup, lines)));
  return earned.reduce((set, feat) => set | bitOf(FEATS.indexOf(feat)), 0n).toString(16);
}

/** Unfinished games count too. A file that cannot be read adds nothing, and the history names it. */
export function readFeats(home: string, without?: string): FeatIds {
  const index = new IndexFile(home, 'feats');
  // With their texts, so that a feat which is added or changed is looked for in every game.
  const feats = FEATS.map(({ id, text }) => `${id}: ${text}`).join(' ');
  const known = index.rows.get(FEATS_KEY) === feats ? index.rows : new Map<string, string>();
  const rows = new Map<string, string>();
  for (const file of SHELVES.flatMap((shelf) => filesOn(home, shelf))) {
    if (without !== undefined && file.includes(without) && idOf(file) === without) continue;
    const key = sizeKey(home, file);
    const stored = known.get(key);
    const row = stored !== undefined && ROW.test(stored) ? stored : attempt(() => rowOf(file));
    if (!(row instanceof Refusal)) rows.set(key, row);
  }
  const all = [...new Set(rows.values())].reduce((set, row) => set | BigInt(`0x${row}`), 0n);
  if (rows.size > 0) index.store(rows.set(FEATS_KEY, feats));
  return new Set(FEATS.filter((_, place) => all & bitOf(place)).map(({ id }) => id));
}
