// The compendium as the front ends see it. They need not know which kinds of entry there are.
import type { Fact, Reference } from '../engine/facts/reference.ts';
import { HERO_IDS } from '../game-setup.ts';
import * as campaign from './campaign/compendium/entries.ts';
import { CATALOG } from './campaign/content/catalog.ts';
import { statusesIn } from './campaign/words/glossary.ts';

/** All the entries of one kind. The `plural` is the shelf's heading, and its key in the JSON. */
export interface Shelf {
  readonly kind: string;
  readonly plural: string;
}

export const SHELVES: readonly Shelf[] = campaign.ENTRY_KINDS.map((kind) => ({
  kind,
  plural: campaign.PLURALS[kind],
}));

export interface CompendiumEntry extends Reference {
  /** The discoveries that count for this entry, such as `relic:whetstone`. Empty if it cannot be met. */
  readonly discoveredAs: readonly string[];
  /** True if a player can take the thing, and so can win with it. */
  readonly takeable: boolean;
  /** The rule of each other status that the entry mentions. */
  readonly glossary: readonly Fact[];
}

const TAKEABLE: readonly campaign.EntryKind[] = ['hero', 'move', 'relic', 'charm', 'potion'];

/** The kinds that a player chooses or looks up, and never meets in a run. */
const NEVER_MET: readonly campaign.EntryKind[] = ['difficulty', 'kit', 'twist', 'term'];

function discoveredAs({ kind, id }: campaign.CompendiumEntry): string[] {
  if (NEVER_MET.includes(kind)) return [];
  // Attack, Defend and Swap come with every hero.
  const isBasic = [CATALOG.attack, CATALOG.defend, CATALOG.swap].some((move) => move.id === id);
  return isBasic ? HERO_IDS.map((hero) => `hero:${hero}`) : [`${kind}:${id}`];
}

function glossary({ id, text, facts }: Reference): Fact[] {
  return statusesIn([text, ...facts.map((fact) => fact.text)])
    .filter((status) => status.id !== id)
    .map((status) => ({ label: status.name, text: status.text }));
}

export function compendiumEntries(): CompendiumEntry[] {
  return campaign.compendiumEntries().map((entry) => ({
    ...entry,
    discoveredAs: discoveredAs(entry),
    takeable: TAKEABLE.includes(entry.kind),
    glossary: glossary(entry),
  }));
}
