import type { ReactElement } from 'react';
import type { Impact } from '../../engine/facts/preview.ts';
import { type Sign, signOf } from '../../words/fighters.ts';
import { placeName } from '../../words/places.ts';
import { Pinned } from '../components/pinned.tsx';
import { Words } from '../components/words.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { poseOf, type Shot } from '../shot.ts';
import type { Span } from '../spans/span.ts';
import type { Theme } from '../theme.ts';
import { backToFront } from './actors.ts';
import { plateImpact } from './fighter-plate.tsx';
import { type BoardRows, Figure } from './figure.tsx';
import { Lookable } from './lookable.tsx';
import { QUEUE_ROWS, QueueRow } from './queue-row.tsx';
import { type Slot, slotAt } from './slots.ts';

interface Props {
  readonly shot: Shot;
  readonly slots: readonly Slot[];
  readonly rows: BoardRows;
  /** What the selected move would do to each fighter. Undefined while a turn is being animated. */
  readonly impacts: readonly Impact[] | undefined;
}

const WIDEST_TAGS = 31;

/**
 * The sign over a monster. An action that lands this turn is highlighted, and without colour it gets a "!".
 */
function signSpan({ text, tone, now }: Sign, { colourless }: Theme): Span {
  const marked = now && colourless && text.length < 14 ? `${text} !` : text;
  return { text: marked, tone, plate: true, inverse: now, bold: now };
}

/** Says that the selected move would or may kill a monster, and warns if the monster would strike first. */
function deathText({ falls, strikes, mashed }: Impact): string | undefined {
  if (falls === 'no') return undefined;
  if (strikes) return falls === 'sure' ? 'hits, then dies' : undefined;
  return `${mashed ? 'mash: ' : ''}${falls === 'sure' ? 'would' : 'may'} die`;
}

/**
 * The mark at a monster's feet. It says where the selected move would put the monster, or else that the monster
 * would die, or that a mash would reach it.
 */
function markOf(impact: Impact | undefined, place: number, { glyphs }: Theme): Span | undefined {
  const { movesTo = place, falls, mashed } = impact ?? {};
  if (movesTo !== place && falls !== 'sure') {
    const goal = `to ${placeName(movesTo) ?? 'back'}`;
    const text = movesTo < place ? `${glyphs.left} ${goal}` : `${goal} ${glyphs.right}`;
    return { text, tone: 'accent', bold: true, plate: true };
  }
  const death = impact && deathText(impact);
  if (death) return { text: death, tone: 'good', bold: true, plate: true };
  return mashed
    ? { text: `${glyphs.streak.repeat(2)}> mash`, tone: 'warn', bold: true, plate: true }
    : undefined;
}

/** The monsters in view, front first: what each will do, its health, and what the selected move would do to it. */
export function MonsterQueue({ shot, slots, rows, impacts }: Props): ReactElement {
  const { theme, layout } = useAppContext();
  const { foes, waiting } = shot.view;
  const more = ` +${waiting} more `;
  return (
    <>
      {backToFront(shot).map((foe) => {
        const place = foes.indexOf(foe);
        const pose = poseOf(shot, foe);
        const impact = impacts?.find(({ key }) => key === foe.key);
        const words = signOf(foe);
        const sign = words && impacts && signSpan(words, theme);
        // A classic's row and forecast already say who would die, as only one monster can.
        const mark = shot.view.hero.gear && markOf(impact, place, theme);
        if (layout.narrow && place > 0)
          return (
            <Pinned key={foe.key} left={1} top={rows.queue + QUEUE_ROWS * (place - 1)}>
              <QueueRow
                fighter={foe}
                pose={pose}
                impact={impact}
                draining={impacts === undefined}
                sign={sign}
                mark={mark}
              />
            </Pinned>
          );
        const slot = slotAt(slots, layout.narrow ? place : pose.place, place);
        return (
          <Figure
            key={foe.key}
            fighter={foe}
            pose={pose}
            slot={slot}
            // The last monster's tags may use the empty space behind it.
            tagWidth={
              foe === foes.at(-1)
                ? Math.max(slot.width, Math.min(WIDEST_TAGS, layout.width - slot.left - 1))
                : undefined
            }
            rows={rows}
            impact={plateImpact(impact)}
            draining={impacts === undefined}
            sign={sign}
            mark={mark}
          />
        );
      })}
      {waiting > 0 && (
        <Pinned left={layout.width - more.length} top={rows.marks - 1}>
          {/* The last monster's look tells who waits behind it. */}
          <Lookable id={foes.at(-1)?.key} height={layout.targetRows}>
            <Words spans={[{ text: more, bold: true, plate: true }]} />
          </Lookable>
        </Pinned>
      )}
    </>
  );
}
