import { type ReactElement, useMemo } from 'react';
import type { Advice } from '../../coach/advice.ts';
import type { Die } from '../../engine/facts/fighter.ts';
import type { Menu as GameMenu, Option } from '../../engine/facts/menu.ts';
import { handlersFor, Menu, type MenuControls, type MenuItem } from '../components/menu.tsx';
import { MouseArea } from '../components/mouse-area.tsx';
import { Panel } from '../components/panel.tsx';
import { PinnedText } from '../components/pinned.tsx';
import { Words } from '../components/words.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { hasRow } from '../keyed.ts';
import { PANEL } from '../layout.ts';
import { armedWordings } from '../spans/armed.ts';
import { coachCell } from '../spans/coach-cell.ts';
import { widthOf } from '../spans/span.ts';
import { MOVE_ROWS } from './battle-heights.ts';
import { DiceTitle, diceSpans } from './dice-title.tsx';
import { cellsOf, LEAD, type MoveColumns, tileOf } from './move-cells.ts';

interface Props extends MenuControls {
  /** The menu or the submenu that is open. */
  readonly menu: GameMenu;
  readonly columns: MoveColumns;
  /** The panel's width, which may be more than its columns need. */
  readonly width: number;
  readonly height: number;
  /**
   * `across` is how many moves stand side by side, and `itemRows` is the height of each. Touch screens raise
   * them.
   */
  readonly across: number;
  readonly itemRows: number;
  /** True to draw each move as a tile, with its numbers under its name. */
  readonly tiled: boolean;
  readonly dice?: readonly Die[];
  readonly advice?: Advice;
}

/** The name of an option in the bottom border, with how many potions it holds or the Focus that it costs. */
function extraLabel({ label, potions, cost }: Option, pip: string): string {
  if (potions) return `${label} (${potions.length})`;
  return cost?.focus ? `${label} ${pip.repeat(cost.focus)}` : label;
}

/** The hero's dice and moves, with what each would deal and take. */
export function MovesPanel({
  menu,
  columns,
  width,
  height,
  across,
  itemRows,
  tiled,
  dice,
  advice,
  ...controls
}: Props): ReactElement {
  const { theme, terminal } = useAppContext();
  const { pip } = theme.glyphs;
  const { cursor, armed } = controls;
  const each = Math.floor((width - 2) / across);
  const options = menu.options.filter(hasRow);
  /** Moves the cursor, and carries it on over empty slots, which have no row. */
  function moveOver(id: string): void {
    const [from, to] = [cursor, id].map((one) => options.findIndex((option) => option.id === one));
    const goesUp = to === (from ?? 0) - 1 || (from === 0 && to === options.length - 1);
    const ahead = goesUp ? options.slice(0, (to ?? 0) + 1).reverse() : [...options.slice(to), ...options];
    controls.onMove?.(ahead.find(({ lockedBy }) => lockedBy?.kind !== 'empty-slot')?.id ?? id);
  }
  // The rows do not depend on the cursor, so a key that only moves it reuses them.
  const items = useMemo(
    () =>
      menu.options.filter(hasRow).map((option, index): MenuItem => {
        const coach = coachCell(option, advice, theme);
        const rows = tiled
          ? tileOf(option, coach, each, pip)
          : { cells: cellsOf(option, columns, coach, Math.floor(width / across), pip) };
        return {
          id: option.id,
          ...rows,
          hidden: index >= MOVE_ROWS || option.lockedBy?.kind === 'empty-slot',
        };
      }),
    [menu, advice, theme, tiled, each, pip, columns, width, across],
  );
  // With the rune's guess in the border too, there is no room for costs.
  const crowded = options.length > MOVE_ROWS + 2;
  // A finger that just misses an option in the border must not land on a move, so a spare row goes to the option.
  const lines = Math.ceil(items.filter(({ hidden }) => !hidden).length / across);
  const reach = itemRows > 1 && PANEL.rows + lines * itemRows < height ? 1 : 0;
  const extras = options.slice(MOVE_ROWS).map((option, index) => {
    const { id, lockedBy, shortcut = MOVE_ROWS + index + 1 } = option;
    if (lockedBy?.kind === 'no-potions' && id !== cursor) return null;
    const best = coachCell(option, advice, theme).bold ? `${theme.glyphs.best} ` : '';
    const key = terminal.abilities.touch ? '' : `${shortcut} `;
    const name = extraLabel(option, crowded ? '' : pip).trim();
    const words = armed && id === cursor ? armedWordings(armed, name)[1] : name;
    const text = ` ${id === cursor ? `${theme.glyphs.pointer} ` : ''}${key}${words} ${best}`;
    return (
      <MouseArea
        key={id}
        height={itemRows + reach}
        marginTop={-reach}
        paddingTop={reach}
        overhangs={itemRows > 1}
        {...handlersFor(id, controls)}
      >
        <Words
          spans={[
            id === cursor
              ? { text, tone: 'accent', bold: true, inverse: armed !== undefined }
              : { text, tone: lockedBy ? 'muted' : 'plain' },
          ]}
        />
      </MouseArea>
    );
  });
  // The heading of the costs gives way to a long row of dice, and then the word "Dice" does.
  const diceEnd = (named: boolean): number =>
    dice ? 1 + widthOf(diceSpans(dice, theme.colourless, named)) : 0;
  const costAt = LEAD + columns.label;
  const beforeDeal = columns.cost + columns.coach;
  const headsCosts = columns.cost > 0 && diceEnd(true) <= costAt;
  const headsAt = headsCosts ? costAt : costAt + beforeDeal;
  const heads = `${headsCosts ? 'cost'.padEnd(beforeDeal) : ''}${'deal'.padEnd(columns.deal)}take`;
  const headed = tiled || options.every(({ guess }) => guess) ? 0 : across;
  const rule = options.find(({ id }) => id === cursor)?.ruleOnScreen;
  return (
    <Panel
      width={width}
      height={height}
      paddingX={0}
      title={
        dice ? (
          <DiceTitle dice={dice} named={tiled || diceEnd(true) <= headsAt} />
        ) : (
          { text: 'Moves', tone: 'muted' }
        )
      }
      footer={rule ? <Words spans={[{ text: ` ${rule} `, tone: 'accent' }]} /> : extras}
    >
      <Menu
        items={items}
        width={width - 2}
        across={across}
        itemRows={itemRows}
        tight
        {...controls}
        onMove={moveOver}
      />
      {Array.from({ length: headed }, (_, column) => (
        <PinnedText
          key={column}
          left={headsAt - 1 + column * each}
          top={-1}
          lines={[{ text: ` ${heads} `, tone: 'muted' }]}
        />
      ))}
    </Panel>
  );
}
