import { HERO_IDS } from '../game-setup.ts';
import {
  type CompendiumEntry,
  ENTRY_KINDS,
  type EntryKind,
  PLURALS,
} from '../modes/campaign/compendium/entries.ts';
import { CATALOG } from '../modes/campaign/content/catalog.ts';
import type { Discovered } from '../records/discovered.ts';
import { capitalised } from '../text/figures.ts';

/** How far a player has come with an entry. Each includes those after it. */
export const PROGRESS = ['wonWith', 'taken', 'met'] as const satisfies readonly (keyof Discovered)[];
export type Progress = (typeof PROGRESS)[number];

export const PROGRESS_WORDS: Readonly<Record<Progress, string>> = {
  wonWith: 'won with',
  taken: 'taken',
  met: 'met',
};

const TAKEABLE: readonly EntryKind[] = ['hero', 'move', 'relic', 'potion'];

/** These are chosen or looked up, and never met. */
const CHOSEN: readonly EntryKind[] = ['difficulty', 'kit', 'twist', 'term'];

export function canBeMet({ kind }: CompendiumEntry): boolean {
  return !CHOSEN.includes(kind);
}

export function progressOf({ kind, id }: CompendiumEntry, discovered: Discovered): Progress | undefined {
  // Attack and Defend come with every hero.
  const isBasic = id === CATALOG.attack.id || id === CATALOG.defend.id;
  const keys = isBasic ? HERO_IDS.map((hero) => `hero:${hero}`) : [`${kind}:${id}`];
  return PROGRESS.find((step) => keys.some((key) => discovered[step].has(key)));
}

/** Such as "Taken", or nothing for what cannot be met. */
export function progressText(entry: CompendiumEntry, discovered: Discovered): string {
  const progress = progressOf(entry, discovered);
  if (progress) return capitalised(PROGRESS_WORDS[progress]);
  return canBeMet(entry) ? 'Not met yet' : '';
}

/** Such as "met 12 of 80". */
export function metText(entries: readonly CompendiumEntry[], discovered: Discovered): string {
  const meetable = entries.filter(canBeMet);
  const met = meetable.filter((entry) => progressOf(entry, discovered));
  return meetable.length > 0 ? `met ${met.length} of ${meetable.length}` : '';
}

function ofKind(entries: readonly CompendiumEntry[], wanted: EntryKind): CompendiumEntry[] {
  return entries.filter(({ kind }) => kind === wanted);
}

/** Such as "Relics: met 12 of 80". */
export function kindHeading(
  kind: EntryKind,
  entries: readonly CompendiumEntry[],
  discovered: Discovered,
): string {
  return [capitalised(PLURALS[kind]), metText(ofKind(entries, kind), discovered)].filter(Boolean).join(': ');
}

export function entryLines(entry: CompendiumEntry, discovered: Discovered): string[] {
  const { name, caption, text, stats, facts } = entry;
  return [
    `${[name, caption, progressText(entry, discovered)].filter(Boolean).join('. ')}.`,
    `  ${text}`,
    ...[...stats, ...facts].map((fact) => `  ${fact.label}: ${fact.text}`),
  ];
}

/** The whole compendium as lines, kind by kind. */
export function compendiumLines(entries: readonly CompendiumEntry[], discovered: Discovered): string[] {
  return ENTRY_KINDS.flatMap((kind) => [
    '',
    kindHeading(kind, entries, discovered),
    '',
    ...ofKind(entries, kind).flatMap((entry) => entryLines(entry, discovered)),
  ]).slice(1);
}

function publishedEntry(entry: CompendiumEntry, discovered: Discovered): object {
  const { id, name, text, kind, published } = entry;
  const progress = progressOf(entry, discovered);
  const wonWith = progress === 'wonWith';
  return {
    id,
    name,
    text,
    ...published,
    ...(canBeMet(entry) && { met: progress !== undefined }),
    ...(TAKEABLE.includes(kind) && { taken: wonWith || progress === 'taken', wonWith }),
  };
}

/** What `--json` prints. Every array is there, however few the entries. */
export function publishedCompendium(entries: readonly CompendiumEntry[], discovered: Discovered): object {
  return Object.fromEntries(
    ENTRY_KINDS.map((kind) => [
      PLURALS[kind],
      ofKind(entries, kind).map((entry) => publishedEntry(entry, discovered)),
    ]),
  );
}
