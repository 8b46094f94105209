import { rangeText } from '../../engine/dice.ts';
import type { Effect, Fighter, Gauge } from '../../engine/view.ts';
import { healthBar } from '../components/health-bar.ts';
import { fitNotes } from '../components/note-list.ts';
import type { Span } from '../components/words.tsx';
import type { Pose } from '../film.ts';
import type { Theme } from '../theme.ts';
import { tagRows } from './tags.ts';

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
const FALLS = { sure: 'will fall', maybe: 'may fall' } as const;
const DIES = { sure: 'would die', maybe: 'may die' } as const;

interface Forecast extends Span {
  /** For where it stands beside the health. */
  readonly short: string;
}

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
function forecast({ effect, place }: Subject, { glyphs }: Theme): Forecast | undefined {
  if (!effect) return undefined;
  const { falls, movesTo = place } = effect;
  if (place === undefined || movesTo === undefined)
    return falls === 'no'
      ? undefined
      : { text: `you ${DIES[falls]}`, short: DIES[falls], tone: 'bad', bold: true };
  const moves = movesTo !== place && falls !== 'sure';
  const [arrow, goal] = [movesTo < place ? glyphs.left : glyphs.right, PLACES[movesTo] ?? 'back'];
  if (falls !== 'no') {
    const text = moves ? `${FALLS[falls]} ${arrow}${goal}` : FALLS[falls];
    return { text, short: FALLS[falls], tone: 'good', bold: true };
  }
  return moves
    ? { text: `${arrow} to ${goal}`, short: `${arrow} ${goal}`, tone: 'accent', bold: true }
    : undefined;
}

/** The menu has the figures for the hero and the front. */
function lossNote({ effect, place }: Subject): Span | undefined {
  return place && effect && effect.loss.max > 0
    ? { text: `loses ${rangeText(effect.loss)}`, bold: true }
    : undefined;
}

/** A forecast in place of the bar, with as much of the bar's figures as fits. */
function forecastBar({ short, ...style }: Forecast, health: number, max: number, width: number): Span[] {
  const figures = [` ${health}/${max}`, ` ${health}`].find(({ length }) => short.length + length <= width);
  return [
    { ...style, text: short },
    { text: figures ?? '', bold: true },
  ];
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
  const standing = [
    ...(fighter.intent ? [[...fitNotes([{ ...fighter.intent, bold: true }], reach).spans]] : []),
    ...(fighter.meter ? [pips(fighter.meter, reach, theme)] : []),
  ].slice(0, height - FIXED_ROWS);
  const count = height - 2 - standing.length;
  const notes = (rows: number): Span[][] => tagRows(fighter.notes, reach, rows).rows.map((row) => [...row]);
  const coming = forecast(subject, theme);
  const last = coming ?? (height > FIXED_ROWS + 1 ? lossNote(subject) : undefined);
  // A forecast has the last row only where that hides no status, nor the only row of notes.
  const spare =
    (count > 1 || fighter.notes.length === 0) && tagRows(fighter.notes, reach, count - 1).complete;
  if (last && spare) return [[...name], bar, ...standing, ...notes(count - 1), [last]];
  const gauge = coming ? forecastBar(coming, pose.health, fighter.maxHealth, width) : bar;
  return [[...name], gauge, ...standing, ...notes(count)];
}
