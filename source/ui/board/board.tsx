import { Box } from 'ink';
import { type ReactElement, type ReactNode, useContext } from 'react';
import type { Impact } from '../../engine/facts/preview.ts';
import { at } from '../../engine/lists.ts';
import type { Line } from '../../engine/view.ts';
import { captionOf } from '../../words/hints.ts';
import { PinnedText } from '../components/pinned.tsx';
import { groundRowsOf, Stage } from '../components/stage.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { LookContext } from '../hooks/use-look.ts';
import { SPRITE } from '../layout.ts';
import { poseOf, type Shot } from '../shot.ts';
import { type Span, wrapLines } from '../spans/span.ts';
import { actorsIn } from './actors.ts';
import { Announcement } from './announcement.tsx';
import { type Heights, PLATE_HEAD, queueRows } from './battle-heights.ts';
import { plateImpact } from './fighter-plate.tsx';
import { type BoardRows, Figure } from './figure.tsx';
import { LookCard } from './look-card.tsx';
import { Lookable } from './lookable.tsx';
import { MashMarks } from './mash.tsx';
import { MonsterQueue } from './monster-queue.tsx';
import { SHELF_ROWS, shelfOf } from './shelf.ts';
import { slotsOf, withInFront } from './slots.ts';

interface Props {
  readonly shot: Shot;
  /** What the selected move would do to each fighter. Undefined while a turn is being animated. */
  readonly impacts: readonly Impact[] | undefined;
  readonly heights: Pick<Heights, 'stage' | 'tags' | 'caption'>;
  /** A tip to show in place of the caption. */
  readonly tip?: string;
  /** How many of the screen's rows lie above the board. */
  readonly rowsAbove: number;
  /** The panels under the board. The card that Tab opens is drawn over them. */
  readonly children: ReactNode;
}

function dangerSign(impact: Impact | undefined): Span | undefined {
  if (!impact || impact.falls === 'no') return undefined;
  return {
    text: impact.falls === 'sure' ? 'WOULD DIE' : 'MAY DIE',
    tone: 'bad',
    bold: true,
    inverse: true,
    plate: true,
  };
}

/** The battle board: the hero and the monsters on their stage, with their health, statuses and intents. */
export function Board({ shot, impacts, heights, tip, rowsAbove, children }: Props): ReactElement {
  const { theme, layout } = useAppContext();
  const { look } = useContext(LookContext);
  const { view } = shot;
  const { hero, foes, scenery } = view;
  const caption: Line | undefined = tip ? { text: tip, tone: 'warn' } : captionOf(view);
  const stageHeight = heights.stage;
  const plateRows = PLATE_HEAD + heights.tags;
  const underStage = plateRows + heights.caption + queueRows(layout, foes.length);
  const captionOnGround = heights.caption === 0;
  const horizon = stageHeight - groundRowsOf(stageHeight, layout, theme.pixels);
  const largest = theme.pixels ? Math.floor((horizon - 1) / SPRITE.height) : 1;
  const slots = slotsOf(view, layout.width, layout.scale, largest);
  const heroImpact = impacts?.find(({ key }) => key === hero.key);
  const leftmost = layout.narrow ? 1 : Math.max(1, layout.width - (caption?.text.length ?? 0));
  const captionLeft = captionOnGround ? at(slots, 1).left : Math.min(at(slots, 1).left, leftmost);
  // On the ground, a caption needs one more column for the space after it.
  const captionWidth = layout.width - captionLeft - (captionOnGround ? 1 : 0);
  const captionLines = wrapLines(caption ? [caption] : [], captionWidth).map((line) =>
    captionOnGround ? { ...line, text: ` ${line.text} `, plate: true } : { ...line, text: ` ${line.text}` },
  );
  const rows: BoardRows = {
    horizon,
    plates: stageHeight,
    marks: captionOnGround ? horizon - 1 : horizon,
    queue: stageHeight + plateRows + heights.caption,
    tagRows: heights.tags,
  };
  const heroTagRows = captionOnGround || captionLeft < at(slots, 1).left ? heights.tags - 1 : heights.tags;
  const sky = horizon - 1 - SPRITE.height * Math.max(...slots.map(({ scale }) => scale));
  const shelf = theme.pixels && sky >= SHELF_ROWS && !view.untaught ? shelfOf(hero, layout.width) : [];
  const announced = foes.find(({ key }) => key === shot.announced);
  // A narrow stage shows only one monster, which must be the boss while the boss is announced.
  const staged = announced && layout.narrow ? withInFront(slots, foes.indexOf(announced)) : slots;
  const lookSlot = slots[[hero, ...foes].findIndex(({ key }) => key === look?.near)];
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Stage scenery={scenery} actors={actorsIn(shot, staged)} ornaments={shelf} height={stageHeight} />
      <Box height={underStage} flexShrink={0} />
      {shelf.map(({ look: id, frame: { left, width } }) => (
        <Lookable
          key={left}
          id={id}
          position="absolute"
          marginLeft={left}
          width={width}
          height={SHELF_ROWS}
        />
      ))}
      {announced ? (
        <Announcement boss={announced} top={stageHeight} height={underStage} />
      ) : (
        <>
          <Figure
            isHero
            fighter={hero}
            pose={poseOf(shot, hero)}
            slot={at(slots, 0)}
            // The hero's tags may run on into the caption's row, if the caption leaves them room.
            rows={{ ...rows, tagRows: heroTagRows }}
            impact={plateImpact(heroImpact)}
            draining={impacts === undefined}
            sign={dangerSign(heroImpact)}
            focusAbove={captionOnGround}
          />
          <MonsterQueue shot={shot} slots={slots} rows={rows} impacts={impacts} />
          <PinnedText
            left={captionLeft - 1}
            top={stageHeight + (captionOnGround ? -captionLines.length : plateRows)}
            lines={captionLines}
          />
        </>
      )}
      {shot.mash && <MashMarks mash={shot.mash} slots={slots} horizon={horizon} badgeRow={rows.marks} />}
      {children}
      {look && (
        <LookCard
          look={look}
          rowsAbove={rowsAbove}
          left={lookSlot ? lookSlot.left - 1 : layout.width}
          top={lookSlot ? stageHeight + underStage : 0}
        />
      )}
    </Box>
  );
}
