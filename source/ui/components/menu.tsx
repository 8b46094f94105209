import { dequal } from 'dequal';
import { Box } from 'ink';
import SelectInput, { type IndicatorProps, type ItemProps } from 'ink-select-input';
import { createContext, memo, type ReactElement, useContext, useMemo, useState } from 'react';
import { useAppContext } from '../hooks/use-app-context.ts';
import { ListeningContext, useKeys } from '../hooks/use-keys.ts';
import type { MouseHandlers } from '../mouse.ts';
import { type Arming, armedRows } from '../spans/armed.ts';
import {
  hasGapUnder,
  type MenuItem,
  type MenuOptions,
  type PlacedItem,
  shapeMenu,
} from '../spans/menu-shape.ts';
import { gap, type Row, type Span } from '../spans/span.ts';
import { MouseArea } from './mouse-area.tsx';
import { SpanRows, Words } from './words.tsx';

export type { MenuItem };

export interface MenuControls {
  /** The id of the selected item. When it is undefined, nothing is selected and Enter does nothing. */
  readonly cursor: string | undefined;
  /** Set while a finger has previewed the selected item, so that its next tap picks it. */
  readonly armed?: Arming;
  readonly onMove?: (id: string) => void;
  /** Called with the item that the player picks. A menu without this handler takes no keys. */
  readonly onChoose?: (id: string) => void;
  /** Called when a finger asks what the words of an item mean. Undefined if the screen has no explanations. */
  readonly onExplain?: (id: string) => void;
  /** Whether picking an item costs nothing, so that one tap is enough. By default an item takes two taps. */
  readonly isFree?: (id: string) => boolean;
}

/** The `isFree` of a menu in which no pick costs anything. */
export const ALL_FREE = (): boolean => true;

/** The mouse handlers for one item of a menu, wherever the item is drawn. */
export function handlersFor(id: string, { cursor, onMove, onChoose, isFree }: MenuControls): MouseHandlers {
  // A replay only shows its menu.
  if (!onChoose) return {};
  return {
    onHover: () => onMove?.(id),
    onClick: () => onChoose?.(id),
    commits: isFree?.(id) ? undefined : { id, selected: id === cursor },
  };
}

interface Props extends MenuControls, MenuOptions {
  readonly items: readonly MenuItem[];
  /** Called in place of `onMove` when the mouse is over an item, for a page that handles the arrow keys itself. */
  readonly onPoint?: (id: string) => void;
  /** True if the screen draws options side by side, so that Left and Right move the cursor too. */
  readonly sideways?: boolean;
}

/** What the pointer and the items need to draw themselves, which ink-select-input has no way to pass on. */
interface Drawing {
  /** Where each item goes, by its id. An item that the screen draws elsewhere, such as a card, has no place. */
  readonly places: ReadonlyMap<string, PlacedItem>;
  /** The digit or letter that picks each item, by its id. */
  readonly shortcuts: ReadonlyMap<string, string>;
  readonly cursor: string | undefined;
  /** What the next tap would do to the selected item, if a finger has previewed it. */
  readonly armed?: Arming;
  /** The blank columns before the pointer. */
  readonly indent: number;
}

const DrawingContext = createContext<Drawing>({
  places: new Map(),
  shortcuts: new Map(),
  cursor: undefined,
  indent: 0,
});

/** The pointer and the space after it. */
const POINTER_WIDTH = 2;
/** The pointer and the selected label share one style, so that moving the cursor writes fewer bytes. */
const SELECTED = { tone: 'accent', bold: true } as const satisfies Partial<Span>;

/** The `indicatorComponent` of ink-select-input: the pointer beside the selected item. */
function Pointer({ isSelected }: IndicatorProps): ReactElement | null {
  const { glyphs } = useAppContext().theme;
  const { places, cursor, indent } = useContext(DrawingContext);
  const place = isSelected && cursor !== undefined ? places.get(cursor) : undefined;
  if (!place) return null;
  return (
    <Box position="absolute" marginLeft={place.left + indent} marginTop={place.top} width={POINTER_WIDTH}>
      <Words spans={[{ text: `${glyphs.pointer} `, ...SELECTED }]} />
    </Box>
  );
}

/** An item's text. It is memoised, because a move of the cursor changes only two items. */
const ItemText = memo(function ItemText({
  rows,
  left,
  top,
  width,
}: Omit<PlacedItem, 'height'>): ReactElement {
  return (
    <Box position="absolute" flexDirection="column" marginLeft={left} marginTop={top} width={width}>
      <SpanRows rows={rows} />
    </Box>
  );
}, dequal);

