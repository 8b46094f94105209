import { type CompendiumEntry, SHELVES, type Shelf } from '../modes/compendium.ts';
import type { Discovered } from '../records/discovered.ts';
import { capitalised } from '../text/figures.ts';

/** How far a player has come with an entry, furthest first. Each step implies the later ones in this list. */
export const PROGRESS = ['wonWith', 'taken', 'met'] as const satisfies readonly (keyof Discovered)[];
export type Progress = (typeof PROGRESS)[number];

export const PROGRESS_WORDS: Readonly<Record<Progress, string>> = {
  wonWith: 'won with',
  taken: 'taken',
  met: 'met',
};

export function canBeMet({ discoveredAs }: CompendiumEntry): boolean {
  return discoveredAs.length > 0;
}

export function progressOf({ discoveredAs }: CompendiumEntry, discovered: Discovered): Progress | undefined {
  return PROGRESS.find((step) => discoveredAs.some((key) => discovered[step].has(key)));
}

/** The player's progress with an entry, such as "Taken". Empty for an entry that cannot be met. */
export function progressText(entry: CompendiumEntry, discovered: Discovered): string {
  const progress = progressOf(entry, discovered);
  if (progress) return capitalised(PROGRESS_WORDS[progress]);
  return canBeMet(entry) ? 'Not met yet' : '';
}

/** How many of the entries the player has met, such as "met 12 of 80". */
export function metText(entries: readonly CompendiumEntry[], discovered: Discovered): string {
  const meetable = entries.filter(canBeMet);
  const met = meetable.filter((entry) => progressOf(entry, discovered));
  return meetable.length > 0 ? `met ${met.length} of ${meetable.length}` : '';
}

function ofKind(entries: readonly CompendiumEntry[], wanted: string): CompendiumEntry[] {
  return entries.filter(({ kind }) => kind === wanted);
}

/** The heading of a shelf, such as "Relics: met 12 of 80". */
export function kindHeading(
  { kind, plural }: Shelf,
  entries: readonly CompendiumEntry[],
  discovered: Discovered,
): string {
  return [capitalised(plural), metText(ofKind(entries, kind), discovered)].filter(Boolean).join(': ');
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
  return SHELVES.flatMap((shelf) => [
    '',
    kindHeading(shelf, entries, discovered),
    '',
    ...ofKind(entries, shelf.kind).flatMap((entry) => entryLines(entry, discovered)),
  ]).slice(1);
}

function publishedEntry(entry: CompendiumEntry, discovered: Discovered): object {
  const { id, name, text, takeable, published } = entry;
  const progress = progressOf(entry, discovered);
  const wonWith = progress === 'wonWith';
  return {
    id,
    name,
    text,
    ...published,
    ...(canBeMet(entry) && { met: progress !== undefined }),
    ...(takeable && { taken: wonWith || progress === 'taken', wonWith }),
  };
}

/** What `--json` prints. Every array is there, however few the entries. */
export function publishedCompendium(entries: readonly CompendiumEntry[], discovered: Discovered): object {
  return Object.fromEntries(
    SHELVES.map(({ kind, plural }) => [
      plural,
      ofKind(entries, kind).map((entry) => publishedEntry(entry, discovered)),
    ]),
  );
}
