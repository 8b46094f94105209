import type { Option } from '../engine/view.ts';
import { fitNotes } from './components/note-list.ts';
import { cardSays } from './components/option-entries.ts';
import { gap, type Span, widthOf } from './components/words.tsx';

/** All that could be said in the one row under a game's menu. */
interface Candidates {
  readonly coach?: string;
  readonly tip?: string;
  /** A submenu's question. */
  readonly prompt?: string;
  readonly selected?: Option;
  /** The notes that the selected row had no room for. */
  readonly dropped: readonly Span[];
  /** The cursor has been moved since the last choice. */
  readonly moved: boolean;
}

const UNSELECTED = 'Press a digit, or move to an option and press Enter.';

/** The most important thing to say, and whatever else fits whole after it. */
export function noticeFor(
  { coach, tip, prompt, selected, dropped, moved }: Candidates,
  width: number,
): Span[] {
  const say = (text: string | undefined, tone: Span['tone']): Span[] => (text ? [{ text, tone }] : []);
  const lead: Span = { text: '... ', tone: 'muted' };
  const plain = dropped.map((note): Span => (note.tone === 'muted' ? { text: note.text } : note));
  const rest = dropped.length > 0 ? [lead, ...fitNotes(plain, width - lead.text.length).spans] : [];
  const { card, rule } = selected ?? {};
  const ruled = say(card && rule && cardSays(card, rule) ? undefined : rule, 'plain');
  const unselected = say(selected || coach || tip || prompt ? undefined : UNSELECTED, 'muted');
  // The rest of a row can be read nowhere else, so pointing at the row brings it up even over the coach.
  const wanted = moved
    ? [rest, say(coach, 'magic'), ruled]
    : [say(coach, 'magic'), say(prompt ? undefined : tip, 'warn'), rest, ruled, unselected];
  const [first = [], ...others] = wanted.filter(({ length }) => length > 0);
  const join = (a: Span[], b: Span[]): Span[] =>
    a.length > 0 && b.length > 0 ? [...a, gap(2), ...b] : [...a, ...b];
  const fits = (row: Span[]): boolean => widthOf(row) <= width;
  const row = first === rest && others.includes(ruled) && fits(join(rest, ruled)) ? join(rest, ruled) : first;
  const asked = join(say(prompt, 'warn'), row);
  return fits(asked) ? asked : [...(row.length === 1 ? fitNotes(row, width).spans : row)];
}
