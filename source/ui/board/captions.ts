import { rangeText } from '../../engine/dice.ts';
import type { Effect, Fighter, Gauge } from '../../engine/view.ts';
import { healthBar } from '../components/health-bar.ts';
import { fitNotes } from '../components/note-list.ts';
import { type Span, widthOf } from '../components/words.tsx';
import type { Pose } from '../film.ts';
import type { Theme } from '../theme.ts';

export interface Subject {
  readonly fighter: Fighter;
  readonly pose: Pose;
  /** Its place in the queue. The hero has none. */
  readonly place?: number;
  /** What the selected move would do to it. */
  readonly effect?: Effect;
  /** The bar shades what was just lost, which would be confused with a move's effect. */
  readonly draining: boolean;
}

/** The name, the bar and the intent, which come before the rows of notes. */
export const FIXED_ROWS = 3;
const PLACES = ['front', '2nd', '3rd', '4th'];
const FALLS = { sure: 'falls', maybe: 'may fall' } as const;

function pips({ label, value, max }: Gauge, width: number, { glyphs }: Theme): Span[] {
  const name = { text: `${label} ` };
  if (name.text.length + Math.max(value, max) > width)
    return [name, { text: `${value}/${max}`, tone: 'magic', bold: true }];
  return [
    name,
    { text: glyphs.pip.repeat(value), tone: 'magic', bold: true },
    { text: glyphs.noPip.repeat(Math.max(0, max - value)), tone: 'muted' },
  ];
}

/** Says in words who would fall or change places, so that it needs no colour. */
function verdict({ effect, place }: Subject, spacious: boolean, { glyphs }: Theme): Span | undefined {
  if (!effect) return undefined;
  const { falls, loss, movesTo = place } = effect;
  const moves = place !== undefined && movesTo !== undefined && movesTo !== place && falls !== 'sure';
  const [arrow, goal] = moves
    ? [movesTo < place ? glyphs.left : glyphs.right, PLACES[movesTo] ?? 'back']
    : [];
  if (falls !== 'no') {
    const text = moves ? `${FALLS[falls]} ${arrow}${goal}` : FALLS[falls];
    return { text, tone: place === undefined ? 'bad' : 'good', bold: true };
  }
  if (moves) return { text: `${arrow} to ${goal}`, tone: 'accent', bold: true };
  // The menu has the figures for the hero and the front.
  return spacious && place && loss.max > 0 ? { text: `loses ${rangeText(loss)}`, bold: true } : undefined;
}

function matters({ tone }: Span): boolean {
  return tone !== 'muted';
}

/** A note to a row if they all fit so, and otherwise several. The verdict leads the last row. */
function noteRows(notes: readonly Span[], last: Span | undefined, width: number, count: number): Span[][] {
  const rows: Span[][] = [];
  let left = notes;
  while (rows.length < count - 1) {
    const crowded = left.length > count - 1 - rows.length;
    const row = fitNotes(crowded ? left : left.slice(0, 1), width, () => false);
    rows.push([...row.spans]);
    left = left.slice(Math.max(1, crowded ? left.length - row.left.length : 1));
  }
  const { spans } = fitNotes(last ? [last, ...left.filter(matters)] : left, width, matters);
  // A verdict is never cut to make room for the mark.
  return [...rows, last && widthOf(spans.slice(0, 1)) < last.text.length ? [last] : [...spans]];
}

/** The `height` rows under a fighter's art. `reach` is how far its notes may run, if nobody is behind it. */
export function captions(
  subject: Subject,
  { width, reach, height }: { readonly width: number; readonly reach: number; readonly height: number },
  theme: Theme,
): Span[][] {
  const { fighter, pose, place, effect, draining } = subject;
  const slain = place !== undefined && pose.health <= 0;
  const tone = place === undefined ? 'accent' : place === 0 ? 'warn' : 'plain';
  const name = fitNotes([{ text: fighter.name, tone: slain ? 'muted' : tone, bold: true }], reach).spans;
  const lost = draining ? pose.lost - pose.gained : 0;
  const bar = healthBar(
    { health: pose.health, max: fighter.maxHealth, lost, threat: effect?.loss },
    width - 1,
    theme,
  );
  if (slain) return [[...name], bar, [{ text: 'slain', tone: 'muted' }]];
  const rows = [
    [...name],
    bar,
    ...(fighter.intent ? [[...fitNotes([{ ...fighter.intent, bold: true }], reach).spans]] : []),
    ...(fighter.meter ? [pips(fighter.meter, reach, theme)] : []),
  ].slice(0, height - 1);
  const last = verdict(subject, height > FIXED_ROWS + 1, theme);
  return [...rows, ...noteRows(fighter.notes, last, reach, height - rows.length)];
}
