import type { View } from '../../engine/view.ts';
import { progressText } from '../../words/places.ts';
import type { Layout } from '../layout.ts';

/** A game's heading, after what `kind` of game it is. A narrow screen does without the region's or the lesson's name. */
export function headingOf(kind: string | undefined, view: View, { width, narrow }: Layout): string {
  const { place, progress, olderRules } = view;
  const whole = [olderRules ? `${kind}, older rules` : kind, place].filter(Boolean).join(': ');
  if (!narrow || whole.length < width - '999 gold'.length - 2) return whole;
  return [kind, progress ? progressText(progress) : place].filter(Boolean).join(': ');
}
