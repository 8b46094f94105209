// A code is one large number. Each value is a digit of it, in a base that is just large enough for that
// value, so a choice among five costs log2(5) bits and nothing is spent on padding.

const INTEGER_LETTERS = '0123456789-';
const WORD_LETTERS = 'abcdefghijklmnopqrstuvwxyz0123456789-';

export class DigitWriter {
  value = 0n;
  private place = 1n;

  digit(value: number, base: number): void {
    if (!(value >= 0 && value < base)) throw new RangeError(`${value} is no digit in base ${base}`);
    this.value += BigInt(value) * this.place;
    this.place *= BigInt(base);
  }

  flag(value: boolean | undefined): void {
    this.digit(value ? 1 : 0, 2);
  }

  /** Writes a text letter by letter. The digit 0 ends the text, so that a reader stops when the number runs out. */
  private spell(text: string, letters: string): void {
    for (const letter of text) this.digit(letters.indexOf(letter) + 1 || -1, letters.length + 1);
    this.digit(0, letters.length + 1);
  }

  /** Writes an integer of any size, given in decimal. */
  integer(text: string): void {
    this.spell(text, INTEGER_LETTERS);
  }

  count(value: number | undefined): void {
    this.integer(`${value ?? ''}`);
  }

  /** Writes an id, such as that of a hero. A missing id is written as an empty one. */
  word(text: string | undefined): void {
    this.spell(text ?? '', WORD_LETTERS);
  }

  words(texts: readonly string[] = []): void {
    for (const text of [...texts, undefined]) this.word(text);
  }
}

/**
 * Reads back what a `DigitWriter` wrote, when asked for the same values in the same order. Past the end, every
 * digit is 0.
 */
export class DigitReader {
  private rest: bigint;

  constructor(value: bigint) {
    this.rest = value;
  }

  get isSpent(): boolean {
    return this.rest === 0n;
  }

  digit(base: number): number {
    const value = this.rest % BigInt(base);
    this.rest /= BigInt(base);
    return Number(value);
  }

  flag(): boolean {
    return this.digit(2) === 1;
  }

  private spelt(letters: string): string {
    let text = '';
    for (let digit = this.digit(letters.length + 1); digit > 0; digit = this.digit(letters.length + 1))
      text += letters[digit - 1];
    return text;
  }

  integer(): string {
    return this.spelt(INTEGER_LETTERS);
  }

  count(): number | undefined {
    const text = this.integer();
    return text === '' ? undefined : Number(text);
  }

  word(): string | undefined {
    return this.spelt(WORD_LETTERS) || undefined;
  }

  words(): string[] | undefined {
    const texts: string[] = [];
    for (let text = this.word(); text !== undefined; text = this.word()) texts.push(text);
    return texts.length > 0 ? texts : undefined;
  }
}
