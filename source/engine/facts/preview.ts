import type { Range } from '../dice.ts';

export type Certainty = 'no' | 'maybe' | 'sure';

/** The figures of a move's row, judged from what the player knows. */
export interface Preview {
  /** The damage that the hero deals before the next choice, to all foes together. */
  readonly deal: Range;
  /** The health that the hero loses before the next choice, not counting any healing. */
  readonly take: Range;
  readonly kills: Certainty;
  readonly fatal: Certainty;
}

/** What a move would do to one fighter, who may be the hero. The board draws this on the fighter. */
export interface Impact {
  /** The fighter's key. */
  readonly key: string;
  readonly loss: Range;
  readonly falls: Certainty;
  /** The monster's place after a pull, a shove or a swap. The front is 0. */
  readonly movesTo?: number;
  /** True if the monster would hurt the hero, even if it then falls. */
  readonly strikes?: boolean;
  /** True if a mash would reach the monster. */
  readonly mashed?: boolean;
  /** The Focus that the hero is sure to gain. A negative number is Focus that the hero would spend. */
  readonly focusChange?: number;
}

/** What deals some damage: a monster, a status or a relic by its name, or the hero's own counter. */
export type Cause = { readonly name: string } | 'counter';

/** The facts of each kind of outcome. `who` is a monster's name. Where it may be null, null is the hero. */
export interface OutcomeFacts {
  wins: object;
  'moves-again': object;
  /**
   * The hero damages `count` monsters, for `amount` in all. `who` is the nearest of them, which stands at `place`
   * and loses `nearest`.
   */
  deals: { who: string; place: number; count: number; amount: Range; nearest: Range };
  /** This much of the hero's damage comes from something other than the move, such as Poison. */
  'extra-damage': { by: Cause; amount: Range };
  /**
   * The monster at `place` dies. `by` is what kills it, if that is neither the move nor the move's mash.
   * `byMonster` is true if the killer is another monster.
   */
  falls: {
    who: string;
    place: number;
    by?: Cause;
    byMonster: boolean;
    timing?: 'before-acting' | 'after-striking';
  };
  /** A mash ends at this monster. An amount of 0 means that the monster stops it. */
  mash: { who: string; amount: Range };
  /** `from` tells a monster's blow, its shot, the front monster's own countdown and a dying burst from a status or a relic. */
  hurt: { by: string; from: 'blow' | 'queue' | 'countdown' | 'burst' | 'rule'; amount: Range };
  /** The hero blocks damage. `who` is set if it all comes from one monster. `fully` is true if the hero then takes none. */
  blocks: { who?: string; amount: Range; fully: boolean; defending: boolean };
  /** One of the hero's statuses, such as Shield, stops this much damage and is used up by as much. */
  'uses-up': { status: string; amount: Range };
  'gains-block': { amount: Range };
  'friendly-fire': { by: string; burst: boolean; who: string; amount: Range };
  /** A record's own rule takes effect. `says` is the record's phrase, and may hold `{amount}`. */
  trick: { says: string; amount: Range };
  /** A monster loses its blow. Without the phrase of a record that caused it, its chant was broken. */
  'loses-blow': { who: string; says?: string };
  'turns-wary': { who: string };
  punished: { who: string };
  flees: { who: string; withPotion: boolean };
  'stays-put': { who: string };
  moved: { who: string; to: number };
  /** Several monsters change places. `order` names the queue afterwards. */
  reordered: { order: readonly string[] };
  rises: { who: string };
  /** A boss stops the rest of the hit, and becomes `who`. */
  'new-phase': { who: string };
  /** `amount` monsters of one kind join the queue. */
  joins: { who: string; amount: Range };
  delayed: { who: string };
  heals: { who: string | null; amount: Range };
  /**
   * `incidental` is true for a status that the hero gets on the side, as from a relic. `unwelcome` is true
   * for a status that helps a monster or harms the hero.
   */
  status: { who: string | null; status: string; amount: Range; incidental: boolean; unwelcome: boolean };
  clue: object;
  /** The hero's coming dice change. A die that is still face down is null. */
  dice: { dice: readonly (number | null)[]; spoiledBy?: string };
  'keeps-die': object;
  readies: object;
  'gains-focus': { amount: Range; byMove: boolean };
  /** A big mash earns Focus. `gains-focus` and `spends-focus` already count it. */
  'mash-focus': { amount: Range };
  'spends-focus': { amount: Range };
  /** A guess at a rune is right one time in `oneIn`. */
  guess: { oneIn: number };
  /** Finish plays these moves. */
  finish: { moves: readonly string[] };
  /** The hero and one foe trade blows, as in the classics, and the preview's figures tell it all. */
  duel: { who: string };
}

export type OutcomeKind = keyof OutcomeFacts;

/** One thing that a move would bring about. `sure` is false if only some rolls bring it about. */
export type Outcome<Kind extends OutcomeKind = OutcomeKind> = {
  [One in Kind]: { readonly kind: One; readonly sure: boolean } & Readonly<OutcomeFacts[One]>;
}[Kind];

export function outcomesOfKind<Kind extends OutcomeKind>(
  outcomes: readonly Outcome[],
  kind: Kind,
): Outcome<Kind>[] {
  return outcomes.filter((outcome): outcome is Outcome<Kind> & Outcome => outcome.kind === kind);
}
