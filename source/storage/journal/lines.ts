/**
 * The most characters in a line. The longest line that the game writes, the opening of 100,000 monsters, takes a
 * fifth of this.
 */
export const LINE_LIMIT = 4 << 20;

/** A line that is not blank. */
export interface NumberedLine {
  readonly text: string;
  readonly number: number;
  /** Whether a line break follows the text. */
  readonly ended: boolean;
  /** True on the empty line that ends the reading when `LINE_LIMIT` characters have passed with no whole line. */
  readonly endless?: boolean;
}

export function countBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

export function* splitLines(chunks: Iterable<string>): Generator<NumberedLine> {
  let pending = '';
  let number = 1;
  let passed = 0;
  for (const chunk of chunks) {
    const cut = Math.max(chunk.lastIndexOf('\n'), chunk.lastIndexOf('\r')) + 1;
    const whole = cut > 0 ? pending + chunk.slice(0, cut) : '';
    pending = cut > 0 ? chunk.slice(cut) : pending + chunk;
    passed += chunk.length;
    let counted = 0;
    for (const { 0: text, index } of whole.matchAll(/\S[^\r\n]*/g)) {
      number += countBreaks(whole.slice(counted, index));
      counted = index + text.length;
      passed = pending.length;
      yield { text, number, ended: true };
    }
    number += countBreaks(whole.slice(counted));
    if (passed > LINE_LIMIT) return yield { text: '', number, ended: false, endless: true };
  }
  if (pending.trim() !== '') yield { text: pending.trimStart(), number, ended: false };
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Whether a text is the start of a JSON object, with its end missing. A run of zero bytes counts too, since a
 * power cut can leave one.
 */
export function isUnclosed(text: string): boolean {
  if (!/^(?:\{|\0+$)/.test(text)) return false;
  let depth = 0;
  let quoted = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '\\') index++;
    else if (character === '"') quoted = !quoted;
    else if (!quoted && character === '{') depth++;
    else if (!quoted && character === '}' && --depth === 0) return false;
  }
  return true;
}

/** Whether a last line that is not JSON was cut short, and not damaged. An editor may have added a line break since. */
export function isCutShort({ text, ended }: NumberedLine): boolean {
  return !ended || isUnclosed(text);
}
