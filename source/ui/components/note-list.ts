import { wrap } from '../../text/wrap.ts';
import { type Span, widthOf } from './words.tsx';

const COMMA: Span = { text: ', ', tone: 'muted' };
/** Says that notes are left out. The second is for where the first has no room. */
const MORE: Span = { text: ' ...', tone: 'muted' };
const TIGHT_MORE: Span = { text: '..', tone: 'muted' };

export interface NoteList {
  readonly spans: readonly Span[];
  readonly left: readonly Span[];
}

export function withCommas(notes: readonly Span[]): Span[] {
  return notes.flatMap((note, index) => (index > 0 ? [COMMA, note] : [note]));
}

/** As many whole notes as fit in a row, with a mark if any that `matters` is left out. */
export function fitNotes(
  notes: readonly Span[],
  width: number,
  matters: (note: Span) => boolean = (): boolean => true,
): NoteList {
  for (let count = notes.length; count > 0; count--) {
    const [spans, left] = [withCommas(notes.slice(0, count)), notes.slice(count)];
    const endings = left.some(matters) ? [[MORE], [TIGHT_MORE]] : [[]];
    const ending = endings.find((mark) => widthOf([...spans, ...mark]) <= width);
    if (ending) return { spans: [...spans, ...ending], left };
  }
  const [first] = notes;
  if (!first) return { spans: [], left: [] };
  // Not even the first fits, so its opening words stand for it.
  const [words = ''] = wrap(first.text, Math.max(1, width - MORE.text.length));
  const whole = `${first.text} `.startsWith(`${words.trimEnd()} `);
  return { spans: whole ? [{ ...first, text: words.trimEnd() }, MORE] : [TIGHT_MORE], left: notes };
}

/** Like `fitNotes`, but a note that is too long is passed over for the shorter ones after it. */
export function fillNotes(notes: readonly Span[], width: number): NoteList {
  if (widthOf(withCommas(notes)) <= width) return { spans: withCommas(notes), left: [] };
  const kept: Span[] = [];
  for (const note of notes)
    if (widthOf([...withCommas([...kept, note]), TIGHT_MORE]) <= width) kept.push(note);
  // The first is the most important, so its opening words are worth more than any other whole.
  if (kept[0] !== notes[0]) return fitNotes(notes, width);
  const spans = withCommas(kept);
  return {
    spans: [...spans, widthOf([...spans, MORE]) <= width ? MORE : TIGHT_MORE],
    left: notes.filter((note) => !kept.includes(note)),
  };
}
