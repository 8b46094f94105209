import { Text } from 'ink';
import type { ReactElement } from 'react';
import { at } from '../../engine/lists.ts';
import { Words } from '../components/words.tsx';
import type { Mash } from '../film.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { SPRITE } from '../layout.ts';
import { mashBanner } from './mash-letters.ts';
import { Pinned } from './pinned.tsx';
import { type Slot, slotAt } from './slots.ts';

interface Props {
  readonly mash: Mash;
  readonly slots: readonly Slot[];
}

/** Large letters over the whole queue. Each `jolt` shakes them and moves their colours on. */
function Banner({
  count,
  jolt,
  left,
}: {
  readonly count: number;
  readonly jolt: number;
  readonly left: number;
}): ReactElement {
  const { theme, layout } = useSurroundings();
  const { scale } = layout;
  const room = layout.width - left;
  const letters = mashBanner(count);
  const stretch = room > (at(letters, 0).length + 2) * scale ? scale : 1;
  const rows = letters.flatMap((row, index) => {
    const inked = row.replace(/./g, (cell) => (cell === ' ' ? cell : theme.glyphs.full).repeat(stretch));
    const indent = Math.floor((room - inked.length) / 2) + (jolt % 2 === 0 ? -1 : 1);
    const colour = theme.fire[(index + jolt) % theme.fire.length];
    return Array.from({ length: scale }, () => ({ text: (' '.repeat(indent) + inked).padEnd(room), colour }));
  });
  const blank = { text: ' '.repeat(room), colour: undefined };
  return (
    <Pinned left={left} top={0} width={room}>
      {Array.from({ length: SPRITE.height * scale }, (_, index) => rows[index - scale + 1] ?? blank).map(
        ({ text, colour }, index) => (
          <Text key={index} color={colour} bold>
            {text}
          </Text>
        ),
      )}
    </Pinned>
  );
}

/** A mash on its way through the queue, then its banner, and at last a tag over the hero. */
export function MashMarks({ mash: { count, through, jolt }, slots }: Props): ReactElement {
  const { theme, layout } = useSurroundings();
  const { left } = slotAt(slots, 0);
  const tag = ` MASH x${count} `;
  const goal = through === undefined ? undefined : slotAt(slots, through);
  const length = goal ? goal.left + Math.floor(goal.width / 2) - left : 0;
  return (
    <>
      {count > 1 && (
        <Pinned left={1} top={SPRITE.height * layout.scale - 1} width={tag.length}>
          <Words spans={[{ text: tag, tone: 'warn', bold: true, inverse: true }]} />
        </Pinned>
      )}
      {goal && (
        <Pinned left={left} top={SPRITE.height * layout.scale - SPRITE.height / 2} width={length + 1}>
          <Words spans={[{ text: `${theme.glyphs.streak.repeat(length)}>`, tone: 'warn', bold: true }]} />
        </Pinned>
      )}
      {jolt !== undefined && <Banner count={count} jolt={jolt} left={left} />}
    </>
  );
}
