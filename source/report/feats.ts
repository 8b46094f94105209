import { findKit } from '../modes/start-options.ts';
import { FEATS, type Feat, type FeatIds, type NextFeat } from '../records/feats/index.ts';
import { listed } from '../text/figures.ts';

function opening({ opens }: Feat): string {
  return opens ? ` Opens the kit ${findKit(opens)?.name}.` : '';
}

/** A feat in full, such as `Stone Wall: Block 25 damage in one round. Opens the kit Bulwark.` */
export function featLine(feat: Feat): string {
  return `${feat.name}: ${feat.text}${opening(feat)}`;
}

export function earnedLine(feat: Feat): string {
  return `Feat earned! ${featLine(feat)}`;
}

/** What a feat is, and which kits some feats open, for a player who has just earned them. */
export function featMeaning(feats: readonly Feat[]): string {
  const kits = feats.flatMap(({ opens }) => findKit(opens)?.name ?? []);
  const opened = kits.length > 0 ? ` You can now start a run as ${listed(kits, 'or')}.` : '';
  return `A feat is an achievement that you keep between runs.${opened}`;
}

export function nearestLine({ feat, note }: NextFeat): string {
  return `Nearest feat${note ? ` (${note})` : ''}: ${featLine(feat)}`;
}

export function featCount(earned: FeatIds): string {
  return `${earned.size} of ${FEATS.length} feats earned`;
}
