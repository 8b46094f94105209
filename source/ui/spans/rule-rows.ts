import type { Option } from '../../engine/facts/menu.ts';
import type { Line } from '../../engine/view.ts';
import { moveRuleLines } from '../../words/move-rule.ts';
import { wrapLines } from './span.ts';

export interface RuleRows {
  readonly rows: readonly Line[];
  /** The sentences that the rows had no room for. The log shows them at its foot. */
  readonly overflow: readonly Line[];
}

/** Wraps sentences into rows. A sentence follows the one before it on the same row, if they have the same tone. */
function wrapped(sentences: readonly Line[], width: number): Line[] {
  const paragraphs: Line[] = [];
  for (const line of sentences) {
    const last = paragraphs.at(-1);
    if (last && last.tone === line.tone)
      paragraphs.splice(-1, 1, { ...last, text: `${last.text} ${line.text}` });
    else paragraphs.push(line);
  }
  return wrapLines(paragraphs, width);
}

/** How many rows the whole rule of a move takes. */
export function ruleHeight(option: Option, width: number): number {
  return wrapped(moveRuleLines(option), width).length;
}

/** Lays a move's rule out in `height` rows. The move's name and the meanings of its words are added if there is room. */
export function ruleRows(option: Option, width: number, height: number): RuleRows {
  const fits = (lines: readonly Line[]): boolean => wrapped(lines, width).length <= height;
  const sentences = moveRuleLines(option);
  const shown: Line[] = [];
  for (const sentence of sentences) if (fits([...shown, sentence])) shown.push(sentence);
  const overflow = sentences
    .filter((sentence) => !shown.includes(sentence))
    .map(({ text, tone = 'accent' }): Line => ({ text, tone }));
  const name: Line = { text: `${option.label}:` };
  if (shown.length > 0 && shown[0] === sentences[0] && fits([name, ...shown])) shown.unshift(name);
  for (const term of option.terms ?? []) {
    const meaning: Line = { text: `${term.name}: ${term.text}`, tone: 'muted' };
    if (fits([...shown, meaning])) shown.push(meaning);
  }
  // Alone in the log, "Cooldown 1." would read as something that had happened.
  const [only, other] = overflow;
  const named =
    only && !other && !option.charm ? [{ ...only, text: `${option.label}: ${only.text}` }] : overflow;
  return { rows: wrapped(shown, width), overflow: named };
}
