import type { ReactElement } from 'react';
import type { Advice } from '../../coach/advice.ts';
import type { Die } from '../../engine/facts/fighter.ts';
import type { Menu as GameMenu, Option } from '../../engine/facts/menu.ts';
import { Menu, type MenuControls, type MenuItem } from '../components/menu.tsx';
import { MouseArea } from '../components/mouse-area.tsx';
import { Panel } from '../components/panel.tsx';
import { Pinned } from '../components/pinned.tsx';
import { Words } from '../components/words.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { hasRow } from '../keyed.ts';
import { coachCell } from '../spans/coach-cell.ts';
import { widthOf } from '../spans/span.ts';
import { MOVE_ROWS } from './battle-heights.ts';
import { DiceTitle, diceSpans } from './dice-title.tsx';
import { cellsOf, LEAD, type MoveColumns } from './move-cells.ts';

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
  dice,
  advice,
  ...controls
}: Props): ReactElement {
  const { theme } = useAppContext();
  const { pip } = theme.glyphs;
  const { cursor, onMove, onChoose } = controls;
  const options = menu.options.filter(hasRow);
  const items = options.map(
    (option, index): MenuItem => ({
      id: option.id,
      cells: cellsOf(option, columns, coachCell(option, advice, theme), Math.floor(width / across), pip),
      hidden: index >= MOVE_ROWS || option.lockedBy?.kind === 'empty-slot',
    }),
  );
  // With the rune's guess in the border too, there is no room for costs.
  const crowded = options.length > MOVE_ROWS + 2;
  const extras = options.slice(MOVE_ROWS).map((option, index) => {
    const { id, lockedBy, shortcut = MOVE_ROWS + index + 1 } = option;
    if (lockedBy?.kind === 'no-potions' && id !== cursor) return null;
    const best = coachCell(option, advice, theme).bold ? `${theme.glyphs.best} ` : '';
    const text = ` ${id === cursor ? `${theme.glyphs.pointer} ` : ''}${shortcut} ${extraLabel(option, crowded ? '' : pip).trim()} ${best}`;
    return (
      <MouseArea
        key={id}
        marginTop={1 - itemRows}
        paddingTop={itemRows - 1}
        onHover={() => onMove?.(id)}
        onClick={() => onChoose?.(id)}
      >
        <Words
          spans={[
            id === cursor
              ? { text, tone: 'accent', bold: true }
              : { text, tone: lockedBy ? 'muted' : 'plain' },
          ]}
        />
      </MouseArea>
    );
  });
  // The heading of the costs gives way to a long row of dice.
  const costAt = LEAD + columns.label;
  const headsCosts = columns.cost > 0 && (dice ? widthOf(diceSpans(dice, theme.colourless)) : 0) <= costAt;
  const headsAt = headsCosts ? costAt : costAt + columns.cost + columns.coach;
  const heads = `${headsCosts ? 'cost'.padEnd(columns.cost + columns.coach) : ''}${'deal'.padEnd(columns.deal)}take`;
  return (
    <Panel
      width={width}
      height={height}
      paddingX={0}
      title={dice ? <DiceTitle dice={dice} /> : { text: 'Moves', tone: 'muted' }}
      footer={extras}
    >
      <Menu items={items} width={width - 2} across={across} itemRows={itemRows} tight {...controls} />
      {Array.from({ length: options.every(({ guess }) => guess) ? 0 : across }, (_, column) => (
        <Pinned key={column} left={headsAt - 1 + column * Math.floor((width - 2) / across)} top={-1}>
          <Words spans={[{ text: ` ${heads} `, tone: 'muted' }]} />
        </Pinned>
      ))}
    </Panel>
  );
}
