import type { Art } from '../view.ts';

/** A labelled line of a compendium entry, such as "Health: 51". */
export interface Fact {
  readonly label: string;
  readonly text: string;
}

/** What a mode says about one of its records, for the compendium. */
export interface Reference<Kind extends string = string> {
  readonly kind: Kind;
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly art?: Art;
  /** What the record is, such as "Rare relic". */
  readonly caption: string;
  /** The facts that are short enough to stand beside the art. */
  readonly stats: readonly Fact[];
  readonly facts: readonly Fact[];
  /** The fields that this entry adds to its JSON. Other programs rely on them. */
  readonly published?: object;
}
