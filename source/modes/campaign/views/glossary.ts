import type { Line } from '../../../engine/view.ts';
import type { Rule } from '../battle/records.ts';
import { statuses } from '../content/catalog.ts';
import { ruleLine } from './prose.ts';

/** The statuses that some texts name. */
export function statusesIn(texts: readonly string[]): Rule[] {
  const words = texts.join(' ').split(/\W+/);
  return statuses.all.filter(({ name }) => words.includes(name));
}

/** What those statuses do, for the foot of a card. */
export function glossaryLines(texts: readonly string[]): Line[] {
  return statusesIn(texts).map((status) => ({ text: ruleLine(status), tone: 'muted' }));
}
