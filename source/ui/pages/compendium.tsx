import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { type CompendiumEntry, compendiumEntries, SHELVES } from '../../modes/compendium.ts';
import { metText, PROGRESS, PROGRESS_WORDS } from '../../report/compendium.ts';
import { nearestEntries, search } from '../../report/compendium-search.ts';
import { capitalised } from '../../text/figures.ts';
import { Chrome } from '../components/chrome.tsx';
import { EntryCard } from '../components/entry-card.tsx';
import { EntryList, entriesPerPage, progressMark } from '../components/entry-list.tsx';
import { Layer } from '../components/layer.tsx';
import { MouseArea } from '../components/mouse-area.tsx';
import { withHelp } from '../components/overlays.tsx';
import { Pager } from '../components/pager.tsx';
import { Words } from '../components/words.tsx';
import { controlsHelp, type HelpSection } from '../help.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { useTyping } from '../hooks/use-typing.ts';
import { keyPair, withButtons } from '../key-codes.ts';
import { either, moveHint } from '../key-hints.ts';
import { cardRows, cardSize, entryLines, narrowListHeight, tabRows } from '../spans/entry-rows.ts';
import { gap, type Span } from '../spans/span.ts';

const HELP: readonly HelpSection[] = [
  {
    title: 'The compendium',
    lines: [
      "All that the campaign holds, with what you have met, taken and won with in your stored games. A monster's health and damage are given for the first floor, and grow with each floor after it. It takes its intents in turn, while it is at the front.",
    ],
  },
  controlsHelp([
    [
      'Letters',
      'search names and rules; q and t are only letters there',
      'Tap the field at the top to search names and rules.',
    ],
    [
      'Up, Down',
      'move; PgUp, PgDn, Home and End go further',
      'Tap a name to read its entry. Swipe to move through the list.',
    ],
    [
      'Tab, Left, Right',
      'show one kind, or narrow a search to it',
      'Tap a kind, such as Monsters, to show only that kind.',
    ],
    ['Ctrl+U', 'clear the search'],
    ['Esc', 'clear the search, and then go back'],
  ]),
];

/** The first tab holds every kind. */
const TABS: readonly (string | undefined)[] = [undefined, ...SHELVES.map(({ kind }) => kind)];
const LONGEST_QUERY = 40;
const SUGGESTIONS = 5;

interface TabsProps {
  readonly open: string | undefined;
  onOpen(kind: string | undefined): void;
}

function Tabs({ open, onOpen }: TabsProps): ReactElement {
  const { layout } = useAppContext();
  return (
    <Box flexWrap="wrap" height={tabRows(layout)} flexShrink={0}>
      {TABS.map((kind) => {
        const name = capitalised(SHELVES.find((shelf) => shelf.kind === kind)?.plural ?? 'all');
        // The brackets mark the open tab on a terminal without colour.
        const tab: Span =
          kind === open
            ? { text: `[${name}]`, tone: 'accent', bold: true }
            : { text: ` ${name} `, tone: 'muted' };
        return (
          <MouseArea key={name} height={layout.targetRows} onClick={() => onOpen(kind)}>
            <Words spans={[tab]} />
          </MouseArea>
        );
      })}
    </Box>
  );
}

function within(tab: string | undefined, entries: readonly CompendiumEntry[]): readonly CompendiumEntry[] {
  return tab ? entries.filter(({ kind }) => kind === tab) : entries;
}

interface Props {
  /** The id of the entry to begin on. */
  readonly opensAt?: string;
}

function Shelves({ opensAt, onRead }: Props & { onRead(entry: CompendiumEntry): void }): ReactElement {
  const { host, theme, layout, navigation } = useAppContext();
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

  const card = cardSize(layout);
  const height = layout.narrow ? narrowListHeight(layout) : card.height;
  const move = (by: number) => (): void =>
    setPointed(shown[Math.max(0, Math.min(shown.length - 1, cursor + by))]);
  function openTab(kind: string | undefined): void {
    setTab(kind);
    setPointed(undefined);
  }
  const turn = (by: number) => (): void => openTab(TABS.at((TABS.indexOf(tab) + by) % TABS.length));
  function endSearch(): void {
    setQuery('');
    setPointed(entry);
  }
  useKeys({
    upArrow: move(-1),
    downArrow: move(1),
    pageUp: move(-entriesPerPage(height, layout)),
    pageDown: move(entriesPerPage(height, layout)),
    home: move(-shown.length),
    end: move(shown.length),
    leftArrow: turn(-1),
    rightArrow: turn(1),
    tab: turn(1),
    'shift+tab': turn(-1),
    return: entry && cardRows(entry, layout).cut ? () => onRead(entry) : undefined,
    escape: query ? endSearch : navigation.back,
  });
  useTyping(query, LONGEST_QUERY, (typed) => {
    // A search begins among all kinds, or it would miss what the player is looking for.
    if (query === '' && typed !== '') setTab(undefined);
    if (typed !== query) setPointed(undefined);
    setQuery(typed);
  });

  const legend = PROGRESS.toReversed()
    .map((step) => `${progressMark(step, theme).text} ${PROGRESS_WORDS[step]}`)
    .join('  ');
  return (
    <Chrome
      heading="Compendium"
      corner={metText(within(tab, all), discovered)}
      notice={
        found.length > 0
          ? { text: legend, tone: 'muted' }
          : { text: 'Nothing here matches. These are the nearest names.', tone: 'warn' }
      }
      keys={[
        moveHint(theme.ascii ? keyPair('Up', 'Down') : theme.glyphs.upDown),
        ['Tab', 'kind', 'move'],
        [withButtons(keyPair('PgUp', 'PgDn'), 'previous', 'next'), 'page'],
        either(query !== '', ['Esc', 'clear'], ['Esc', 'back']),
      ]}
    >
      <Words
        spans={[
          { text: ' Search: ', tone: 'muted' },
          { text: `${query}_`, bold: true },
          query
            ? gap(0)
            : {
                text: layout.narrow ? ' type any word' : ' type a name, or any word of a rule',
                tone: 'muted',
              },
        ]}
      />
      <Tabs open={tab} onOpen={openTab} />
      <Box flexDirection={layout.narrow ? 'column' : 'row'}>
        <EntryList
          entries={shown}
          cursor={cursor}
          discovered={discovered}
          width={layout.narrow ? layout.width : layout.width - card.width}
          height={height}
          onPoint={setPointed}
        />
        {entry && <EntryCard entry={entry} discovered={discovered} onReadAll={() => onRead(entry)} />}
      </Box>
    </Chrome>
  );
}

/** The compendium, and over it the whole of an entry that its card has no room for. */
function Compendium({ opensAt }: Props): ReactElement {
  const [reading, setReading] = useState<CompendiumEntry>();
  useKeys(reading ? { escape: () => setReading(undefined) } : {});
  return (
    <>
      <Layer hidden={reading !== undefined}>
        <Shelves opensAt={opensAt} onRead={setReading} />
      </Layer>
      {reading && <Pager page={{ title: reading.name, lines: entryLines(reading) }} />}
    </>
  );
}

export const CompendiumPage = withHelp(HELP, Compendium);
