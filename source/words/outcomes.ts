// The words for each thing that a move can bring about. forecast.ts joins them into a sentence.
import { rangeText } from '../engine/dice.ts';
import type { Cause, Outcome, OutcomeKind } from '../engine/facts/preview.ts';
import { listed } from '../text/figures.ts';
import { placeName } from './places.ts';

/** A short statement, in parts, so that a sentence can leave out a subject that it has just named. */
export interface Clause {
  /** "you", or a monster's name. A clause without a subject is always said whole. */
  readonly subject?: string;
  readonly text: string;
  /** The text after "would", where that differs: "hit you" for "hits you". */
  readonly infinitive?: string;
  /** The monster that the next clause may call "it". */
  readonly mentions?: string;
  /** The outcome that the clause tells, if it tells exactly one. */
  readonly tells?: Outcome;
}

/** How early an outcome stands in a move's list of outcomes. */
export const RANK = {
  /** A warning, such as a theft. It is spoken even under `--brief`. */
  urgent: 0,
  decisive: 1,
  /** The outcome explains the figures of the move's own row, so the row keeps it even if every row has it. */
  figures: 2,
  resources: 3,
  queue: 4,
  minor: 5,
} as const;

export interface OutcomeWords {
  readonly clause: Clause;
  /** An outcome without a rank is left out of the list, because the row's figures already tell it. */
  readonly rank?: number;
  /** The words in the list, where they say more than the clause does. */
  readonly listed?: string;
  /**
   * A forecast tells a `twist` straight after the damage, and an `aftermath` if there is room. It picks
   * out the damage, the deaths and the like by their kind, and leaves out all other outcomes.
   */
  readonly role?: 'twist' | 'aftermath';
}

export const YOU = 'you';

const PLACES: readonly string[] = ['to the front', 'to second place', 'to third place'];

/** Where a monster goes, for a place counted from 0. */
export function placeText(place: number): string {
  return PLACES[place] ?? 'to the back';
}

export function causeText(cause: Cause): string {
  return cause === 'counter' ? 'your counter' : cause.name;
}

/** The damage of a move in a few columns: "9" to the front monster alone, or else "9 to 3rd" or "15 total". */
export function dealtText({ place, count, amount }: Outcome<'deals'>): string {
  const figure = rangeText(amount);
  if (count > 1) return `${figure} total`;
  return place === 0 ? figure : `${figure} to ${placeName(place) ?? 'back'}`;
}

export function you(text: string): Clause {
  return { subject: YOU, text };
}

/** A clause about a monster, which the next clause may call "it". */
export function monster(name: string, text: string): Clause {
  return { subject: name, text, mentions: name };
}

export function clauseText({ subject, text }: Clause): string {
  return subject ? `${subject} ${text}` : text;
}

/** Such as "4 and new ones". A die that is still face down is null. */
function facesText(dice: readonly (number | null)[]): string {
  const known = dice.flatMap((pips) => (pips === null ? [] : `${pips}`));
  const unknown = dice.length - known.length;
  return listed(unknown === 0 ? known : [...known, unknown === 1 ? 'a new one' : 'new ones']);
}

