import type { View } from '../../engine/view.ts';
import { progressText } from '../../words/places.ts';
import type { Layout } from '../layout.ts';

/**
 * A game's heading, which starts with its `kind`, such as Practice. A narrow screen drops the name of the
 * region or lesson if the heading is too long.
 */
export function headingOf(kind: string | undefined, view: View, { width, narrow }: Layout): string {
  const { place, progress, olderRules } = view;
  const whole = [olderRules ? `${kind}, older rules` : kind, place].filter(Boolean).join(': ');
  if (!narrow || whole.length < width - '999 gold'.length - 2) return whole;
  return [kind, progress ? progressText(progress) : place].filter(Boolean).join(': ');
}
