// A phrasebook words events from plain data, so that a revision's words can be stored and used after its
// rules are gone.

import type { EndingFact, Line, Tone } from '../engine/view.ts';
import { counted, listed, listedWithin, signed, withoutFullStop } from './figures.ts';

/**
 * One way to word a line. In `text`, `{who.id|name}` is a field of the event, passed through a table or
 * a filter, and `[...]` is left out if a field in it is missing, empty or 0.
 */
export interface Phrase {
  /** A label is filled in as the text is. The log puts it before a colon, and an ending in a column of its own. */
  readonly label?: string;
  readonly text: string;
  readonly tone?: Tone;
  /** Conditions on fields, such as `kind = mash`, `amount < 0` or `by = {who.id}`, joined by ` & `. */
  readonly when?: string;
}

/**
 * The ways to word one line. The first phrase that fits the event is used, and if none fits there is no line.
 * If `each` names a list in the event, there is a line for each of its items.
 */
export interface Wording {
  readonly phrases: readonly Phrase[];
  readonly each?: string;
}

/**
 * Named tables, each of which maps an id or a number to a text. A text may hold `{fields}`, as a phrase does.
 */
export type Tables = Readonly<Record<string, Readonly<Record<string, string>>>>;

/** For each type of event, the wordings of its lines in order. */
export type Wordings<Type extends string = string> = Readonly<Record<Type, readonly Wording[]>>;

export function oneOf(...phrases: readonly Phrase[]): Wording {
  return { phrases };
}

export function line(tone: Tone, text: string, when?: string): Wording {
  return oneOf({ tone, text, when });
}

export function fact(label: string, text: string, when?: string): Wording {
  return oneOf({ label, text, when });
}

/** No list in a real event is this long. The limit bounds the work that a stranger's file can ask for. */
const LONGEST_LIST = 200;

/** Text that came from the book, as opposed to a field of the event. */
class Words {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

function fieldOf(subject: unknown, path: string): unknown {
  const value = path
    .split('.')
    .reduce(
      (outer, name) =>
        outer instanceof Object && Object.hasOwn(outer, name) ? Reflect.get(outer, name) : undefined,
      subject,
    );
  return Array.isArray(value) && value.length > LONGEST_LIST ? undefined : value;
}

/**
 * The text to show for a value. An event may come from a stranger's file, so only its numbers are shown
 * directly, and never its strings.
 */
function shownAs(value: unknown): string | undefined {
  if (value instanceof Words) return value.text;
  const isNumber = Number.isSafeInteger(value) || (typeof value === 'string' && /^-?\d+$/.test(value));
  return isNumber ? `${value}` : undefined;
}

type Filter = (value: unknown, argument: string) => unknown;

const ofNumber =
  (filter: (number: number, argument: string) => unknown): Filter =>
  (value, argument) =>
    typeof value === 'number' && Number.isSafeInteger(value) ? filter(value, argument) : undefined;

const ofTexts =
  (filter: (texts: string[], argument: string) => string): Filter =>
  (value, argument) => {
    const texts = Array.isArray(value) ? value.map(shownAs) : [undefined];
    return texts.length > 0 && texts.every((text) => text !== undefined)
      ? new Words(filter(texts, argument))
      : undefined;
  };

/** Past revisions' phrases use these filters too, so a filter may be added but never changed. */
const FILTERS: Readonly<Record<string, Filter>> = {
  signed: ofNumber((number) => new Words(signed(number))),
  counted: ofNumber((number, noun) => new Words(counted(number, noun))),
  plus: ofNumber((number, more) => number + Number(more)),
  first: (value, count) => (Array.isArray(value) ? value.slice(0, Number(count)) : undefined),
  unique: (value) => (Array.isArray(value) ? [...new Set(value)] : undefined),
  listed: ofTexts((texts) => listed(texts)),
  join: ofTexts((texts, joint) => texts.join(joint)),
  within: ofTexts((texts, width) => listedWithin(texts, Number(width))),
};

function holds(subject: unknown, condition: string): boolean {
  const [path = '', sign, other = ''] = condition.split(' ');
  const left = fieldOf(subject, path);
  const right = other.startsWith('{') ? fieldOf(subject, other.slice(1, -1)) : other;
  if (left instanceof Object || right instanceof Object) return false;
  if (sign === '=') return `${left}` === `${right}`;
  return sign === '<' ? Number(left) < Number(right) : Number(left) > Number(right);
}

/**
 * Fills in a template's fields. Returns undefined if a needed field is missing, or has no entry in its table.
 */
function fill(template: string, subject: unknown, tables: Tables, optional = false): string | undefined {
  function lookUp(table: Tables[string], key: unknown): unknown {
    if (Array.isArray(key)) return key.map((one) => lookUp(table, one));
    const entry = key instanceof Object || !Object.hasOwn(table, `${key}`) ? undefined : table[`${key}`];
    const text = entry && fill(entry, subject, tables);
    return text === undefined ? undefined : new Words(text);
  }

  let whole = true;
  const text = template.replace(/\[([^\]]*)\]|\{([^}]*)\}/g, (_, part?: string, field = ''): string => {
    if (part !== undefined) return fill(part, subject, tables, true) ?? '';
    const [path = '', ...steps]: string[] = field.split('|');
    const found = fieldOf(subject, path);
    const value = steps.reduce((before: unknown, step) => {
      const [name = '', argument = ''] = step.split(':');
      const table = tables[name];
      return table ? lookUp(table, before) : FILTERS[name]?.(before, argument);
    }, found);
    const shown = optional && found === 0 ? undefined : shownAs(value);
    whole &&= shown !== undefined;
    return shown ?? '';
  });
  return whole ? text : undefined;
}

/** The first phrase that fits the subject, with its fields filled in. */
function firstFit(phrases: readonly Phrase[], subject: unknown, tables: Tables): Phrase[] {
  for (const { label = '', text, tone, when } of phrases) {
    if (when && !when.split(' & ').every((condition) => holds(subject, condition))) continue;
    const [filledLabel, filledText] = [fill(label, subject, tables), fill(text, subject, tables)];
    if (filledLabel !== undefined && filledText !== undefined)
      return [{ label: filledLabel, text: filledText, tone }];
  }
  return [];
}

/** In a wording with `each`, a phrase can use the fields `item` and `number`, which counts from 1. */
function phrasesFor(wordings: readonly Wording[], subject: unknown, tables: Tables): Phrase[] {
  return wordings.flatMap(({ phrases, each }) => {
    if (each === undefined) return firstFit(phrases, subject, tables);
    const items = fieldOf(subject, each);
    return Array.isArray(items)
      ? items.flatMap((item, index) => firstFit(phrases, { item, number: index + 1 }, tables))
      : [];
  });
}

/** The log's lines about a subject, which is usually an event. */
export function linesFor(wordings: readonly Wording[], subject: unknown, tables: Tables): Line[] {
  return phrasesFor(wordings, subject, tables).flatMap(({ label, text, tone = 'plain' }) =>
    (label ? `${label}: ${text}` : text).split('\n').map((one) => ({ text: one, tone })),
  );
}

/** The same words as `linesFor` gives, with each label apart from its text. */
export function factsOf(wordings: readonly Wording[], subject: unknown, tables: Tables): EndingFact[] {
  return phrasesFor(wordings, subject, tables).map(({ label = '', text }) => ({
    label,
    text: withoutFullStop(text),
  }));
}

/** The text of a single wording, or undefined if none of its phrases fits. */
export function textOf(wording: Wording, subject: unknown, tables: Tables): string | undefined {
  return linesFor([wording], subject, tables)[0]?.text;
}
