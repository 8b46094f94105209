import * as v from 'valibot';
import { knownAfter } from '../../engine/game.ts';
import { at } from '../../engine/lists.ts';
import { attempt, Refusal } from '../../engine/refusal.ts';
import { MODES } from '../../modes/index.ts';
import type { Discovered, Finds } from '../../records/discovered.ts';
import { DISCOVERIES, type Header, type JournalEntry, OWN_SIZE_LIMIT } from '../journal/format.ts';
import { parseJson } from '../journal/lines.ts';
import { parseJournal } from '../journal/reader.ts';
import { allFiles } from './folders.ts';
import { IndexFile, sizeKey } from './index-file.ts';
import { readJournal, withLines } from './reading.ts';
import { endsOf } from './summaries.ts';

/** A game's row is three sets, each a number in hex whose bits stand for the ids in the row of this key. */
const IDS_KEY = 'ids';
const ROW = /^[\da-f]+ [\da-f]+ [\da-f]+$/;
const CHANGES = v.object({ beats: v.array(v.object({ known: v.looseObject({}) })) });

/** Checking every turn is slow, so the turns' changes are laid over each other and checked as one. */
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

function discoveriesIn(file: string): Finds {
  const { header, last } = endsOf(file);
  const found = v.is(DISCOVERIES, last.discoveries)
    ? last.discoveries
    : MODES[header.setup.mode].discoveries?.(lastState(file, header, last));
  const won = last.standing.result === 'won' && !header.practice;
  return { met: found?.met ?? [], taken: found?.taken ?? [], won };
}

/** Unfinished games count too. A file that cannot be read adds nothing, and the history names it. */
export function readDiscovered(home: string): Discovered {
  const index = new IndexFile(home, 'discoveries');
  const ids = index.rows.get(IDS_KEY)?.match(/\S+/g) ?? [];
  const bits = new Map<string, bigint>(ids.map((id, place) => [id, 1n << BigInt(place)]));
  const pack = (some: readonly string[]): string => {
    let set = 0n;
    for (const id of some) {
      const bit = bits.get(id) ?? 1n << BigInt(bits.size);
      bits.set(id, bit);
      set |= bit;
    }
    return set.toString(16);
  };

  const rows = new Map<string, string>();
  let totals = [0n, 0n, 0n];
  for (const file of allFiles(home)) {
    const key = sizeKey(home, file);
    let row = ids.length > 0 ? index.rows.get(key) : undefined;
    if (row === undefined || !ROW.test(row)) {
      const game = attempt(() => discoveriesIn(file));
      if (game instanceof Refusal) continue;
      row = [game.met, game.taken, game.won ? game.taken : []].map(pack).join(' ');
    }
    rows.set(key, row);
    totals = row.split(' ').map((set, which) => BigInt(`0x${set}`) | at(totals, which));
  }
  if (bits.size > 0) index.store(rows.set(IDS_KEY, [...bits.keys()].join(' ')));

  const unpack = (which: number): Set<string> =>
    new Set([...bits].filter(([, bit]) => at(totals, which) & bit).map(([id]) => id));
  return { met: unpack(0), taken: unpack(1), wonWith: unpack(2) };
}