const OUTCOME_WORDS: { readonly [Kind in OutcomeKind]: (outcome: Outcome<Kind>) => OutcomeWords } = {
  wins: () => ({ clause: you('win the fight'), rank: RANK.decisive }),
  'moves-again': () => ({ clause: you('move again') }),
  deals: ({ who, count, amount }) => ({
    clause:
      count === 1
        ? { ...you(`deal ${rangeText(amount)} to ${who}`), mentions: who }
        : you(`deal ${rangeText(amount)} in total to ${count} monsters`),
  }),
  'extra-damage': ({ by, amount }) => ({
    clause: { text: `${causeText(by)} deals ${rangeText(amount)} of the damage` },
    rank: RANK.minor,
  }),
  falls: ({ who, place, by, byMonster }) => ({
    clause: by && byMonster ? monster(causeText(by), `kills ${who}`) : { subject: who, text: 'dies' },
    rank: place === 0 ? undefined : RANK.figures,
  }),
  mash: ({ who, amount }) => ({
    clause:
      amount.max > 0
        ? { text: `${rangeText(amount)} mashes into ${who}` }
        : { subject: who, text: 'stops the mash' },
    rank: RANK.figures,
  }),
  hurt({ by, from, amount }): OutcomeWords {
    const size = rangeText(amount);
    const hits = { ...monster(by, `hits you for ${size}`), infinitive: `hit you for ${size}` };
    const clauses = {
      blow: hits,
      queue: hits,
      countdown: { ...hits, subject: `${by}'s countdown`, mentions: undefined },
      burst: you(`take ${size} from its burst`),
      rule: you(`take ${size} from ${by}`),
    };
    return {
      clause: clauses[from],
      rank: from === 'blow' ? undefined : RANK.minor,
      listed: `you take ${size} from ${by}`,
    };
  },
  blocks: ({ who, amount, fully }) => {
    const all = who ? `all of ${who}'s hit` : 'all the damage';
    return { clause: you(`block ${fully ? all : rangeText(amount)}`) };
  },
  'uses-up': ({ status, amount }) => ({
    clause: you(`use up ${rangeText(amount)} ${status}`),
    rank: RANK.resources,
    role: 'aftermath',
  }),
  'gains-block': ({ amount }) => ({
    clause: you(`block ${rangeText(amount)} more`),
    rank: RANK.resources,
    role: 'aftermath',
  }),
  'friendly-fire': ({ by, burst, who, amount }) => ({
    clause: burst
      ? { text: `the burst hits ${who} for ${rangeText(amount)}` }
      : monster(by, `hits ${who} for ${rangeText(amount)}`),
    listed: `${by} hits ${who} for ${rangeText(amount)}`,
    rank: RANK.figures,
    role: 'twist',
  }),
  trick: ({ says, amount }) => ({
    clause: { text: says.replace('{amount}', rangeText(amount)) },
    rank: RANK.urgent,
    role: 'twist',
  }),
  'loses-blow': ({ who, says }) => ({
    clause: { text: says ?? `${who}'s chant breaks` },
    rank: RANK.decisive,
    role: 'twist',
  }),
  'turns-wary': () => ({ clause: { text: 'it turns Wary' }, role: 'aftermath' }),
  punished: ({ who }) => ({ clause: monster(who, 'punishes your Attack'), rank: RANK.decisive }),
  flees: ({ who, withPotion }) => ({
    clause: { subject: who, text: withPotion ? 'flees with your potion' : 'flees' },
    rank: withPotion ? RANK.urgent : undefined,
    role: 'twist',
  }),
  'stays-put': ({ who }) => ({
    clause: { subject: who, text: 'will not move' },
    rank: RANK.decisive,
    role: 'twist',
  }),
  moved: ({ who, to }) => ({
    clause: monster(who, `goes ${placeText(to)}`),
    rank: RANK.queue,
    role: 'twist',
  }),
  reordered: ({ order }) => ({
    // On the board, arrows show where each monster goes.
    clause: { text: 'the queue shifts' },
    listed: `the queue becomes ${order.join(' then ')}`,
    rank: RANK.queue,
    role: 'twist',
  }),
  rises: ({ who }) => ({ clause: { subject: who, text: 'rises' }, rank: RANK.figures, role: 'twist' }),
  'new-phase': ({ who }) => ({
    clause: { text: `the boss stops at half health and becomes ${who}` },
    rank: RANK.urgent,
    role: 'twist',
  }),
  joins: ({ who, amount }) => ({
    clause: { text: amount.max > 1 ? `${rangeText(amount)} new monsters join` : `a new ${who} joins` },
    rank: RANK.queue,
    role: 'aftermath',
  }),
  delayed: ({ who }) => ({
    clause: { subject: who, text: 'is delayed' },
    rank: RANK.queue,
    role: 'aftermath',
  }),
  heals: ({ who, amount }) => ({
    clause: who === null ? you(`heal ${rangeText(amount)}`) : monster(who, `heals ${rangeText(amount)}`),
    rank: who === null ? RANK.figures : RANK.queue,
    role: 'aftermath',
  }),
  status({ who, status, amount, incidental }): OutcomeWords {
    const gift = `${status} ${rangeText(amount)}`;
    return {
      clause: who === null ? you(`get ${gift}`) : monster(who, `gets ${gift}`),
      rank: incidental ? RANK.minor : RANK.queue,
      role: 'aftermath',
    };
  },
  clue: () => ({ clause: you('get a clue'), rank: RANK.resources, role: 'aftermath' }),
  dice({ dice, spoiledBy }): OutcomeWords {
    const next = dice[0] ? `, so your next die is a ${dice[0]}` : '';
    const text = spoiledBy ? `${spoiledBy} spoils your dice${next}` : `your dice become ${facesText(dice)}`;
    return {
      clause: spoiledBy ? { subject: spoiledBy, text: 'spoils your dice' } : { text },
      listed: text,
      rank: RANK.resources,
      role: 'aftermath',
    };
  },
  'keeps-die': () => ({ clause: you('keep the die'), rank: RANK.resources }),
  readies: () => ({ clause: { text: 'your moves are ready again' }, rank: RANK.resources }),
  'gains-focus': ({ amount, byMove }) => ({
    clause: you(`gain ${rangeText(amount)} Focus`),
    rank: RANK.resources,
    role: byMove ? 'aftermath' : undefined,
  }),
  'mash-focus': ({ amount }) => ({ clause: { text: `the mash earns ${rangeText(amount)} Focus` } }),
  'spends-focus': ({ amount }) => ({ clause: you(`spend ${rangeText(amount)} Focus`), rank: RANK.resources }),
  guess: ({ oneIn }) => ({
    clause: { text: oneIn === 1 ? 'sure to be right' : `right 1 time in ${oneIn}` },
    rank: RANK.urgent,
  }),
  finish: ({ moves }) => ({
    clause: { text: 'wins unhurt' },
    listed: `wins unhurt by ${moves.join(' then ')}`,
    rank: RANK.decisive,
  }),
  duel: ({ who }) => ({ clause: you(`trade blows with ${who}`) }),
};

export function outcomeWords<Kind extends OutcomeKind>(outcome: Outcome<Kind>): OutcomeWords {
  return OUTCOME_WORDS[outcome.kind](outcome);
}

export function rankOf(outcome: Outcome): number | undefined {
  return outcomeWords(outcome).rank;
}

/** An outcome as an item of a list. */
export function outcomeText(outcome: Outcome): string {
  const { clause, listed: item = clauseText(clause) } = outcomeWords(outcome);
  return outcome.sure ? item : `maybe ${item}`;
}

/** The outcomes that a move's list names, the most important first. Little else matters once the fight is won. */
export function listedOutcomes(outcomes: readonly Outcome[] = []): Outcome[] {
  const won = outcomes.some(({ kind, sure }) => kind === 'wins' && sure);
  return outcomes
    .flatMap((outcome) => {
      const rank = rankOf(outcome);
      return rank === undefined || (won && rank > RANK.figures) ? [] : [{ outcome, rank }];
    })
    .sort((one, other) => one.rank - other.rank)
    .map(({ outcome }) => outcome);
}