/** An item that the next tap would pick. The item is drawn over the pointer, so that it is one block of colour. */
function ArmedItem({
  place,
  indent,
  arming,
}: {
  readonly place: PlacedItem;
  readonly indent: number;
  readonly arming: Arming;
}): ReactElement {
  const { pointer } = useAppContext().theme.glyphs;
  return <ItemText {...place} rows={armedRows(place, `${' '.repeat(indent)}${pointer} `, arming)} />;
}

/**
 * The `itemComponent` of ink-select-input: an item's shortcut, label and details. The package only stacks
 * items in order, so each item moves itself to its place, which may be in a second column or above the first item.
 */
function Item({ value: id = '', isSelected }: ItemProps & { readonly value?: string }): ReactElement | null {
  const { places, shortcuts, armed, indent } = useContext(DrawingContext);
  const place = places.get(id);
  if (!place) return null;
  if (armed && isSelected && place.height > 1)
    return <ArmedItem place={place} indent={indent} arming={armed} />;
  const [[label = gap(0), ...details] = [], ...below] = place.rows;
  const text = `${shortcuts.get(id)} ${label.text}`;
  const first: Row = [
    isSelected ? { text, ...SELECTED, inverse: Boolean(armed) } : { ...label, text },
    ...details,
  ];
  const lead = indent + POINTER_WIDTH;
  const { left, top, width } = place;
  return (
    <>
      <ItemText rows={[first]} left={left + lead} top={top} width={width - lead} />
      {below.length > 0 && <ItemText rows={below} left={left} top={top + 1} width={width} />}
    </>
  );
}

/**
 * A list to pick from, by the arrow keys and Enter, a digit or the mouse. ink-select-input draws it and reads
 * the keys.
 */
export function Menu(props: Props): ReactElement {
  const { items, cursor, armed, onMove, onPoint = onMove, onChoose, sideways, tight } = props;
  const { layout, terminal } = useAppContext();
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

  // ink-select-input keeps its own cursor, which no prop can move. When the mouse or the page moves
  // `cursor`, the list is mounted again under a new React key, so that it starts on the right item.
  const [list, setList] = useState({ cursor, mounts: 0 });
  if (list.cursor !== cursor) setList({ cursor, mounts: list.mounts + 1 });
  const highlight = (id: string): void => {
    setList({ ...list, cursor: id });
    onMove?.(id);
  };

  const { width, across, itemRows } = props;
  const { places, height } = useMemo(
    () => shapeMenu(items, layout, { width, across, itemRows, tight }),
    [items, layout, width, across, itemRows, tight],
  );
  // A touch screen keeps the digits, which also number the items, but a letter only names a key.
  const { touch } = terminal.abilities;
  const shortcuts = new Map(
    items.map(({ id, letter }, order) => [
      id,
      (letter && touch ? ' ' : letter) ?? (order < 9 ? `${order + 1}` : ' '),
    ]),
  );
  return (
    <Box height={height} flexShrink={0}>
      <DrawingContext value={{ places, shortcuts, cursor, armed, indent: tight ? 0 : 1 }}>
        <SelectInput<string>
          key={`${items.map(({ id }) => id)}:${list.mounts}`}
          items={items.map(({ id, cells }) => ({ label: cells[0]?.text ?? '', value: id }))}
          initialIndex={index}
          isFocused={listening && onChoose !== undefined}
          indicatorComponent={Pointer}
          itemComponent={Item}
          // With nothing selected, Up and Enter report no item.
          onHighlight={(item?: { value: string }) => (item ? highlight(item.value) : moveTo(-1))}
          onSelect={(item?: { value: string }) => item && onChoose?.(item.value)}
        />
      </DrawingContext>
      {/* The mouse areas lie outside the list, so that the area under the mouse survives when the list is mounted again. */}
      {[...places].map(([id, place]) => (
        <MouseArea
          key={id}
          position="absolute"
          marginLeft={place.left}
          marginTop={place.top}
          width={place.width}
          height={place.height}
          // A previewed item fills its rows with colour, so it leaves no gap.
          endsBlank={hasGapUnder(place, places) && !(armed && id === cursor)}
          {...handlersFor(id, { ...props, onMove: onPoint })}
        />
      ))}
    </Box>
  );
}
