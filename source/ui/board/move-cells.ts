// The columns of the moves panel, and the cells of each move's row.
import { rangeText } from '../../engine/dice.ts';
import type { Menu, Option } from '../../engine/facts/menu.ts';
import { outcomesOfKind } from '../../engine/facts/preview.ts';
import { lockText } from '../../words/locks.ts';
import { KILLS } from '../../words/options.ts';
import { hasRow } from '../keyed.ts';
import { gap, type Row, type Span, widthOf } from '../spans/span.ts';
import { MOVE_ROWS } from './battle-heights.ts';
import { guessCells } from './guess-cells.ts';

/** How wide each column is, with the space after it, and the whole panel. */
export interface MoveColumns {
  readonly label: number;
  readonly cost: number;
  readonly coach: number;
  readonly deal: number;
  readonly take: number;
  readonly width: number;
}

/** The width before a move's label: the pointer and the digit, each followed by a space. */
export const LEAD = 4;
const VERDICT = 'may kill'.length;
const COACH = '* 25 HP worse '.length;

/** What a move costs: a `pip` for each Focus that it spends or gains, and whether it is quick. */
export function costCell({ cost, outcomes = [] }: Option, pip: string): string {
  if (!cost) return '';
  const [gain] = outcomesOfKind(outcomes, 'gains-focus').filter(({ byMove }) => byMove);
  const focus =
    cost.focus === 0 && gain && !cost.quick ? `gain ${pip.repeat(gain.amount.min)}` : pip.repeat(cost.focus);
  return [focus, cost.quick && 'quick'].filter(Boolean).join(' ');
}

/** The widths of the panel's columns. They allow for the submenus and the dice too, so that the panel does not change size. */
export function moveColumns(top: Menu, dice: boolean, coaching: boolean, narrow: boolean): MoveColumns {
  const options = top.options
    .filter(hasRow)
    .flatMap((option, index) => [
      ...(index < MOVE_ROWS ? [option] : []),
      ...(narrow ? [] : (option.submenu?.options ?? [])),
    ]);
  const widest = (least: number, text: (option: Option) => string | undefined): number =>
    1 + Math.max(least, ...options.map((option) => text(option)?.length ?? 0));
  const label = widest(dice ? (narrow ? 11 : 14) : 7, (option) => option.label);
  const hasCosts = options.some(({ cost }) => cost);
  const cost = hasCosts ? widest('gain * '.length, (option) => costCell(option, '*')) : 0;
  const deal = widest(4, ({ preview }) => preview && rangeText(preview.deal));
  const take = widest(5, ({ preview }) => preview && rangeText(preview.take));
  const coach = coaching ? (narrow ? 2 : COACH) : 0;
  // Beside the costs, the coach's column takes the verdict's place, or the log would be too narrow to read.
  const verdict = coaching && hasCosts ? 0 : VERDICT;
  return {
    label,
    cost,
    coach,
    deal,
    take,
    width: 2 + LEAD + label + cost + coach + deal + take + verdict + 1,
  };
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
    return { text: (cost?.quick && given?.status) || '', tone: 'muted' };
  }
  const sure = outcomes.filter((outcome) => outcome.sure);
  const { length } = outcomesOfKind(sure, 'falls');
  const kills = length > 1 ? `kills ${length}` : KILLS[preview.kills];
  return { text: outcomesOfKind(sure, 'wins').length > 0 ? 'wins' : kills, tone: 'good', bold: true };
}

export function cellsOf(option: Option, columns: MoveColumns, coach: Span, width: number, pip: string): Row {
  const { label, preview, lockedBy, spent, charm } = option;
  const tone = lockedBy || spent ? 'muted' : charm ? 'magic' : 'plain';
  const name: Span = { text: label.padEnd(columns.label), tone };
  const advised = {
    ...coach,
    text: (columns.coach < COACH ? coach.text.slice(0, columns.coach) : coach.text).padEnd(columns.coach),
  };
  const cost: Span = { text: costCell(option, pip).padEnd(columns.cost), tone: lockedBy ? 'muted' : 'magic' };
  if (lockedBy) {
    const why: Span = { text: lockText(lockedBy), tone: 'muted' };
    return 2 + LEAD + widthOf([name, cost, why]) <= width ? [name, cost, why] : [name, why];
  }
  if (option.guess) {
    // The spell's own row lines up with Attack. A single guess has no such column, so a colon ends its label.
    const label = option.submenu ? name : { ...name, text: `${name.text.trimEnd()}:` };
    return guessCells(option.guess, label, advised, width - 2 - LEAD);
  }
  if (!preview) return [name, cost, advised];
  const cells: Row = [
    name,
    cost,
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

/** The least width of a panel that holds two tiles side by side. */
export const TILES_WIDTH = 42;

/** A move as a tile, which is `width` wide: its name, and under that the rest of its row. */
export function tileOf(
  option: Option,
  columns: MoveColumns,
  coach: Span,
  width: number,
  pip: string,
): { readonly cells: Row; readonly under: Row } {
  const asRow = 2 + LEAD + columns.label + width - 1;
  const [name = gap(0), ...rest] = cellsOf(option, { ...columns, coach: 0 }, coach, asRow, pip);
  const star = coach.bold ? [{ ...coach, text: ` ${coach.text.slice(0, 1)}` }] : [];
  return { cells: [{ ...name, text: option.label }, ...star], under: [gap(1), ...rest] };
}
