import { attempt, Refusal } from '../../engine/refusal.ts';
import { type CompendiumEntry, compendiumEntries, SHELVES } from '../../modes/compendium.ts';
import { entryLines, kindHeading } from '../../report/compendium.ts';
import { entriesNamed, nearestEntries } from '../../report/compendium-search.ts';
import { quote } from '../../text/outside.ts';
import type { PlainHost } from '../host.ts';
import { spoken } from '../spoken.ts';

const SUGGESTIONS = 5;

/** The entries that have a name. If none has, the refusal suggests the nearest names. */
export function lookUp(entries: readonly CompendiumEntry[], name: string): CompendiumEntry[] {
  if (name.trim() === '') throw new Refusal('expected a name to look up, found an empty argument');
  const found = entriesNamed(entries, name);
  if (found.length > 0) return found;
  const nearest = new Set(nearestEntries(entries, name, SUGGESTIONS).map((entry) => entry.name));
  throw new Refusal(`the compendium has no ${quote(name)}; the nearest are: ${[...nearest].join(', ')}`);
}

/** The plain title's Compendium, which looks up names until the player goes back. */
export async function askForEntries(host: PlainHost): Promise<void> {
  const dialogue = host.dialogue.voiced(spoken);
  const all = compendiumEntries();
  const discovered = host.store.discovered();
  dialogue.say(SHELVES.map((shelf) => kindHeading(shelf, all, discovered)));
  for (;;) {
    const name = await dialogue.askText('Which name or kind, or a blank line to go back?');
    if (name === undefined) return;
    const found = attempt(() => lookUp(all, name));
    dialogue.say(
      found instanceof Refusal
        ? [`Sorry, ${found.message}`]
        : found.flatMap((entry) => entryLines(entry, discovered)),
    );
  }
}
