// The columns of the moves panel, and the cells of each move's row.
import { rangeText } from '../../engine/dice.ts';
import type { Menu, Option } from '../../engine/facts/menu.ts';
import { outcomesOfKind, type Preview } from '../../engine/facts/preview.ts';
import { at } from '../../engine/lists.ts';
import { lockText } from '../../words/locks.ts';
import { killsText } from '../../words/options.ts';
import { dealtText } from '../../words/outcomes.ts';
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
  /** True if the column of damage has room to say whose it is, as in "15 total". */
  readonly saysWhose: boolean;
  readonly take: number;
  readonly width: number;
}

/** The width before a move's label: the pointer and the digit, each followed by a space. */
export const LEAD = 4;
const VERDICT = 'may kill'.length;
const DEAL_AND_WHOSE = '15 total'.length;
const COACH = '* 25 HP worse '.length;
const EXACT_COACH = '* 100.00% '.length;

/** What a move costs: a `pip` for each Focus that it spends or gains, and whether it is quick. */
export function costCell({ cost, outcomes = [] }: Option, pip: string): string {
  if (!cost) return '';
  const [gain] = outcomesOfKind(outcomes, 'gains-focus').filter(({ byMove }) => byMove);
  const focus =
    cost.focus === 0 && gain && !cost.quick ? `gain ${pip.repeat(gain.amount.min)}` : pip.repeat(cost.focus);
  return [focus, cost.quick && 'quick'].filter(Boolean).join(' ');
}

function dealText({ preview, outcomes = [] }: Option, saysWhose: boolean): string | undefined {
  const [deals] = outcomesOfKind(outcomes, 'deals');
  return deals && saysWhose ? dealtText(deals) : preview && rangeText(preview.deal);
}

interface Needs {
  readonly dice: boolean;
  readonly coaching: boolean;
  readonly narrow: boolean;
  /** True if the coach gives exact chances, and the log needs every column that the panel can spare. */
  readonly lean?: boolean;
  /** The width that the panel may grow to in order to say whose the damage is. */
  readonly room: number;
}

/** The widths of the panel's columns. They allow for the submenus and the dice too, so that the panel does not change size. */
export function moveColumns(top: Menu, needs: Needs): MoveColumns {
  // A preview has an impact for the hero and for each monster in view. A duel has just two.
  const isCrowd = top.options.some(({ impacts = [] }) => impacts.length > 2);
  const wide = columnsOf(top, needs, isCrowd);
  // A narrow screen does without the longer verdicts, if it must.
  const needed = wide.width - (needs.narrow && !needs.coaching ? VERDICT + 1 - 'kills'.length : 0);
  return needed <= needs.room ? wide : columnsOf(top, needs, false);
}

function columnsOf(top: Menu, { dice, coaching, narrow, lean }: Needs, saysWhose: boolean): MoveColumns {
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
  const deal = widest(saysWhose ? DEAL_AND_WHOSE : 4, (option) => dealText(option, saysWhose));
  const take = widest(5, ({ preview }) => preview && rangeText(preview.take));
  const coach = coaching ? (narrow ? 2 : lean ? EXACT_COACH : COACH) : 0;
  // Beside the costs, the coach's column takes the verdict's place, or the log would be too narrow to read.
  const verdict = coaching && (hasCosts || lean) ? 0 : VERDICT;
  return {
    label,
    cost,
    coach,
    deal,
    saysWhose,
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
    // The plus keeps the word apart from the figure before it, which would otherwise read as "0 Poison".
    return { text: cost?.quick && given ? `+${given.status}` : '', tone: 'muted' };
  }
  const wins = outcomesOfKind(outcomes, 'wins').some(({ sure }) => sure);
  return { text: wins ? 'wins' : killsText(outcomes, preview.kills), tone: 'good', bold: true };
}

/** The words before "may die" in the row of a move that may kill instead. Without them, the move would look like a loss. */
function gambleOf({ kills, fatal }: Preview): Row {
  return kills === 'maybe' && fatal === 'maybe' ? [{ text: 'may kill, ', tone: 'good', bold: true }] : [];
}

function toneOf({ lockedBy, spent, charm }: Option): Span['tone'] {
  return lockedBy || spent ? 'muted' : charm ? 'magic' : 'plain';
}

function dealCell({ deal }: Preview, width = 0, text = rangeText(deal)): Span {
  return { text: text.padEnd(width), bold: deal.max > 0, tone: deal.max > 0 ? 'plain' : 'muted' };
}

