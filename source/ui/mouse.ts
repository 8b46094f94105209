import type { DOMElement } from 'ink';
import type { MouseReport } from '../terminal/app-terminal.ts';
import { DOUBLE_CLICK_MS } from '../terminal/mouse.ts';

/** What a part of the screen does with the mouse. */
export interface MouseHandlers {
  /** Called when the pointer comes onto the area. */
  readonly onHover?: () => void;
  readonly onLeave?: () => void;
  /** Called for a click. `column` counts from the area's left edge. */
  readonly onClick?: (column: number) => void;
  readonly onWheel?: (direction: 1 | -1) => void;
  /** The choice that a click makes, if it cannot be taken back. A finger must preview such a choice first. */
  readonly commits?: {
    readonly id: string;
    readonly selected: boolean;
    /** True if the preview draws a button, and only a tap on that button makes the choice. */
    readonly byButton?: boolean;
  };
  /** True for words that are about the previewed choice. A tap on them changes nothing. */
  readonly inert?: boolean;
  /** True for a card that is drawn over other targets. A card takes every click and tap on it. */
  readonly covers?: boolean;
  /** True if a tap only opens or closes an explanation of the previewed choice, which stays previewed. */
  readonly keepsPreview?: boolean;
  /** True while the card that `onHover` opens is on the screen. A tap then closes the card, by `onLeave`. */
  readonly isOpen?: boolean;
  /** The id of the card that `onHover` opens. To a finger, areas that open the same card are one target. */
  readonly opens?: string;
  /** True if the area's last row is a blank gap above another option. The lower part of that row is the other option's. */
  readonly endsBlank?: boolean;
  /** True if the area's last row lies over other words, such as a tip. A tap on those words never makes the choice. */
  readonly overhangs?: boolean;
}

export interface Target {
  element: DOMElement | null;
  handlers: MouseHandlers;
}

interface Rectangle {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

type Cell = Pick<MouseReport, 'column' | 'row' | 'lean'>;
type Corner = Pick<Rectangle, 'left' | 'top'>;

/**
 * The screen position of a box's top left corner. Yoga gives it only relative to the parent, so this adds up the
 * ancestors, and caches them in `known`.
 */
function cornerOf(element: DOMElement | null | undefined, known: Map<DOMElement, Corner>): Corner {
  if (!element) return { left: 0, top: 0 };
  let corner = known.get(element);
  if (!corner) {
    const { left, top } = cornerOf(element.parentNode, known);
    const own = element.yogaNode;
    corner = { left: left + (own?.getComputedLeft() ?? 0), top: top + (own?.getComputedTop() ?? 0) };
    known.set(element, corner);
  }
  return corner;
}

function rectangleOf(element: DOMElement | null, known = new Map<DOMElement, Corner>()): Rectangle {
  const { left, top } = cornerOf(element, known);
  const own = element?.yogaNode;
  return { left, top, width: own?.getComputedWidth() ?? 0, height: own?.getComputedHeight() ?? 0 };
}

function holds({ left, top, width, height }: Rectangle, { column, row }: Cell): boolean {
  return column >= left && column < left + width && row >= top && row < top + height;
}

/** Whether a tap is on the words that lie under a target's last row. The top edge of that row is still the target's own. */
function isOnOverhang(target: Target | undefined, { row, lean }: Cell): boolean {
  if (!target?.handlers.overhangs) return false;
  const { top, height } = rectangleOf(target.element);
  return row === top + height - 1 && lean !== -1;
}

interface Click {
  readonly column: number;
  readonly row: number;
  readonly at: number;
}

/** How many cells a hand may drift between the two halves of a double click. */
const DRIFT = { columns: 2, rows: 1 } as const;

function isDoubleClick(first: Click, second: Click): boolean {
  return (
    second.at - first.at < DOUBLE_CLICK_MS &&
    Math.abs(second.column - first.column) <= DRIFT.columns &&
    Math.abs(second.row - first.row) <= DRIFT.rows
  );
}

/** A choice that a tap has previewed. */
export interface Preview {
  readonly id: string;
  readonly byButton?: boolean;
  /** True if the tap would have made the choice, had it not been so near another target. */
  readonly missed: boolean;
}

/** How many columns at each side of an option are its edge. */
const MISS_COLUMNS = 2;

/** How long a preview or a card must be on the screen before the player can have seen it. */
export const SEEN_MS = 400;

/** Hands each report to the smallest part of the screen under the pointer that has a use for it. */
export class MouseTargets {
  private readonly targets = new Set<Target>();
  private hovered: Target | undefined;
  private preview: Preview | undefined;
  private readonly watchers = new Set<() => void>();
  /** The last click that was acted on. Ignored clicks do not renew it, so steady clicking is never locked out. */
  private lastClick: Click | undefined;
  /** When a tap last showed a preview or a card. */
  private shownAt = Number.NEGATIVE_INFINITY;

  /** Sends reports to a target until the returned function is called. */
  add(target: Target): () => void {
    this.targets.add(target);
    return () => void this.targets.delete(target);
  }

  /** The choice that the last tap previewed, which another tap would make. */
  readonly armed = (): Preview | undefined => this.preview;

  /** Calls `watcher` whenever `armed` changes, until the returned function is called. */
  readonly watchArmed = (watcher: () => void): (() => void) => {
    this.watchers.add(watcher);
    return () => void this.watchers.delete(watcher);
  };

