import { type CompendiumEntry, SHELVES } from '../modes/compendium.ts';
import { editDistance } from '../text/edit-distance.ts';

/** The most characters of a query that are compared with names. No name is longer. */
const LONGEST = 40;

/** A text without its case, accents, punctuation, an upgrade's plus or a leading "the". */
function simplified(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/['\u2019\p{M}]/gu, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()
    .replace(/^the /, '');
}

/** The entries with this name or id, or else all of a kind, such as "relics". */
export function entriesNamed(entries: readonly CompendiumEntry[], name: string): CompendiumEntry[] {
  const said = simplified(name);
  const named = entries.filter(({ id, name: own, kind, caption }) =>
    [own, id, ...(kind === 'difficulty' ? [caption] : [])].map(simplified).includes(said),
  );
  if (named.length > 0) return named;
  const shelf = SHELVES.find(({ kind, plural }) => [kind, plural].includes(said));
  return entries.filter(({ kind }) => kind === shelf?.kind);
}

/** The entries whose names are most like a mistyped text, nearest first. One word of a name can match too. */
export function nearestEntries(
  entries: readonly CompendiumEntry[],
  text: string,
  count: number,
): CompendiumEntry[] {
  const said = simplified(text).slice(0, LONGEST);
  const distance = (entry: CompendiumEntry): number => {
    const name = simplified(entry.name);
    if (name.includes(said)) return 0;
    return Math.min(
      editDistance(said, name),
      ...name.split(' ').map((word) => editDistance(said, word) + 0.5),
    );
  };
  return ranked(entries, distance).slice(0, count);
}

/** The entries that have every word of a query. An exact name comes first, and a match inside a word comes last. */
export function search(entries: readonly CompendiumEntry[], query: string): CompendiumEntry[] {
  const said = simplified(query);
  if (said === '') return [...entries];
  const hasAll = (text: string, lead = ''): boolean =>
    said.split(' ').every((word) => ` ${text}`.includes(lead + word));
  return ranked(entries, ({ name, caption, text, stats, facts }) => {
    const own = simplified(name);
    const whole = simplified(
      [name, caption, text, ...[...stats, ...facts].map((fact) => `${fact.label} ${fact.text}`)].join(' '),
    );
    const rank = [
      own === said,
      own.startsWith(said),
      hasAll(own, ' '),
      hasAll(whole, ' '),
      hasAll(own),
      hasAll(whole),
    ].indexOf(true);
    return rank < 0 ? undefined : rank;
  });
}

/** Sorts entries by rank, lowest first, and drops the entries that have no rank. */
function ranked(
  entries: readonly CompendiumEntry[],
  rankOf: (entry: CompendiumEntry) => number | undefined,
): CompendiumEntry[] {
  return entries
    .flatMap((entry) => {
      const rank = rankOf(entry);
      return rank === undefined ? [] : [{ entry, rank }];
    })
    .sort((one, other) => one.rank - other.rank)
    .map(({ entry }) => entry);
}
