import { Box } from 'ink';
import type { ReactElement } from 'react';
import { at } from '../../engine/lists.ts';
import type { BattleView, Effect, Fighter, Line } from '../../engine/view.ts';
import { Rows, Words, wrapLines } from '../components/words.tsx';
import { poseOf, type Shot } from '../film.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { type Layout, SPRITE } from '../layout.ts';
import type { Subject } from './captions.ts';
import { Figure } from './figure.tsx';
import { MashMarks } from './mash.tsx';
import { Pinned } from './pinned.tsx';
import { slotAt, slotsOf } from './slots.ts';
import { tagRows } from './tags.ts';

interface Props {
  readonly shot: Shot;
  /** What the selected move would do. */
  readonly effects: readonly Effect[] | undefined;
  /** The rows under the art. */
  readonly rows: number;
  /** Lines for the space that a short queue leaves. Those that do not fit whole are left out. */
  readonly aside: readonly Line[];
}

const NARROWEST_ASIDE = 24;

function fitting(lines: readonly Line[], width: number, height: number): Line[] {
  const rows = wrapLines(lines, width);
  return rows.length <= height ? rows : fitting(lines.slice(0, -1), width, height);
}

/** Whether one row under each fighter holds all its statuses. */
export function statusesFitOneRow({ hero, foes }: BattleView, layout: Layout): boolean {
  const slots = slotsOf(layout);
  return [hero, ...foes].every(({ notes }, index) => {
    const { left, width } = at(slots, index);
    return tagRows(notes, (index === foes.length ? layout.width - left : width) - 1, 1).complete;
  });
}

/** The hero and the queue, side by side. */
export function Board({ shot, effects, rows, aside }: Props): ReactElement {
  const { layout } = useSurroundings();
  const { hero, foes, waiting } = shot.view;
  const slots = slotsOf(layout);
  const ground = SPRITE.height * layout.scale;
  const subject = (fighter: Fighter, place?: number): Subject => ({
    fighter,
    place,
    pose: poseOf(shot, fighter),
    effect: effects?.find(({ key }) => key === fighter.key),
    draining: effects === undefined,
  });
  const subjects = foes.map(subject);
  const settled = subjects.every(({ pose, place }) => pose.place === place && pose.offstage === 0);
  // Whoever has furthest to go passes in front of the others.
  const journey = ({ pose, place = 0 }: Subject): number => Math.abs(pose.place - place);
  const asideLeft = (slots[foes.length + 1]?.left ?? layout.width) + 2;
  const asideWidth = layout.width - asideLeft - 1;
  const more = ` +${waiting}`;
  return (
    <Box width={layout.width} height={ground + rows} flexShrink={0}>
      <Figure subject={subject(hero)} slot={at(slots, 0)} reach={at(slots, 0).width - 1} rows={rows} />
      {subjects
        .toSorted((a, b) => journey(a) - journey(b))
        .map((foe) => {
          const slot = slotAt(slots, foe.pose.place);
          const last = settled && foe.place === foes.length - 1;
          const reach = (last ? layout.width - slot.left : slot.width) - 1;
          return <Figure key={foe.fighter.key} subject={foe} slot={slot} reach={reach} rows={rows} />;
        })}
      {settled && asideWidth >= NARROWEST_ASIDE && (
        <Pinned left={asideLeft} top={0} width={asideWidth}>
          <Rows lines={fitting(aside, asideWidth, ground)} />
        </Pinned>
      )}
      {waiting > 0 && (
        <Pinned left={layout.width - more.length} top={ground - 1} width={more.length}>
          <Words spans={[{ text: more, bold: true }]} />
        </Pinned>
      )}
      {shot.mash && <MashMarks mash={shot.mash} slots={slots} />}
    </Box>
  );
}
