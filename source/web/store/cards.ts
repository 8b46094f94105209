import manifest from '../../../package.json' with { type: 'json' };
import type { Clock } from '../../clock.ts';
import type { Discovered } from '../../records/discovered.ts';
import { FEATS, type FeatIds } from '../../records/feats/index.ts';
import type { Summary } from '../../records/summary.ts';
import { hashOf } from '../../share/envelope.ts';
import { endsOfText, summaryOf } from '../../storage/journal/summary.ts';
import { MemoryStore } from '../../storage/memory-store.ts';

export const PLACE = 'this browser';

/** Raised when a summary gains a field, so that stored cards are made again. */
const SUMMARY_SHAPE = 2;

/** A card from another release, or from before a feat was changed, is made again. */
export const EDITION = hashOf(
  [manifest.version, SUMMARY_SHAPE, ...FEATS.map(({ id, text }) => id + text)].join(),
);

/** All that the pages ask of a game without opening it, so that a start reads no journal. */
export interface Card {
  readonly id: string;
  /** Of its journal. */
  readonly length: number;
  readonly lastLine: string;
  readonly summary: Summary;
  /** It takes the whole journal to work these out, so they wait until the game is put away. */
  readonly totals?: { readonly edition: number; readonly feats: FeatIds; readonly discovered: Discovered };
}

export function cardOf(id: string, text: string): Card {
  const lastLine = text.slice(text.lastIndexOf('\n', text.length - 2) + 1);
  return { id, length: text.length, lastLine, summary: summaryOf(id, PLACE, endsOfText(text)) };
}

/** It is refused if the journal is not sound. */
export function fullCardOf(id: string, text: string, clock: Clock): Card {
  const alone = new MemoryStore(clock, [[id, text]]);
  const totals = { edition: EDITION, discovered: alone.discovered(), feats: alone.feats() };
  return { ...cardOf(id, text), totals };
}
