import { memo, type ReactElement } from 'react';
import type { Advice } from '../../coach/advice.ts';
import { rangeText } from '../../engine/dice.ts';
import type { Die } from '../../engine/facts/fighter.ts';
import type { Menu as GameMenu, Option } from '../../engine/facts/menu.ts';
import { outcomesOfKind } from '../../engine/facts/preview.ts';
import { lockText } from '../../words/locks.ts';
import { KILLS } from '../../words/options.ts';
import { Menu, type MenuControls, type MenuItem } from '../components/menu.tsx';
import { MouseArea } from '../components/mouse-area.tsx';
import { Panel } from '../components/panel.tsx';
import { Pinned } from '../components/pinned.tsx';
import { Words } from '../components/words.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { hasRow } from '../keyed.ts';
import { coachCell } from '../spans/coach-cell.ts';
import { type Row, type Span, widthOf } from '../spans/span.ts';
import { guessCells } from './guess-cells.ts';
import { Lookable } from './lookable.tsx';
import { DICE_LOOK } from './looks.ts';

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

/** How wide each column is, with the space after it, and the whole panel. */
export interface MoveColumns {
  readonly label: number;
  readonly coach: number;
  readonly deal: number;
  readonly take: number;
  readonly width: number;
}

/**
 * How many options get a row. Further options, such as potions and runes, go in the panel's bottom border.
 */
export const MOVE_ROWS = 6;
/** The width before a move's label: the pointer and the digit, each followed by a space. */
const LEAD = 4;
const VERDICT = 'may kill'.length;
const COACH = '* 25 HP worse '.length;

/**
 * The widths of the panel's columns. They allow for the submenus and the dice too, so that the panel does not
 * change size.
 */
export function moveColumns(top: GameMenu, dice: boolean, coaching: boolean, narrow: boolean): MoveColumns {
  const options = top.options
    .filter(hasRow)
    .flatMap((option, index) => [
      ...(index < MOVE_ROWS ? [option] : []),
      ...(narrow ? [] : (option.submenu?.options ?? [])),
    ]);
  const widest = (least: number, text: (option: Option) => string | undefined): number =>
    1 + Math.max(least, ...options.map((option) => text(option)?.length ?? 0));
  const label = widest(dice ? (narrow ? 11 : 14) : 7, (option) => option.label);
  const deal = widest(4, ({ preview }) => preview && rangeText(preview.deal));
  const take = widest(5, ({ preview }) => preview && rangeText(preview.take));
  const coach = coaching ? (narrow ? 2 : COACH) : 0;
  return { label, coach, deal, take, width: 2 + LEAD + label + coach + deal + take + VERDICT + 1 };
}

/** The word or two at the end of a move's row. */
function verdictOf({ preview, outcomes = [], cost }: Option): Span {
  if (preview?.fatal === 'sure') return { text: 'FATAL', tone: 'bad', bold: true };
  if (preview?.fatal === 'maybe') return { text: 'may die', tone: 'bad', bold: true };
  if (outcomesOfKind(outcomes, 'stays-put').length > 0 && preview?.kills === 'no')
    return { text: 'fails', tone: 'warn' };
  if (!preview || preview.kills === 'no') {
    // A quick move's row names the status that it gives, which may depend on more than its rule says.
    const [given] = outcomesOfKind(outcomes, 'status').filter(({ who }) => who !== null);
    return { text: cost?.quick ? (given?.status ?? 'quick') : '', tone: 'muted' };
  }
  const sure = outcomes.filter((outcome) => outcome.sure);
  const { length } = outcomesOfKind(sure, 'falls');
  const kills = length > 1 ? `kills ${length}` : KILLS[preview.kills];
  return { text: outcomesOfKind(sure, 'wins').length > 0 ? 'wins' : kills, tone: 'good', bold: true };
}

function cellsOf(option: Option, columns: MoveColumns, coach: Span, width: number): Row {
  const { label, preview, lockedBy, spent } = option;
  const name: Span = { text: label.padEnd(columns.label), tone: lockedBy || spent ? 'muted' : 'plain' };
  const advised = {
    ...coach,
    text: (columns.coach < COACH ? coach.text.slice(0, columns.coach) : coach.text).padEnd(columns.coach),
  };
  if (lockedBy) return [name, { text: lockText(lockedBy), tone: 'muted' }];
  if (option.guess) return guessCells(option.guess, name, advised, width - 2 - LEAD);
  if (!preview) return [name, advised];
  const cells: Row = [
    name,
    advised,
    {
      text: rangeText(preview.deal).padEnd(columns.deal),
      bold: preview.deal.max > 0,
      tone: preview.deal.max > 0 ? 'plain' : 'muted',
    },
    { text: rangeText(preview.take).padEnd(columns.take), tone: preview.take.max > 0 ? 'bad' : 'good' },
  ];
  const verdict = verdictOf(option);
  if (2 + LEAD + widthOf([...cells, verdict]) <= width) return [...cells, verdict];
  // The row is too narrow for its verdict, which the notice gives anyway. A warning of death is kept, in
  // place of the damage taken.
  return preview.fatal === 'no' ? cells : [...cells.slice(0, -1), verdict];
}

const Dice = memo(function Dice({ dice: [now, ...later] }: { readonly dice: readonly Die[] }): ReactElement {
  const { colourless } = useAppContext().theme;
  return (
    <Lookable id={DICE_LOOK}>
      <Words
        spans={[
          { text: ' Dice ' },
          {
            text: colourless ? `[${now?.pips}]` : ` ${now?.pips} `,
            tone: 'magic',
            bold: true,
            inverse: true,
          },
          { text: `${later.map(({ pips }) => ` ${pips}`).join('')} `, tone: 'magic', bold: true },
        ]}
      />
    </Lookable>
  );
});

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
  const { cursor, onMove, onChoose } = controls;
  const options = menu.options.filter(hasRow);
  const items = options.map(
    (option, index): MenuItem => ({
      id: option.id,
      cells: cellsOf(option, columns, coachCell(option, advice, theme), Math.floor(width / across)),
      hidden: index >= MOVE_ROWS || option.lockedBy?.kind === 'empty-slot',
    }),
  );
  const extras = options.slice(MOVE_ROWS).map((option, index) => {
    const { id, label, lockedBy, shortcut = MOVE_ROWS + index + 1 } = option;
    if (lockedBy?.kind === 'no-potions' && id !== cursor) return null;
    const best = coachCell(option, advice, theme).bold ? `${theme.glyphs.best} ` : '';
    const text = ` ${id === cursor ? `${theme.glyphs.pointer} ` : ''}${shortcut} ${label} ${best}`;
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
  const dealAt = LEAD + columns.label + columns.coach;
  return (
    <Panel
      width={width}
      height={height}
      paddingX={0}
      title={dice ? <Dice dice={dice} /> : { text: 'Moves', tone: 'muted' }}
      footer={extras}
    >
      <Menu items={items} width={width - 2} across={across} itemRows={itemRows} tight {...controls} />
      {Array.from({ length: options.every(({ guess }) => guess) ? 0 : across }, (_, column) => (
        <Pinned key={column} left={dealAt - 1 + column * Math.floor((width - 2) / across)} top={-1}>
          <Words spans={[{ text: ` ${'deal'.padEnd(columns.deal)}take `, tone: 'muted' }]} />
        </Pinned>
      ))}
    </Panel>
  );
}
