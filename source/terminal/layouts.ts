import { type Environment, localeOf } from './abilities.ts';

/** A keyboard layout, as far as the game's keys go. */
interface Layout {
  /** Matches the locales in which this layout is the usual one. */
  readonly home: RegExp;
  /** The character that this layout types on each of `keys`. */
  readonly types: string;
  /** The same keys, as a US keyboard names them. */
  readonly keys: string;
}

const LETTERS = 'qrtijklcny';
const DIGITS = '123456789';

/**
 * When two layouts type the same character, the earlier one is assumed, unless the locale is the home of the later
 * one.
 */
const LAYOUTS: readonly Layout[] = [
  { home: /^(?:ru|uk|be|kk)_/, keys: LETTERS, types: 'йкешолдстн' },
  { home: /^(?:sr|mk)_/, keys: LETTERS, types: 'љртијклцнз' },
  { home: /^bg_/, keys: LETTERS, types: ',ишстнвъхщ' },
  { home: /^el_/, keys: LETTERS, types: ';ρτιξκλψνυ' },
  { home: /^he_/, keys: LETTERS, types: '/ראןחלךבמט' },
  { home: /^ar_/, keys: LETTERS, types: 'ضقفهتنمؤىغ' },
  { home: /^fa_/, keys: LETTERS, types: 'ضقفهتنمزدغ' },
  { home: /^th_/, keys: LETTERS, types: 'ๆพะร\u0e48าสแ\u0e37\u0e31' },
  { home: /^ko_/, keys: LETTERS, types: 'ㅂㄱㅅㅑㅓㅏㅣㅊㅜㅛ' },
  { home: /^fr_(?!CA|CH|LU|BE)/, keys: DIGITS, types: '&é"\'(-è_ç' },
  { home: /^(?:fr|nl)_BE/, keys: DIGITS, types: '&é"\'(§è!ç' },
  { home: /^cs_/, keys: DIGITS, types: '+ěščřžýáí' },
  { home: /^sk_/, keys: DIGITS, types: '+ľščťžýáí' },
];

/**
 * Characters that mean the same key on any layout: other scripts' digits and question marks, and Turkish's two
 * extra kinds of i.
 */
const SAME: Readonly<Record<string, string>> = Object.fromEntries([
  ...['٠١٢٣٤٥٦٧٨٩', '۰۱۲۳۴۵۶۷۸۹', '०१२३४५६७८९'].flatMap((row) =>
    [...row].map((digit, value) => [digit, `${value}`]),
  ),
  ['؟', '?'],
  ['ı', 'i'],
  ['İ', 'i'],
]);

/** Matches locales whose own keyboard has no accented letters. There, an accented letter reveals a foreign layout. */
const NO_ACCENTS = /^(?:$|C\b|POSIX|UTF|en_)/i;

/** The keys that change a replay's speed. On a layout that has them on its digit row, they act as both keys. */
const SPEED_KEYS = '+-';

/**
 * Names the key that typed a character. A terminal does not tell its layout, so that is judged
 * from the locale, and from characters that give a layout away.
 */
export class Keyboard {
  private layout: Layout | undefined;
  private readonly candidates: readonly Layout[];

  constructor(env: Environment) {
    const locale = localeOf(env);
    this.layout = LAYOUTS.find(({ home }) => home.test(locale));
    // Guessing a digit row is not always safe: an Italian è lies beside Enter and must not pick 7, and xterm sends
    // é for Alt+I.
    const mayGuessDigits = NO_ACCENTS.test(locale) && !env.XTERM_VERSION;
    this.candidates = LAYOUTS.filter(({ keys }) => keys === LETTERS || mayGuessDigits);
  }

  /** The keys that a typed character stands for, in lower-case ASCII. */
  keysFor(character: string): string[] {
    const typed = (SAME[character] ?? character).toLowerCase();
    const isAscii = typed < '\x7f';
    const has = ({ types }: Layout): boolean => types.includes(typed);
    // ASCII punctuation is on every keyboard, so it reveals no layout. The exception is &, the French 1, which is
    // hard to hit by accident elsewhere.
    if ((!isAscii || typed === '&') && !(this.layout && has(this.layout))) {
      this.layout = this.candidates.find(has) ?? this.layout;
    }
    const key = this.layout?.keys[this.layout.types.indexOf(typed)];
    if (key) return SPEED_KEYS.includes(typed) ? [typed, key] : [key];
    if (isAscii) return [typed];
    // An East Asian input method types full-width forms.
    return /[！-～\u3000]/.test(typed) ? [typed.normalize('NFKC')] : [];
  }
}
