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

/** Changes with the release and the feats. A card from another edition is made again. */
export const EDITION = hashOf(
  [manifest.version, SUMMARY_SHAPE, ...FEATS.map(({ id, text }) => id + text)].join(),
);

/** All that the pages ask of a game without opening it, so that a start reads no journal. */
export interface Card {
  readonly id: string;
  /** The length of the game's journal. */
  readonly length: number;
  readonly lastLine: string;
  readonly summary: Summary;
  /** The game's feats and discoveries. They need the whole journal, so they are added when the game is closed. */
  readonly totals?: { readonly edition: number; readonly feats: FeatIds; readonly discovered: Discovered };
}

export function cardOf(id: string, text: string): Card {
  const lastLine = text.slice(text.lastIndexOf('\n', text.length - 2) + 1);
  return { id, length: text.length, lastLine, summary: summaryOf(id, PLACE, endsOfText(text)) };
}

/** A card with its totals. Throws a refusal if the journal is damaged. */
export function fullCardOf(id: string, text: string, clock: Clock): Card {
  const alone = new MemoryStore(clock, [[id, text]]);
  const totals = { edition: EDITION, discovered: alone.discovered(), feats: alone.feats() };
  return { ...cardOf(id, text), totals };
}
