import { Refusal } from '../engine/refusal.ts';

const QUOTE_LIMIT = 40;

/** Spells out control and invisible characters, so that text from outside cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, (character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16);
    return code.length <= 2 ? `\\x${code.padStart(2, '0')}` : `\\u${code.padStart(4, '0')}`;
  });
}

/** Quotes text from outside for an error message, and cuts it short if it is long. */
export function quote(text: string): string {
  let shown = '';
  for (const character of text) {
    const piece = printable(character);
    if (shown.length + piece.length > QUOTE_LIMIT) return `"${shown}"...`;
    shown += piece;
  }
  return `"${shown}"`;
}

export function refuseFile(file: string, problem: string): Refusal {
  return new Refusal(`${printable(file)}: ${problem}`);
}
