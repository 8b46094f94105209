import type { Catalog, Charm, Monster, Move, Rule, Status } from '../battle/records.ts';
import type { Hero } from '../battle/state.ts';
import { CHARMS } from './charms.ts';
import type { DraftedMove, Relic, RunRule } from './define.ts';
import { DIFFICULTIES } from './difficulties.ts';
import { KITS, kitOf } from './kits.ts';
import { LAWS } from './laws.ts';
import { MONSTERS } from './monsters/index.ts';
import { ATTACK, DEFEND, SKILLS, SWAP } from './moves/basic.ts';
import { DRAFTABLE_MOVES } from './moves/index.ts';
import { POTIONS } from './potions.ts';
import { RELICS } from './relics/index.ts';
import { STATUSES } from './statuses.ts';
import { TWISTS } from './twists.ts';

/** All the records of one kind, such as relics, with lookup by id. */
export class Table<Entry extends { readonly id: string }> {
  readonly all: readonly Entry[];
  readonly ids: readonly string[];
  private readonly byId: ReadonlyMap<string, Entry>;

  constructor(all: readonly Entry[]) {
    this.all = all;
    this.ids = all.map(({ id }) => id);
    this.byId = new Map(all.map((entry) => [entry.id, entry]));
  }

  readonly find = (id: string): Entry | undefined => this.byId.get(id);

  /** Finds a record, or throws. Stored games are validated as they are read, so an unknown id is a bug. */
  readonly get = (id: string): Entry => {
    const entry = this.byId.get(id);
    if (!entry) throw new RangeError(`No record has the id "${id}"`);
    return entry;
  };
}

/** Every move that can go in one of the hero's slots, in both its base and its upgraded form. */
export const moves = new Table<DraftedMove>(
  [...SKILLS, ...DRAFTABLE_MOVES].flatMap(({ base, upgraded }) => [base, upgraded]),
);
export const potions = new Table<DraftedMove>(POTIONS);
export const relics = new Table<Relic>(RELICS);
export const charms = new Table<Charm>(CHARMS);
export const monsters = new Table<Monster>(MONSTERS);
export const statuses = new Table<Status>(STATUSES);
export const runRules = new Table<RunRule>([...DIFFICULTIES, ...TWISTS, ...LAWS]);
export const playable = new Table<Move>([ATTACK, DEFEND, SWAP, ...moves.all, ...POTIONS]);
export const rules = new Table<Rule>([
  // The rule of a hero's first kit is the hero's own record, so this line lists the heroes too.
  ...KITS.map(({ rule }) => rule),
  ...[playable, relics, charms, monsters, statuses, runRules].flatMap(({ all }): readonly Rule[] => all),
]);

export const CATALOG: Catalog = {
  attack: ATTACK,
  defend: DEFEND,
  swap: SWAP,
  move: playable.get,
  charmOn,
  monster: monsters.get,
  status: statuses.find,
  rule: rules.get,
  trait: (hero) => kitOf(hero).rule,
};

export function nameOf(id: string): string {
  return rules.get(id).name;
}

export function isUpgraded(move: string): boolean {
  return move.endsWith('+');
}

/** A move's id without the `+` that marks an upgrade. */
export function baseOf(move: string): string {
  return isUpgraded(move) ? move.slice(0, -1) : move;
}

export function charmOn(hero: Hero, move: string): Charm | undefined {
  const id = hero.charms?.[baseOf(move)];
  return id === undefined ? undefined : charms.get(id);
}

/**
 * A move that can hold a charm. `key` is the move's id without any `+`, and `move` does not have the charm
 * applied.
 */
export interface HeldMove {
  readonly key: string;
  readonly move: Move;
  readonly charm: Charm | undefined;
}

/** The hero's moves that can hold a charm: Attack, Defend and the moves in the slots. */
export function heldMoves(hero: Hero): HeldMove[] {
  return [ATTACK.id, DEFEND.id, ...hero.moves].map((id) => ({
    key: baseOf(id),
    move: playable.get(id),
    charm: charmOn(hero, id),
  }));
}
