import { Box } from 'ink';
import SelectInput, { type IndicatorProps, type ItemProps } from 'ink-select-input';
import { createContext, type ReactElement, useContext } from 'react';
import { ListeningContext, useKeys } from '../hooks/use-keys.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { gap, type Span, Words, widthOf } from './words.tsx';

export interface Entry {
  readonly id: string;
  /** The label, then whatever stands in the columns beside it. */
  readonly cells: readonly Span[];
  /** The last cell is a list, whose last items are left out if the row is too long. */
  readonly endsInList?: boolean;
}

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
const RowsContext = createContext<ReadonlyMap<string, readonly Span[]>>(new Map());

const POINTER_WIDTH = 3;

function Pointer({ isSelected }: IndicatorProps): ReactElement {
  const { pointer } = useSurroundings().theme.glyphs;
  return (
    <Box width={POINTER_WIDTH} flexShrink={0} paddingLeft={1}>
      {isSelected && <Words spans={[{ text: pointer, tone: 'accent', bold: true }]} />}
    </Box>
  );
}

function Item({ label: id, isSelected }: ItemProps): ReactElement {
  const row = useContext(RowsContext).get(id) ?? [];
  const [digit = gap(0), label = gap(0), ...rest] = row;
  return <Words spans={isSelected ? [digit, { ...label, tone: 'accent', bold: true }, ...rest] : row} />;
}

function shortened(row: Span[], width: number): Span[] {
  const list = row.at(-1);
  if (!list?.text || widthOf(row) <= width) return row;
  const kept = list.text.split(', ').slice(0, -1).join(', ');
  return kept ? shortened(row.with(-1, { ...list, text: kept }), width) : row.slice(0, -2);
}

/** Each entry as its digit, its label and its other cells, in columns as wide as they need. */
function inColumns(entries: readonly Entry[], width: number): Map<string, Span[]> {
  const widthAt = (column: number): number =>
    Math.max(...entries.map(({ cells }) => cells[column]?.text.length ?? 0));
  return new Map(
    entries.map(({ id, cells, endsInList }, index) => {
      const last = cells.findLastIndex(({ text }) => text !== '');
      const spans = cells
        .slice(0, last + 1)
        .flatMap((cell, column) =>
          column === last ? [cell] : [cell, gap(widthAt(column) && widthAt(column) - cell.text.length + 2)],
        );
      const row: Span[] = [{ text: `${index + 1} `, tone: 'muted' }, ...spans];
      return [id, endsInList && last === cells.length - 1 ? shortened(row, width) : row];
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

  return (
    <RowsContext value={inColumns(entries, width - POINTER_WIDTH)}>
      <SelectInput<string>
        // It keeps a cursor of its own, so a new key is how it is told to follow ours.
        key={`${entries.map(({ id }) => id)}:${index}`}
        items={entries.map(({ id }) => ({ label: id, value: id }))}
        initialIndex={index}
        isFocused={listening && onChoose !== undefined}
        indicatorComponent={Pointer}
        itemComponent={Item}
        // With nothing selected, Up and Enter report no item.
        onHighlight={(item?: { value: string }) => (item ? onMove?.(item.value) : moveTo(-1))}
        onSelect={(item?: { value: string }) => item && onChoose?.(item.value)}
      />
    </RowsContext>
  );
}
