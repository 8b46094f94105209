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
  return wrapLines(joined(sentences), width);
}

function joined(sentences: readonly Line[]): Line[] {
  const paragraphs: Line[] = [];
  for (const line of sentences) {
    const last = paragraphs.at(-1);
    if (last && last.tone === line.tone)
      paragraphs.splice(-1, 1, { ...last, text: `${last.text} ${line.text}` });
    else paragraphs.push(line);
  }
  return paragraphs;
}

/** Breaks a line that does not fit in two, at the last full stop that lets the first part fit. */
function broken(line: Line, fits: (lines: readonly Line[]) => boolean): Line[] {
  if (fits([line])) return [line];
  const halves = [...line.text.matchAll(/\. /g)].map(({ index }) => [
    { ...line, text: line.text.slice(0, index + 1) },
    { ...line, text: line.text.slice(index + 2) },
  ]);
  return halves.findLast((parts) => fits(parts.slice(0, 1))) ?? [line];
}

/** How many rows the whole rule of a move takes. */
export function ruleHeight(option: Option, width: number): number {
  return wrapped(moveRuleLines(option), width).length;
}

/** Lays a move's rule out in `height` rows. The move's name and the meanings of its words are added if there is room. */
function layOutRule(option: Option, width: number, height: number): RuleRows {
  const fits = (lines: readonly Line[]): boolean => wrapped(lines, width).length <= height;
  const sentences = moveRuleLines(option).flatMap((line, index) => (index > 0 ? [line] : broken(line, fits)));
  const shown: Line[] = [];
  for (const sentence of sentences) if (fits([...shown, sentence])) shown.push(sentence);
  const overflow = joined(
    sentences
      .filter((sentence) => !shown.includes(sentence))
      .map(({ text, tone = 'accent' }): Line => ({ text, tone })),
  );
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

/** The last layout of each move's rule, with the room that it was made for. */
const layouts = new WeakMap<Option, { width: number; height: number; rule: RuleRows }>();

/** A move's rule in `height` rows. The layout is kept, because the cursor comes back to the same few moves. */
export function ruleRows(option: Option, width: number, height: number): RuleRows {
  const last = layouts.get(option);
  if (last?.width === width && last.height === height) return last.rule;
  const rule = layOutRule(option, width, height);
  layouts.set(option, { width, height, rule });
  return rule;
}
