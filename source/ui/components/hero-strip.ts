import type { Fighter } from '../../engine/view.ts';
import type { Theme } from '../theme.ts';
import { healthBar } from './health-bar.ts';
import { gap, type Span, widthOf } from './words.tsx';

/** A part of the kit, of which the first `shown` items are named. */
interface Group {
  readonly label: string;
  readonly items: readonly string[];
  shown: number;
}

interface Row {
  readonly lead: readonly Span[];
  readonly groups: Group[];
}

export const MOST_STRIP_ROWS = 3;
const BAR_WIDTH = { usual: 20, tight: 12 } as const;

function groupSpans({ label, items, shown }: Group): Span[] {
  const more = shown > 0 ? ` +${items.length - shown} more` : `${items.length}`;
  return [
    { text: `${label}: `, tone: 'muted' },
    { text: items.slice(0, shown).join(', ') },
    { text: shown < items.length ? more : '', tone: 'muted' },
  ];
}

function rowSpans({ lead, groups }: Row): Span[] {
  const parts = [lead, ...groups.map(groupSpans)].filter(({ length }) => length > 0);
  return parts.flatMap((spans, index) => [gap(index > 0 ? 2 : 1), ...spans]);
}

function widestFirst(groups: readonly Group[]): Group[] {
  return groups.toSorted((a, b) => widthOf(groupSpans(b)) - widthOf(groupSpans(a)));
}

/** Each group goes to the emptiest row, the widest first. */
function shareOut(lead: readonly Span[], groups: readonly Group[], count: number): Row[] {
  const rows = Array.from(
    { length: count },
    (_, index): Row => ({ lead: index === 0 ? lead : [], groups: [] }),
  );
  for (const group of widestFirst(groups)) {
    const emptiest = rows.reduce((a, b) => (widthOf(rowSpans(b)) < widthOf(rowSpans(a)) ? b : a));
    emptiest.groups.push(group);
  }
  const order = (row: Row): number =>
    row.lead.length > 0 ? -1 : groups.findIndex((g) => row.groups.includes(g));
  return rows
    .map((row) => ({ ...row, groups: groups.filter((group) => row.groups.includes(group)) }))
    .filter((row) => row.lead.length + row.groups.length > 0)
    .sort((a, b) => order(a) - order(b));
}

/** Counts the widest group's items in place of naming them, until the row fits. `dearest` is cut last. */
function trimmed(row: Row, width: number, dearest: Group | undefined): Span[] {
  while (widthOf(rowSpans(row)) > width && row.groups.length > 0) {
    const named = widestFirst(row.groups.filter(({ shown }) => shown > 0));
    const widest = named.find((group) => group !== dearest) ?? named[0];
    if (widest) widest.shown--;
    else row.groups.pop();
  }
  return rowSpans(row);
}

/** The hero's name, health and gold in one row. */
export function heroRow(
  hero: Fighter,
  purse: string | undefined,
  theme: Theme,
  bar: number = BAR_WIDTH.usual,
): Span[] {
  return [
    { text: ` ${hero.name} `, tone: 'accent', bold: true },
    ...healthBar({ health: hero.health, max: hero.maxHealth }, bar, theme),
    { text: purse ? `  ${purse}` : '', tone: 'warn', bold: true },
  ];
}

/** The hero between battles, with the kit, in as few rows as hold it and no more than `most`. */
export function heroStrip(
  { hero, purse }: { readonly hero?: Fighter; readonly purse?: string },
  width: number,
  theme: Theme,
  most: number = MOST_STRIP_ROWS,
): Span[][] {
  if (!hero) return [];
  const lead = (bar: number): Span[] =>
    heroRow(hero, purse, theme, bar).map((span, index) =>
      index === 0 ? { ...span, text: span.text.trimStart() } : span,
    );
  const groups = (hero.kit ?? [])
    .filter(({ items }) => items.length > 0)
    .map((group) => ({ ...group, shown: group.items.length }));
  for (let count = 1; ; count++) {
    const rows = shareOut(lead(BAR_WIDTH.usual), groups, count);
    const fits = (row: Row): boolean => widthOf(rowSpans(row)) < width;
    if (rows.every(fits)) return rows.map(rowSpans);
    if (count < Math.min(most, MOST_STRIP_ROWS)) continue;
    // The bar gives way before any name in its row does, and the moves, which come first, after all others.
    return rows.map((row) => {
      const tight = row.lead.length > 0 && !fits(row) ? { ...row, lead: lead(BAR_WIDTH.tight) } : row;
      return trimmed(tight, width - 1, groups[0]);
    });
  }
}
