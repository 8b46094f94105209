// The words for what stands under a fighter's health bar.
import { rangeText } from '../engine/dice.ts';
import type { Status } from '../engine/facts/fighter.ts';
import type { Line } from '../engine/view.ts';
import { listed } from '../text/figures.ts';

/** A few words under a fighter, such as "Poison 2", in at most 15 columns. */
export interface Tag extends Line {
  /** What the words mean, for a player who asks. */
  readonly about?: string;
  /** The board's wordings, longest first, if they differ from `text`. The board shows the first that fits. */
  readonly onBoard?: readonly string[];
  /** True if the status gets no tag on the board. */
  readonly offBoard?: boolean;
}

interface StatusWords extends Tag {
  /** What the status is called, whatever its count. */
  readonly name: string;
}

type StatusOf<Kind extends Status['kind']> = Extract<Status, { readonly kind: Kind }>;

export const WARY =
  'This monster lost its last attack to a stun, a dodge or a broken chant, and cannot lose its next.';

export function escortSentence(name: string): string {
  return `While this monster is alone, it calls ${name} every second round.`;
}

function runeText({ possible, ruledOut }: StatusOf<'rune'>): string {
  if (ruledOut.length === 0) return 'rune unknown';
  if (ruledOut.length === 1) return `rune is not ${ruledOut[0]}`;
  return `rune ${possible.length === 1 ? 'is ' : ''}${listed(possible, 'or')}`;
}

const STATUS_WORDS: { readonly [Kind in Status['kind']]: (status: StatusOf<Kind>) => StatusWords } = {
  record: ({ name, count, helpsHero, text }) => ({
    name,
    text: `${name} ${count}`,
    tone: helpsHero ? 'good' : 'bad',
    about: text,
  }),
  block: ({ count }) => ({
    name: 'Block',
    text: `Block ${count}`,
    tone: 'good',
    about: 'Each point of block stops 1 damage. Block lasts for one round.',
  }),
  fury: ({ count, risesEvery }) => ({
    name: 'Fury',
    text: `Fury ${count}`,
    // The tag stands under the hero, where a bare "Fury" would look like the hero's own.
    onBoard: [`Monster Fury ${count}`],
    tone: 'muted',
    about: `Every blow is this much harder, as the signs show. It rises every ${risesEvery} rounds.`,
  }),
  wary: () => ({ name: 'Wary', text: 'Wary', tone: 'warn', about: WARY }),
  loot: () => ({
    name: 'stolen potion',
    text: 'has your potion',
    tone: 'bad',
    about: 'Kill this monster before it flees to get your potion back.',
  }),
  escort: ({ name, inTurns }) => ({
    name: 'call for help',
    text: `calls help ${inTurns > 0 ? `in ${inTurns}` : 'now'}`,
    tone: 'warn',
    about: escortSentence(name),
  }),
  rune: (rune) => ({ name: 'rune', text: runeText(rune), tone: 'magic', about: rune.text }),
  tried: ({ guesses }) => ({
    name: 'Tried',
    text: `Tried ${guesses.join(',')}`,
    // The board's question names the wrong guesses in a sentence.
    offBoard: true,
    tone: 'magic',
  }),
  stat: ({ name, shortName, value, minor }) => ({
    name,
    text: `${name} ${rangeText(value)}`,
    onBoard: shortName ? [name, shortName].map((label) => `${label} ${rangeText(value)}`) : undefined,
    tone: minor ? 'muted' : undefined,
  }),
};

export function statusWords<Kind extends Status['kind']>(
  status: StatusOf<Kind> & { readonly kind: Kind },
): StatusWords {
  return STATUS_WORDS[status.kind](status);
}
