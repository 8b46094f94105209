import { Text } from 'ink';
import type { ReactElement } from 'react';
import { at } from '../../engine/lists.ts';
import { Pinned } from '../components/pinned.tsx';
import { Words } from '../components/words.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { SPRITE } from '../layout.ts';
import { mashBanner } from '../pictures/mash-letters.ts';
import type { Mash } from '../shot.ts';
import { type Slot, slotAt } from './slots.ts';

interface Props {
  readonly mash: Mash;
  readonly slots: readonly Slot[];
  readonly horizon: number;
}

/**
 * The mash banner, in large letters over the queue. Each `jolt` shakes the letters and cycles their colours.
 */
function Banner({ mash: { count, jolt = 0 }, slots, horizon }: Props): ReactElement {
  const { theme, layout } = useAppContext();
  const { scale } = layout;
  const { left } = slotAt(slots, 0);
  const letters = mashBanner(count);
  const stretch = layout.width - left > (at(letters, 0).length + 4) * scale ? scale : 1;
  const rows = letters.flatMap((row, index) => {
    const text = ` ${row} `.replace(/./g, (cell) =>
      (cell === ' ' ? cell : theme.glyphs.full).repeat(stretch),
    );
    return Array.from({ length: scale }, () => ({
      text,
      colour: theme.fire[(index + jolt) % theme.fire.length],
    }));
  });
  return (
    <Pinned left={left - (jolt % 2)} top={horizon - SPRITE.height * scale} width={layout.width - left}>
      {rows.map(({ text, colour }, index) => (
        <Text key={index} wrap="truncate" color={colour} bold>
          {text}
        </Text>
      ))}
    </Pinned>
  );
}

/** The marks of a mash: a streak through the queue, the banner, and a count of the monsters hit, dead or not. */
export function MashMarks({
  mash,
  slots,
  horizon,
  badgeRow,
}: Props & { readonly badgeRow: number }): ReactElement {
  const { streak } = useAppContext().theme.glyphs;
  const { count, through, jolt } = mash;
  const { left } = slotAt(slots, 0);
  const goal = through === undefined ? undefined : slotAt(slots, through);
  const length = goal ? goal.left + (SPRITE.width / 2) * goal.scale - left : 0;
  return (
    <>
      {count > 1 && (
        <Pinned left={at(slots, 0).left} top={badgeRow}>
          <Words
            spans={[
              { text: ` ${count}-MONSTER MASH `, tone: 'warn', bold: true, inverse: true, plate: true },
            ]}
          />
        </Pinned>
      )}
      {goal && (
        <Pinned left={left} top={horizon - SPRITE.height / 2}>
          <Words spans={[{ text: `${streak.repeat(length)}>`, tone: 'warn', bold: true, plate: true }]} />
        </Pinned>
      )}
      {jolt !== undefined && <Banner mash={mash} slots={slots} horizon={horizon} />}
    </>
  );
}
