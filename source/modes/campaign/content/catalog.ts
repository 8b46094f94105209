import type { Catalog, Monster, Move, Rule, Status } from '../battle/records.ts';
import type { DraftedMove, Relic, RunRule } from './define.ts';
import { DIFFICULTIES } from './difficulties.ts';
import { KITS, kitOf } from './kits.ts';
import { LAWS } from './laws.ts';
import { MONSTERS } from './monsters/index.ts';
import { ATTACK, DEFEND, SKILLS } from './moves/basic.ts';
import { DRAFTABLE_MOVES } from './moves/index.ts';
import { POTIONS } from './potions.ts';
import { RELICS } from './relics/index.ts';
import { STATUSES } from './statuses.ts';
import { TWISTS } from './twists.ts';

/** The records of one kind, by id. */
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

  /** Stored games are checked against `ids` as they are read, so an unknown id is a bug. */
  readonly get = (id: string): Entry => {
    const entry = this.byId.get(id);
    if (!entry) throw new RangeError(`No record has the id "${id}"`);
    return entry;
  };
}

/** What can fill a slot, upgrades included. */
export const moves = new Table<DraftedMove>(
  [...SKILLS, ...DRAFTABLE_MOVES].flatMap(({ base, upgraded }) => [base, upgraded]),
);
export const potions = new Table<DraftedMove>(POTIONS);
export const relics = new Table<Relic>(RELICS);
export const monsters = new Table<Monster>(MONSTERS);
export const statuses = new Table<Status>(STATUSES);
export const runRules = new Table<RunRule>([...DIFFICULTIES, ...TWISTS, ...LAWS]);
export const playable = new Table<Move>([ATTACK, DEFEND, ...moves.all, ...POTIONS]);
export const rules = new Table<Rule>([
  // The heroes are among these.
  ...KITS.map(({ rule }) => rule),
  ...[playable, relics, monsters, statuses, runRules].flatMap(({ all }): readonly Rule[] => all),
]);

export const CATALOG: Catalog = {
  attack: ATTACK,
  defend: DEFEND,
  move: playable.get,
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

/** A move's id without its upgrade. */
export function baseOf(move: string): string {
  return isUpgraded(move) ? move.slice(0, -1) : move;
}
