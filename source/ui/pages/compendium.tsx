import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import {
  capitalised,
  compendiumEntries,
  ENTRY_KINDS,
  type Entry,
  type EntryKind,
  PLURALS,
} from '../../modes/campaign/compendium/entries.ts';
import { nearestEntries, search } from '../../modes/campaign/compendium/search.ts';
import { metText, PROGRESS, PROGRESS_WORDS } from '../../report/compendium.ts';
import { cardSize } from '../compendium/card-rows.ts';
import { EntryCard } from '../compendium/entry-card.tsx';
import { EntryList, progressMark } from '../compendium/entry-list.tsx';
import { Chrome } from '../components/chrome.tsx';
import { gap, type Span, Words } from '../components/words.tsx';
import { useKeys } from '../hooks/use-keys.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { useTyping } from '../hooks/use-typing.ts';
import { PANEL } from '../layout.ts';

/** The first tab holds every kind. */
const TABS: readonly (EntryKind | undefined)[] = [undefined, ...ENTRY_KINDS];
const LONGEST_QUERY = 40;
const SUGGESTIONS = 5;

function tabRow(open: EntryKind | undefined): Span[] {
  return TABS.map((kind): Span => {
    const name = kind ? capitalised(PLURALS[kind]) : 'All';
    // The brackets show it without colour too.
    return kind === open
      ? { text: `[${name}]`, tone: 'accent', bold: true }
      : { text: ` ${name} `, tone: 'muted' };
  });
}

function within(tab: EntryKind | undefined, entries: readonly Entry[]): readonly Entry[] {
  return tab ? entries.filter(({ kind }) => kind === tab) : entries;
}

/** `opensAt` is the id of the entry to begin on. */
export function CompendiumPage({ opensAt }: { readonly opensAt?: string }): ReactElement {
  const { host, theme, layout, navigation } = useSurroundings();
  const [all] = useState(compendiumEntries);
  const [discovered] = useState(() => host.store.discovered());
  const [pointed, setPointed] = useState(() => all.find(({ id }) => id === opensAt));
  const [tab, setTab] = useState(pointed?.kind);
  const [query, setQuery] = useState('');

  const matches = useMemo(() => search(all, query), [all, query]);
  const found = within(tab, matches);
  const shown = found.length > 0 ? found : nearestEntries(within(tab, all), query, SUGGESTIONS);
  const cursor = pointed ? Math.max(0, shown.indexOf(pointed)) : 0;
  const entry = shown[cursor];

  const { width: cardWidth, height } = cardSize(layout);
  const move = (by: number) => (): void =>
    setPointed(shown[Math.max(0, Math.min(shown.length - 1, cursor + by))]);
  const turn = (by: number) => (): void => {
    setTab(TABS.at((TABS.indexOf(tab) + by) % TABS.length));
    setPointed(undefined);
  };
  function endSearch(): void {
    setQuery('');
    setPointed(entry);
  }
  useKeys({
    upArrow: move(-1),
    downArrow: move(1),
    pageUp: move(PANEL.rows - height),
    pageDown: move(height - PANEL.rows),
    home: move(-shown.length),
    end: move(shown.length),
    leftArrow: turn(-1),
    rightArrow: turn(1),
    escape: query ? endSearch : navigation.back,
  });
  useTyping(query, LONGEST_QUERY, (typed) => {
    // A search begins among all kinds, or it would miss what the player is looking for.
    if (query === '' && typed !== '') setTab(undefined);
    if (typed !== query) setPointed(undefined);
    setQuery(typed);
  });

  const legend = PROGRESS.toReversed().flatMap((step): Span[] => [
    progressMark(step, theme),
    { text: ` ${PROGRESS_WORDS[step]}  `, tone: 'muted' },
  ]);
  return (
    <Chrome
      heading="Compendium"
      corner={metText(within(tab, all), discovered)}
      notice={
        found.length > 0
          ? legend
          : { text: 'Nothing here matches. These are the nearest names.', tone: 'warn' }
      }
      keys={[
        [theme.ascii ? 'Up/Down' : theme.glyphs.upDown, 'move'],
        [theme.glyphs.leftRight, 'kind'],
        ['PgUp/PgDn', 'page'],
        ['Esc', query ? 'clear' : 'back'],
      ]}
    >
      <Words
        spans={[
          { text: ' Search: ', tone: 'muted' },
          { text: `${query}_`, bold: true },
          query ? gap(0) : { text: ' type a name, or any word of a rule', tone: 'muted' },
        ]}
      />
      <Words spans={tabRow(tab)} />
      <Box>
        <EntryList
          entries={shown}
          cursor={cursor}
          discovered={discovered}
          width={layout.width - cardWidth}
          height={height}
        />
        {entry && <EntryCard entry={entry} discovered={discovered} />}
      </Box>
    </Chrome>
  );
}
