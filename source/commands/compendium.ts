import { compendiumEntries } from '../modes/compendium.ts';
import { lookUp } from '../plain/title/compendium.ts';
import { compendiumLines, entryLines, publishedCompendium } from '../report/compendium.ts';
import { machine } from './machine.ts';
import { openScreen } from './open-screen.ts';
import { print, printJson } from './output.ts';
import { type Request, wantsPlain } from './request.ts';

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