function takeCell({ take }: Preview, width = 0): Span {
  return { text: rangeText(take).padEnd(width), tone: take.max > 0 ? 'bad' : 'good' };
}

export function cellsOf(option: Option, columns: MoveColumns, coach: Span, width: number, pip: string): Row {
  const { label, preview, lockedBy } = option;
  const name: Span = { text: label.padEnd(columns.label), tone: toneOf(option) };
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
    dealCell(preview, columns.deal, dealText(option, columns.saysWhose)),
    takeCell(preview, columns.take),
  ];
  const verdict = verdictOf(option);
  const fitting = [[...gambleOf(preview), verdict], [verdict]].find(
    (words) => 2 + LEAD + widthOf([...cells, ...words]) <= width,
  );
  if (fitting) return [...cells, ...fitting];
  // The row is too narrow for its verdict, which the notice gives anyway. A warning of death is kept, in
  // place of the damage taken.
  return preview.fatal === 'no' ? cells : [...cells.slice(0, -1), verdict];
}

/** The least width of a tile, and the width at which a tile has room for all its words. */
const TILE = { least: 20, full: 31 } as const;
/** The columns that tiles leave for the log beside them, which may hold a lesson's teaching. */
const LEAST_LOG = 38;

/** How many tiles stand side by side on a wide screen, and the width of their panel. */
export function tilingOf(screenWidth: number): { readonly across: number; readonly width: number } {
  const room = screenWidth - LEAST_LOG - 2;
  const across = room >= 3 * TILE.least ? 3 : 2;
  return { across, width: 2 + across * Math.min(TILE.full, Math.floor(room / across)) };
}

/** Joins the cells that have any text, with a space before each. */
function spaced(...cells: Row): Row {
  return cells.flatMap((cell) => (cell.text === '' ? [] : [gap(1), cell]));
}

/**
 * A move as a tile, which is `width` wide: its name and cost, and under them its numbers. The numbers carry their
 * own labels, because the dice take the place where the first column's headings would go.
 */
export function tileOf(
  option: Option,
  coach: Span,
  width: number,
  pip: string,
): { readonly cells: Row; readonly under: Row } {
  const { label, preview, lockedBy, guess } = option;
  const name: Span = { text: label, tone: toneOf(option) };
  const head = [name, ...spaced({ ...coach, text: coach.bold ? coach.text.slice(0, 1) : '' })];
  const cost = spaced({ text: costCell(option, pip), tone: lockedBy ? 'muted' : 'magic' });
  const costFits = LEAD + widthOf([...head, ...cost]) <= width;
  const [cells, lead] = costFits ? [[...head, ...cost], []] : [head, cost];
  const fitting = (...rows: Row[]): Row => rows.find((row) => widthOf(row) <= width) ?? at(rows, -1);
  if (lockedBy) {
    const why = spaced({ text: lockText(lockedBy), tone: 'muted' });
    return { cells, under: fitting([...lead, ...why], why) };
  }
  if (guess) return { cells, under: guessCells(guess, gap(0), gap(0), width) };
  if (!preview) return { cells, under: lead };
  const [deal, take] = [dealCell(preview), takeCell(preview)];
  const dealing = spaced({ text: 'deal', tone: 'muted' }, deal);
  const verdict = spaced(verdictOf(option));
  // A warning of death matters more than the damage taken.
  const taking = preview.fatal === 'no' ? spaced({ text: 'take', tone: 'muted' }, take) : verdict;
  const whose = spaced({ text: 'deal', tone: 'muted' }, dealCell(preview, 0, dealText(option, true)));
  // A comma keeps the verdict apart from the figure before it, which would otherwise read as "take 2 kills".
  const ending: Row = verdict.length > 0 ? [{ text: ',', tone: 'muted' }, ...verdict] : [];
  const under = fitting(
    [...lead, ...whose, ...spaced({ text: 'take', tone: 'muted' }, take), ...ending],
    [...lead, ...dealing, ...spaced({ text: 'take', tone: 'muted' }, take), ...ending],
    ...(preview.take.max === 0 && verdict.length > 0 ? [[...lead, ...dealing, ...ending]] : []),
    [...lead, ...dealing, ...taking],
    // Focus that is gained is no cost, so it gives way before the labels do.
    ...(option.cost?.focus === 0 && !option.cost.quick ? [[...dealing, ...taking]] : []),
    [...lead, ...(preview.take.max === 0 ? dealing : [...spaced(deal), ...taking])],
    [...lead, ...spaced(deal), ...(preview.fatal === 'no' ? spaced(take) : verdict)],
  );
  return { cells, under };
}
