import * as v from 'valibot';
import type { Refusal } from '../../engine/refusal.ts';
import { MODE_IDS, type ModeId } from '../../game-setup.ts';
import { LABELS } from '../../modes/labels.ts';
import { refuseFile } from '../../text/outside.ts';
import { PLAYABLE_DRAWS } from './format.ts';
import type { Ends } from './summary.ts';

/** The part of a header that names its rules, whatever a later release has done to the rest. */
const RULES = v.object({ revision: v.number(), setup: v.object({ mode: v.picklist(MODE_IDS) }) });

/** The refusal for a game under rules that are later than today's. */
export function refuseNewer(file: string, mode: ModeId, revision: number): Refusal | undefined {
  const today = LABELS[mode].revision;
  if (revision <= today) return undefined;
  return refuseFile(file, `is from a newer version (${mode} rules ${revision}; this one has ${today})`);
}

/**
 * The refusal for a file that today's schemas reject. The file is called damaged, unless its header or `latest`
 * turn names later rules.
 */
export function refuseUnsound(file: string, header: unknown, detail: string, latest?: number): Refusal {
  const newer = v.is(RULES, header)
    ? refuseNewer(file, header.setup.mode, Math.max(header.revision, latest ?? 0))
    : undefined;
  return newer ?? refuseFile(file, `is damaged ${detail}`);
}

/**
 * Refuses to continue a game whose rules are newer than this release's, or that has drawn over `PLAYABLE_DRAWS`.
 * Such a game can still be watched.
 */
export function refuseUnplayable({ header: { setup, revision }, last }: Ends, file: string): void {
  const newer = refuseNewer(file, setup.mode, last.revision ?? revision);
  if (newer) throw newer;
  if (Object.values(last.draws).some((count) => count > PLAYABLE_DRAWS))
    throw refuseFile(file, 'has rolled more dice than any game can');
}
