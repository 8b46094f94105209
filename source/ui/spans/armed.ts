// How a choice looks between the tap that previews it and the tap that makes it.
import type { Preview } from '../mouse.ts';
import { gap, type Row, type Span, widthOf } from './span.ts';

export type Verb = 'play' | 'pick';

/** The shortest words that a previewed choice says. */
export const TAP_AGAIN = 'Tap again';

/** What the next tap would do to a previewed choice, and whether the last tap was too near its edge. */
export interface Arming {
  readonly verb: Verb;
  readonly missed?: boolean;
}

/** A row in reversed colours, filled out to `width`. A warning keeps its own colour. The colour changes after a miss. */
export function reversed(row: Row, width: number, missed = false): Row {
  const own = missed ? 'magic' : 'accent';
  return [...row, gap(width - widthOf(row))].map(
    ({ text, tone }): Span => ({ text, tone: tone === 'bad' ? tone : own, bold: true, inverse: true }),
  );
}

/** The ways for a previewed choice to say what to tap next, longest first. The last ones leave out its `name`. */
export function armedWordings({ verb, missed }: Arming, name?: string): string[] {
  const how = missed ? 'the middle' : 'again';
  const named = name ? [`${name}: tap ${how} to ${verb}`, `${name}: tap ${how}`] : [];
  return [...named, `Tap ${how} to ${verb}`, `Tap ${how}`];
}

/** One reversed row of `width` columns that says what to tap next, for a choice whose name stands beside it. */
export function armedStrip(arming: Arming, width: number): Row {
  const text = armedWordings(arming).find(({ length }) => length <= width) ?? TAP_AGAIN;
  return reversed([gap((width - text.length) >> 1), { text }], width, arming.missed);
}

interface Tile {
  readonly rows: readonly Row[];
  readonly width: number;
  readonly height: number;
}

/**
 * The rows of a menu's item that the next tap would pick. The whole item is reversed, and its first row says what
 * the tap would do. `lead` is the pointer and the spaces around it.
 */
export function armedRows({ rows, width, height }: Tile, lead: string, arming: Arming): Row[] {
  const [[label = gap(0), ...details] = [], ...below] = rows;
  const name = label.text.trim();
  // If the second row is free, the details move down to it and keep their columns.
  const lowers = below.length === 0;
  const under = lowers ? [[gap(lead.length + '1 '.length + label.text.length), ...details]] : below;
  const heads = armedWordings(arming, name).flatMap((words): Row[] => {
    const head = { text: lead + words };
    return lowers ? [[head]] : [[head, ...details], [head]];
  });
  const first = heads.find((head) => widthOf(head) <= width) ?? [{ text: lead + name }];
  return Array.from({ length: height }, (_, index) =>
    reversed([first, ...under][index] ?? [], width, arming.missed),
  );
}

/** The ways for the footer to say what to tap next, longest first. */
export function armedPrompts({ byButton, missed }: Preview, label: string, verb: Verb): string[] {
  const name = label.trim();
  if (byButton) return [`Tap the button to ${verb} ${name}`, `Tap the button to ${verb} it`];
  if (missed)
    return [`Tap the middle of ${name} to ${verb} it`, `Tap the middle of ${name}`, 'Tap nearer its middle'];
  return [`Tap ${name} again to ${verb} it`, `Tap ${name} again`, 'Tap the lit option again'];
}
