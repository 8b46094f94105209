import { dequal } from 'dequal';
import { Box } from 'ink';
import SelectInput from 'ink-select-input';
import { memo, type ReactElement, type RefObject, useContext, useRef, useState } from 'react';
import { useAppContext } from '../hooks/use-app-context.ts';
import { ListeningContext, useKeys } from '../hooks/use-keys.ts';
import { type MenuItem, type MenuOptions, type PlacedItem, shapeMenu } from '../spans/menu-shape.ts';
import { gap, type Row } from '../spans/span.ts';
import { MouseArea } from './mouse-area.tsx';
import { SpanRows } from './words.tsx';

export type { MenuItem };

export interface MenuControls {
  /** With none, nothing is selected and Enter does nothing. */
  readonly cursor: string | undefined;
  readonly onMove?: (id: string) => void;
  /** Without it, the menu is only shown. */
  readonly onChoose?: (id: string) => void;
}

interface Props extends MenuControls, MenuOptions {
  readonly items: readonly MenuItem[];
  /** Hears of the pointer in place of `onMove`, for a page that moves the cursor by its own keys. */
  readonly onPoint?: (id: string) => void;
  /** The options are also drawn side by side, so left and right move too. */
  readonly sideways?: boolean;
}

interface RowProps {
  readonly id: string;
  readonly place: PlacedItem;
  readonly latest: RefObject<Props>;
}

/** ink-select-input hears the keys, and the rows are drawn beside it, where each can be left as it is. */
function Nothing(): null {
  return null;
}

/** Drawn anew only when its words change, as two do when the cursor moves. So it is given no fresh handlers. */
const MenuRow = memo(function MenuRow({ id, place, latest }: RowProps): ReactElement {
  const { rows, left, top, width, height } = place;
  return (
    <MouseArea
      position="absolute"
      marginLeft={left}
      marginTop={top}
      width={width}
      height={height}
      onHover={() => (latest.current.onPoint ?? latest.current.onMove)?.(id)}
      onClick={() => latest.current.onChoose?.(id)}
    >
      <SpanRows rows={rows} />
    </MouseArea>
  );
}, dequal);

/** An item's rows, with its digit. The pointer is in one style with the label, which costs fewer bytes to move. */
function withLead({ rows }: PlacedItem, digit: string, pointer: string | undefined, indent: number): Row[] {
  const [[label = gap(0), ...rest] = [], ...below] = rows;
  const text = `${digit} ${label.text}`;
  const lead: Row = pointer
    ? [{ text: `${pointer} ${text}`, tone: 'accent', bold: true }]
    : [gap(2), { ...label, text }];
  return [[gap(indent), ...lead, ...rest], ...below];
}

export function Menu(props: Props): ReactElement {
  const { items, cursor, onMove, onChoose, sideways, tight } = props;
  const { layout, theme } = useAppContext();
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

  const latest = useRef(props);
  latest.current = props;
  const { places, height } = shapeMenu(items, layout, props);
  return (
    <Box height={height} flexShrink={0}>
      {items.map(({ id, letter }, order) => {
        const place = places.get(id);
        if (!place) return null;
        const digit = letter ?? (order < 9 ? `${order + 1}` : ' ');
        const rows = withLead(place, digit, id === cursor ? theme.glyphs.pointer : undefined, tight ? 0 : 1);
        return <MenuRow key={id} id={id} place={{ ...place, rows }} latest={latest} />;
      })}
      <Box display="none">
        <SelectInput<string>
          key={`${items.map(({ id }) => id)}:${its.restarts}`}
          items={items.map(({ id }) => ({ label: id, value: id }))}
          initialIndex={index}
          isFocused={listening && onChoose !== undefined}
          indicatorComponent={Nothing}
          itemComponent={Nothing}
          // With nothing selected, Up and Enter report no item.
          onHighlight={(item?: { value: string }) => (item ? highlight(item.value) : moveTo(-1))}
          onSelect={(item?: { value: string }) => item && onChoose?.(item.value)}
        />
      </Box>
    </Box>
  );
}
