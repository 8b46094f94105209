import { earnsFeats, type FeatIds, featsOf } from '../../records/feats/index.ts';
import { chronicleOf } from '../journal/chronicle.ts';
import { OWN_SIZE_LIMIT } from '../journal/format.ts';
import { isPractice } from '../journal/summary.ts';
import { idOf, SHELVES } from './folders.ts';
import { withLines } from './reading.ts';
import { endsOf } from './summaries.ts';
import { findTags, type Topic } from './tags.ts';

function featsIn(file: string): string[] {
  const ends = endsOf(file);
  const { setup } = ends.header;
  if (!earnsFeats(setup, isPractice(ends))) return [];
  return featsOf(withLines(file, OWN_SIZE_LIMIT, (lines) => chronicleOf(setup, lines))).map(({ id }) => id);
}

const EARNED: Topic = { column: 'feats', shelves: SHELVES, tagsOf: featsIn };

/** The feats of all stored games, finished or not, except the game whose id is `without`. */
export function readFeats(home: string, without?: string): FeatIds {
  const skip = (file: string): boolean =>
    without !== undefined && file.includes(without) && idOf(file) === without;
  return new Set(findTags(home, EARNED, { skip }).keys());
}
