import type { Setup } from '../../game-setup.ts';
import type { Chronicle, Fight } from '../../modes/feats/chronicle.ts';
import type { Feat, Progress } from '../../modes/feats/feat.ts';
import { FIGHTING_FEATS } from '../../modes/feats/fighting.ts';
import { JOURNEY_FEATS } from '../../modes/feats/journey.ts';

export type { Feat, Progress };

export const FEATS: readonly Feat[] = [...JOURNEY_FEATS, ...FIGHTING_FEATS];

/** A set of feats, such as those that the player has earned, by their ids. */
export type FeatIds = ReadonlySet<string>;

export function earnsFeats({ mode }: Setup, practice: boolean): boolean {
  return mode === 'campaign' && !practice;
}

const NOWHERE: Progress = { share: 0, note: '' };

/** The nearest that a run has come to a feat, in all its fights or in some. */
export function progressOf(
  feat: Feat,
  chronicle: Chronicle,
  fights: readonly Fight[] = chronicle.fights,
): Progress {
  if (chronicle.setup.twists?.length && !feat.custom) return NOWHERE;
  const goes = feat.inFight ? fights.map(feat.inFight) : [feat.inRun?.(chronicle)];
  return goes.reduce((best: Progress, go) => (go && go.share > best.share ? go : best), NOWHERE);
}

export function featsOf(chronicle: Chronicle, fights: readonly Fight[] = chronicle.fights): Feat[] {
  return FEATS.filter((feat) => progressOf(feat, chronicle, fights).share >= 1);
}

/** A goal for the next run. The `note` is empty if the last run made no progress towards the feat. */
export interface NextFeat extends Progress {
  readonly feat: Feat;
}

/** Added to the progress of a feat that opens a kit, so that it is suggested before a slightly nearer feat. */
const KIT_BONUS = 0.15;

/** Of the feats that are not `earned`, the one that a run came nearest to. */
export function nearestFeat(chronicle: Chronicle, earned: FeatIds): NextFeat | undefined {
  const weight = ({ feat, share }: NextFeat): number => share + (feat.opens && share > 0 ? KIT_BONUS : 0);
  return FEATS.filter(({ id }) => !earned.has(id))
    .map((feat) => ({ feat, ...progressOf(feat, chronicle) }))
    .sort((one, other) => weight(other) - weight(one))[0];
}

/** Maps the id of each closed kit to the feat that opens it. A hero's first kit is never closed. */
export type ClosedKits = ReadonlyMap<string, Feat>;

export function kitsClosed(earned: FeatIds): ClosedKits {
  return new Map(FEATS.flatMap((feat) => (feat.opens && !earned.has(feat.id) ? [[feat.opens, feat]] : [])));
}
