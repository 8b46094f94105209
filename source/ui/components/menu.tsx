import SelectInput, { type ItemProps } from 'ink-select-input';
import { createContext, type ReactElement, useContext, useState } from 'react';
import { useAppContext } from '../hooks/use-app-context.ts';
import { ListeningContext, useKeys } from '../hooks/use-keys.ts';
import { gap, inColumns, type Row } from '../spans/span.ts';
import { MouseArea } from './mouse-area.tsx';
import { Words } from './words.tsx';

export interface MenuItem {
  readonly id: string;
  /** The label, then whatever stands in the columns beside it. */
  readonly cells: Row;
  /** It can be chosen, but is drawn elsewhere and has no row. */
  readonly hidden?: boolean;
}

export interface MenuControls {
  /** With none, nothing is selected and Enter does nothing. */
  readonly cursor: string | undefined;
  readonly onMove?: (id: string) => void;
  /** Without it, the menu is only shown. */
  readonly onChoose?: (id: string) => void;
}

interface Props extends MenuControls {
  readonly items: readonly MenuItem[];
  /** Hears of the pointer in place of `onMove`, for a page that moves the cursor by its own keys. */
  readonly onPoint?: (id: string) => void;
  /** The options are also drawn side by side, so left and right move too. */
  readonly sideways?: boolean;
  /** The rows start at the very edge, and their cells bring their own padding. */
  readonly tight?: boolean;
}

/** The pointer with a space on each side, and the digit with one after. */
export const MENU_LEAD = 5;

/** ink-select-input gives its items only a label, so that is the id by which they find their row. */
const RowsContext = createContext<Props & { readonly rows: ReadonlyMap<string, Row> }>({
  items: [],
  cursor: undefined,
  rows: new Map(),
});

/** The pointer is part of the row: in one style with the label, it costs fewer bytes to move. */
function NoIndicator(): null {
  return null;
}

function Item({ label: id, isSelected }: ItemProps): ReactElement | null {
  const { pointer } = useAppContext().theme.glyphs;
  const { items, rows, tight, onMove, onPoint = onMove, onChoose } = useContext(RowsContext);
  const [label, ...rest] = rows.get(id) ?? [];
  if (!label) return null;
  const digit = items.findIndex((item) => item.id === id) + 1;
  const text = `${digit > 9 ? ' ' : digit} ${label.text}`;
  const lead: Row = isSelected
    ? [{ text: `${pointer} ${text}`, tone: 'accent', bold: true }]
    : [gap(2), { ...label, text }];
  return (
    <MouseArea flexGrow={1} flexShrink={1} onHover={() => onPoint?.(id)} onClick={() => onChoose?.(id)}>
      <Words spans={[gap(tight ? 0 : 1), ...lead, ...rest]} />
    </MouseArea>
  );
}

export function Menu(props: Props): ReactElement {
  const { items, cursor, onMove, onChoose, sideways, tight } = props;
  const listening = useContext(ListeningContext);
  const index = items.findIndex(({ id }) => id === cursor);
  const moveTo = (to: number): void => {
    const item = items.at(to % items.length);
    if (item) onMove?.(item.id);
  };
  useKeys({
    ' ': () => cursor !== undefined && onChoose?.(cursor),
    ...(sideways && { leftArrow: () => moveTo(Math.max(index, 0) - 1), rightArrow: () => moveTo(index + 1) }),
  });

  // ink-select-input keeps a cursor of its own. When ours goes elsewhere, a new key makes it follow.
  const [its, setIts] = useState({ cursor, restarts: 0 });
  if (its.cursor !== cursor) setIts({ cursor, restarts: its.restarts + 1 });
  const highlight = (id: string): void => {
    setIts({ ...its, cursor: id });
    onMove?.(id);
  };

  const shown = items.filter(({ hidden }) => !hidden);
  const cells = shown.map((item) => item.cells);
  const rows = tight ? cells : inColumns(cells);
  return (
    <RowsContext value={{ ...props, rows: new Map(shown.map(({ id }, row) => [id, rows[row] ?? []])) }}>
      <SelectInput<string>
        key={`${items.map(({ id }) => id)}:${its.restarts}`}
        items={items.map(({ id }) => ({ label: id, value: id }))}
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