  /** Acts on a report that was read at the time `at`. Returns whether any target had a use for it. */
  hear(report: MouseReport, at: number): boolean {
    return report.action === 'tap'
      ? this.tap({ ...report, ...this.aimOf(report) }, at)
      : this.point(report, at);
  }

  /** Acts on a move, a click or a turn of the wheel. */
  private point(report: MouseReport, at: number, keepsPreview = false): boolean {
    const { action, column, row } = report;
    // The first half of a double click may have put something else under the pointer.
    if (action === 'click' && this.lastClick && isDoubleClick(this.lastClick, { column, row, at }))
      return true;
    if (!keepsPreview) this.setPreview(undefined);
    if (action === 'wheelUp' || action === 'wheelDown') {
      const target = this.find(report, 'onWheel');
      target?.handlers.onWheel?.(action === 'wheelUp' ? -1 : 1);
      return target !== undefined;
    }
    const card = action === 'click' ? this.find(report, 'covers') : undefined;
    const under = card ? undefined : this.find(report, 'onHover');
    if (under !== this.hovered || action === 'click') {
      if (under !== this.hovered) this.hovered?.handlers.onLeave?.();
      this.hovered = under;
      under?.handlers.onHover?.();
    }
    const clicked = action === 'click' ? (card ?? this.find(report, 'onClick')) : undefined;
    if (clicked) this.lastClick = { column, row, at };
    clicked?.handlers.onClick?.(column - rectangleOf(clicked.element).left);
    return (clicked ?? under) !== undefined;
  }

  /** The target that a tap on a cell goes to. A card comes first, and then the smallest target that has a use for it. */
  takerOf(cell: Cell): Target | undefined {
    return this.find(cell, 'covers') ?? this.find(cell, 'onClick', 'onHover', 'inert');
  }

  /** The cell that a tap was aimed at. A tap in the gap between two options is meant for the one whose text is nearer. */
  private aimOf(cell: Cell): Cell {
    const target = cell.lean === 1 ? this.takerOf(cell) : undefined;
    if (!target?.handlers.endsBlank) return cell;
    const { top, height } = rectangleOf(target.element);
    return cell.row === top + height - 1 ? { column: cell.column, row: cell.row + 1, lean: -1 } : cell;
  }

  /**
   * The rule for taps. A choice that cannot be taken back takes two taps in a row: the first previews it, and the
   * second makes it. Everything else takes one tap.
   */
  private tap(report: MouseReport, at: number): boolean {
    // The last tap has just changed the screen or the turn, and the player cannot have read it yet.
    if (this.lastClick && at - this.lastClick.at < DOUBLE_CLICK_MS) return true;
    const target = this.takerOf(report);
    if (target?.handlers.inert) return true;
    const commits = target?.handlers.commits;
    const onlyShows = target !== undefined && !target.handlers.onClick;
    const isSecond = commits?.selected === true && commits.id === this.preview?.id;
    const { isOpen, keepsPreview } = target?.handlers ?? {};
    // The second half of a double tap must not confirm, explain or close what the first half has just shown.
    if ((isSecond || isOpen || keepsPreview) && at - this.shownAt < SEEN_MS) return true;
    const confirms = isSecond && !this.isAtEdge(report, commits.id) && !isOnOverhang(target, report);
    if (!onlyShows && (!commits || confirms))
      return this.point({ ...report, action: 'click' }, at, keepsPreview && !this.isOverPreviewed(report));
    if (isOpen) {
      target?.handlers.onLeave?.();
      this.hovered = undefined;
      return true;
    }
    if (!isSecond) this.shownAt = at;
    if (target !== this.hovered) this.hovered?.handlers.onLeave?.();
    this.hovered = target;
    target?.handlers.onHover?.();
    this.setPreview(commits && { id: commits.id, byButton: commits.byButton, missed: isSecond });
    return true;
  }

  /** Whether the previewed choice lies under a cell. A tap that closes a card there must not leave it one tap away. */
  private isOverPreviewed(cell: Cell): boolean {
    return this.find(cell, 'commits')?.handlers.commits?.id === this.preview?.id;
  }

  private setPreview(preview: Preview | undefined): void {
    const changed = preview !== this.preview;
    this.preview = preview;
    if (changed) for (const watcher of this.watchers) watcher();
  }

  /**
   * Whether a second tap is at an edge that the option `id` shares with another target. Such a tap may have been
   * aimed at the other target, so it only previews again.
   */
  private isAtEdge({ column, row, lean }: Cell, id: string): boolean {
    const beside: Cell[] = [-MISS_COLUMNS, MISS_COLUMNS].map((aside) => ({ column: column + aside, row }));
    if (lean) beside.push(this.aimOf({ column, row: row + lean, lean: lean === 1 ? -1 : 1 }));
    return beside.some((cell) => {
      const rival = this.takerOf(cell);
      if (!rival || rival.handlers.inert || rival.handlers.commits?.id === id) return false;
      // A target that also lies under the tap is only a backdrop.
      return !holds(rectangleOf(rival.element), { column, row });
    });
  }

  private find(cell: Cell, ...wanted: (keyof MouseHandlers)[]): Target | undefined {
    let best: { readonly target: Target; readonly area: number } | undefined;
    const corners = new Map<DOMElement, Corner>();
    for (const target of this.targets) {
      if (!wanted.some((name) => target.handlers[name])) continue;
      const rectangle = rectangleOf(target.element, corners);
      const area = rectangle.width * rectangle.height;
      if (holds(rectangle, cell) && (!best || area <= best.area)) best = { target, area };
    }
    return best?.target;
  }
}
