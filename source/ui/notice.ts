import type { Option } from '../engine/view.ts';
import { fitNotes, withCommas } from './components/note-list.ts';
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

/** A verdict, an urgent note or a row's first: what the player should not choose without. */
function isVital({ text, tone }: Span, { urgent = [], detail = '' }: Partial<Option> = {}): boolean {
  return tone !== 'muted' || urgent.includes(text) || detail.split(', ')[0] === text;
}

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
  const join = (a: Span[], b: Span[]): Span[] =>
    a.length > 0 && b.length > 0 ? [...a, gap(2), ...b] : [...a, ...b];
  const fits = (row: Span[]): boolean => widthOf(row) <= width;
  const both = join(rest, ruled);
  // The rule comes before lesser notes, which follow it as far as they fit whole.
  const ruleFirst = plain
    .map((_, index) => join(ruled, [lead, ...withCommas(plain.slice(0, index + 1))]))
    .findLast(fits);
  const vital = dropped.some((note) => isVital(note, selected));
  const about = vital || ruled.length === 0 ? (fits(both) ? both : rest) : (ruleFirst ?? ruled);
  // The rest of a row can be read nowhere else, so pointing at the row brings it up even over the coach.
  const wanted = moved
    ? [coach && rest.length > 0 ? rest : [], say(coach, 'magic'), about]
    : [say(coach, 'magic'), say(prompt ? undefined : tip, 'warn'), about, unselected];
  const row = wanted.find(({ length }) => length > 0) ?? [];
  const asked = join(say(prompt, 'warn'), row);
  return fits(asked) ? asked : [...(row.length === 1 ? fitNotes(row, width).spans : row)];
}
