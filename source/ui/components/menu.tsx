import { Box } from 'ink';
import SelectInput, { type ItemProps } from 'ink-select-input';
import { createContext, type ReactElement, useContext, useState } from 'react';
import { ListeningContext, useKeys } from '../hooks/use-keys.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { type Entry, type MenuRow, menuRows } from './menu-rows.ts';
import { gap, type Span, Words } from './words.tsx';

export type { Entry };

interface Props {
  readonly entries: readonly Entry[];
  /** With none, nothing is selected and Enter does nothing. */
  readonly cursor: string | undefined;
  readonly onMove?: (id: string) => void;
  /** Without it, the menu is only shown. */
  readonly onChoose?: (id: string) => void;
  /** The options are also drawn side by side, so left and right move too. */
  readonly sideways?: boolean;
}

/** ink-select-input gives its items only a label, so that is the id by which they find their row. */
const RowsContext = createContext<ReadonlyMap<string, MenuRow>>(new Map());

/** The pointer is part of the row: in one style with the label, it costs fewer bytes to move. */
function NoIndicator(): null {
  return null;
}

function Item({ label: id, isSelected }: ItemProps): ReactElement | null {
  const { pointer } = useSurroundings().theme.glyphs;
  const row = useContext(RowsContext).get(id);
  if (!row) return null;
  const [digit = gap(0), label = gap(0), ...rest] = row.spans;
  const lead: Span[] = isSelected
    ? [gap(1), { text: `${pointer} ${digit.text}${label.text}`, tone: 'accent', bold: true }]
    : [gap(3), digit, label];
  const words = <Words spans={[...lead, ...rest]} />;
  if (!row.runOn) return words;
  return (
    <Box flexDirection="column">
      {words}
      <Words spans={[row.runOn]} />
    </Box>
  );
}

function numbered(entries: readonly Entry[], width: number): Map<string, MenuRow> {
  return new Map(
    [...menuRows(entries, width)].map(([id, row]) => {
      const digit = entries.findIndex((entry) => entry.id === id) + 1;
      return [id, { ...row, spans: [{ text: `${digit} `, tone: row.spans[0]?.tone }, ...row.spans] }];
    }),
  );
}

export function Menu({ entries, cursor, onMove, onChoose, sideways }: Props): ReactElement {
  const listening = useContext(ListeningContext);
  const { width } = useSurroundings().layout;
  const index = entries.findIndex(({ id }) => id === cursor);
  const moveTo = (to: number): void => {
    const entry = entries.at(to % entries.length);
    if (entry) onMove?.(entry.id);
  };
  useKeys(
    sideways ? { leftArrow: () => moveTo(Math.max(index, 0) - 1), rightArrow: () => moveTo(index + 1) } : {},
  );

  // ink-select-input keeps a cursor of its own. When ours goes elsewhere, a new key makes it follow.
  const [its, setIts] = useState({ cursor, restarts: 0 });
  if (its.cursor !== cursor) setIts({ cursor, restarts: its.restarts + 1 });
  const highlight = (id: string): void => {
    setIts({ ...its, cursor: id });
    onMove?.(id);
  };

  return (
    <RowsContext value={numbered(entries, width)}>
      <SelectInput<string>
        key={`${entries.map(({ id }) => id)}:${its.restarts}`}
        items={entries.map(({ id }) => ({ label: id, value: id }))}
        initialIndex={index}
        isFocused={listening && onChoose !== undefined}
        indicatorComponent={NoIndicator}
        itemComponent={Item}
        // With nothing selected, Up and Enter report no item.
        onHighlight={(item?: { value: string }) => (item ? highlight(item.value) : moveTo(-1))}
        onSelect={(item?: { value: string }) => item && onChoose?.(item.value)}
      />
    </RowsContext>
  );
}
