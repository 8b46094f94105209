/** The ids of a content table, in the order they were written. */
export function idsOf<Id extends string>(table: Readonly<Record<Id, unknown>>): Id[] {
  return Object.keys(table) as Id[];
}

/**
 * Builds a record from a function whose default arguments name its numbers, so that its text and
 * its behaviour cannot disagree.
 */
export function define<Entry>(build: () => Entry): Entry {
  return build();
}
