import { attempt, Refusal } from '../engine/refusal.ts';
import { type CompendiumEntry, compendiumEntries, SHELVES } from '../modes/compendium.ts';
import type { Dialogue } from '../plain/dialogue.ts';
import { compendiumLines, entryLines, kindHeading, publishedCompendium } from '../report/compendium.ts';
import { entriesNamed, nearestEntries } from '../report/compendium-search.ts';
import { quote } from '../text/outside.ts';
import { machine } from './machine.ts';
import { openScreen } from './open-screen.ts';
import { print, printJson } from './output.ts';
import { type Request, wantsPlain } from './request.ts';

const SUGGESTIONS = 5;

function lookUp(entries: readonly CompendiumEntry[], name: string): CompendiumEntry[] {
  if (name.trim() === '') throw new Refusal('expected a name to look up, found an empty argument');
  const found = entriesNamed(entries, name);
  if (found.length > 0) return found;
  const nearest = new Set(nearestEntries(entries, name, SUGGESTIONS).map((entry) => entry.name));
  throw new Refusal(`the compendium has no ${quote(name)}; the nearest are: ${[...nearest].join(', ')}`);
}

/** The `compendium` command. A name may come as several words, so that it needs no quotes. */
export async function compendium(words: readonly string[], request: Request): Promise<void> {
  const all = compendiumEntries();
  const found = words.length > 0 ? lookUp(all, words.join(' ')) : undefined;
  if (!request.flags.json && !wantsPlain(request)) {
    return openScreen(request, { page: 'compendium', opensAt: found?.[0]?.id });
  }
  const discovered = machine().store.discovered();
  if (request.flags.json) return printJson(publishedCompendium(found ?? all, discovered));
  print(found ? found.flatMap((entry) => entryLines(entry, discovered)) : compendiumLines(all, discovered));
}

/** The plain title's Compendium, which looks up names until the player goes back. */
export async function askForEntries(dialogue: Dialogue): Promise<void> {
  const all = compendiumEntries();
  const discovered = machine().store.discovered();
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
