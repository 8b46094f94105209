// How a choice looks between the tap that previews it and the tap that makes it.
import type { Preview } from '../mouse.ts';
import { gap, type Row, type Span, widthOf } from './span.ts';

export type Verb = 'play' | 'pick';

/** A row in reversed colours, filled out to `width`. A warning keeps its own colour. */
export function reversed(row: Row, width: number): Row {
  return [...row, gap(width - widthOf(row))].map(
    ({ text, tone }): Span => ({ text, tone: tone === 'bad' ? tone : 'accent', bold: true, inverse: true }),
  );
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
export function armedRows({ rows, width, height }: Tile, lead: string, verb: Verb): Row[] {
  const [[label = gap(0), ...details] = [], ...below] = rows;
  const name = label.text.trim();
  // If the second row is free, the details move down to it and keep their columns.
  const lowers = below.length === 0;
  const under = lowers ? [[gap(lead.length + '1 '.length + label.text.length), ...details]] : below;
  const wordings = [`${name}: tap to ${verb}`, `${verb.toUpperCase()} ${name}`];
  const heads = wordings.flatMap((words): Row[] => {
    const head = { text: lead + words };
    return lowers ? [[head]] : [[head, ...details], [head]];
  });
  const first = heads.find((head) => widthOf(head) <= width) ?? [{ text: lead + name }];
  return Array.from({ length: height }, (_, index) => reversed([first, ...under][index] ?? [], width));
}

/** The ways for the footer to say what to tap next, longest first. */
export function armedPrompts({ byButton, missed }: Preview, label: string, verb: Verb): string[] {
  const name = label.trim();
  if (byButton) return [`Tap the button to ${verb} ${name}`, `Tap the button to ${verb} it`];
  if (missed)
    return [`Tap the middle of ${name} to ${verb} it`, `Tap the middle of ${name}`, 'Tap nearer its middle'];
  return [`Tap ${name} again to ${verb} it`, `Tap ${name} again`, 'Tap the lit option again'];
}
