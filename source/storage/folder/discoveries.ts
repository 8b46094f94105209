import * as v from 'valibot';
import { knownAfter } from '../../engine/game.ts';
import { at } from '../../engine/lists.ts';
import { attempt, Refusal } from '../../engine/refusal.ts';
import { MODES } from '../../modes/index.ts';
import { type Discovered, discoveredIn } from '../../records/discovered.ts';
import { DISCOVERIES, type Header, type JournalEntry, OWN_SIZE_LIMIT } from '../journal/format.ts';
import { parseJson } from '../journal/lines.ts';
import { parseJournal } from '../journal/reader.ts';
import { ALL_SHELVES } from './folders.ts';
import { readJournal, withLines } from './reading.ts';
import { endsOf } from './summaries.ts';
import { findTags, type Topic } from './tags.ts';

const CHANGES = v.object({ beats: v.array(v.object({ known: v.looseObject({}) })) });

/** A game's latest state. Validating every turn is slow, so the changes of all turns are merged and validated once. */
function lastState(file: string, header: Header, last: JournalEntry): object {
  const known = withLines(file, OWN_SIZE_LIMIT, (lines) => {
    let merged: object = {};
    for (const { text } of lines) {
      const turn = parseJson(text);
      if (v.is(CHANGES, turn)) for (const beat of turn.beats) merged = { ...merged, ...beat.known };
    }
    return merged;
  });
  const opening = { ...last, turn: 0, choice: undefined, beats: [{ events: [], known }] };
  const short = attempt(() => parseJournal(`${JSON.stringify(header)}\n${JSON.stringify(opening)}\n`, file));
  const { turns } = short instanceof Refusal ? readJournal(file, OWN_SIZE_LIMIT) : short;
  return knownAfter(at(turns, -1));
}

/** A game's index tags for the compendium. Each joins a field of `Discovered` to an id, such as `met:monster:goblin`. */
function discoveryTags(file: string): string[] {
  const { header, last } = endsOf(file);
  const found = v.is(DISCOVERIES, last.discoveries)
    ? last.discoveries
    : MODES[header.setup.mode].discoveries?.(lastState(file, header, last));
  const won = last.standing.result === 'won' && !header.practice;
  const discovered = discoveredIn([{ met: [], taken: [], ...found, won }]);
  return Object.entries(discovered).flatMap(([field, ids]) => [...ids].map((id) => `${field}:${id}`));
}

const FOUND: Topic = { column: 'discoveries', shelves: ALL_SHELVES, tagsOf: discoveryTags };

/** What the player has come across in all stored games, finished or not. */
export function readDiscovered(home: string): Discovered {
  const tags = [...findTags(home, FOUND).keys()];
  const idsIn = (field: keyof Discovered): Set<string> =>
    new Set(tags.filter((tag) => tag.startsWith(`${field}:`)).map((tag) => tag.slice(field.length + 1)));
  return { met: idsIn('met'), taken: idsIn('taken'), wonWith: idsIn('wonWith') };
}
