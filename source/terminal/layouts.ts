import { type Environment, localeOf } from './abilities.ts';

/** A keyboard layout, as far as the game's keys go. */
interface Layout {
  /** The locales where it is the usual one. */
  readonly home: RegExp;
  /** What it types on each of `keys`. */
  readonly types: string;
  /** The same keys, as a US keyboard names them. */
  readonly keys: string;
}

const LETTERS = 'qrtijklcny';
const DIGITS = '123456789';

/** Where two type the same character, the first wins outside the other's home. */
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

/** Other scripts' digits and question marks, and Turkish's two more kinds of i. */
const SAME: Readonly<Record<string, string>> = Object.fromEntries([
  ...['٠١٢٣٤٥٦٧٨٩', '۰۱۲۳۴۵۶۷۸۹', '०१२३४५६७८९'].flatMap((row) =>
    [...row].map((digit, value) => [digit, `${value}`]),
  ),
  ['؟', '?'],
  ['ı', 'i'],
  ['İ', 'i'],
]);

/** These languages say nothing of the keyboard, since their own has no accented letters. */
const NO_ACCENTS = /^(?:$|C\b|POSIX|UTF|en_)/i;

/** The replay's keys, which keep their own meaning on a layout that has them among its digits. */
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
    // An Italian è is a letter beside Enter, and must not pick 7. Nor must xterm's é, which is Alt+I.
    const mayGuessDigits = NO_ACCENTS.test(locale) && !env.XTERM_VERSION;
    this.candidates = LAYOUTS.filter(({ keys }) => keys === LETTERS || mayGuessDigits);
  }

  /** The keys to act on, in lower-case ASCII. */
  keysFor(character: string): string[] {
    const typed = (SAME[character] ?? character).toLowerCase();
    const isAscii = typed < '\x7f';
    const has = ({ types }: Layout): boolean => types.includes(typed);
    // Punctuation is on every keyboard, and gives nothing away. But & is hard to hit by accident.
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
