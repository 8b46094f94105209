import type { Advice } from '../../coach/advice.ts';
import type { Option } from '../../engine/facts/menu.ts';
import { judge } from '../../report/options.ts';
import type { Theme } from '../theme.ts';
import type { Span } from './span.ts';

/** The coach's rating of an option, for its row or card. The text is empty when there is no advice. */
export function coachCell(option: Option, advice: Advice | undefined, { glyphs }: Theme): Span {
  if (!advice || option.lockedBy) return { text: '' };
  const { text, best } = judge(option, advice);
  return { text: `${best ? glyphs.best : ' '} ${text}`, tone: 'magic', bold: best };
}
