import { Box } from 'ink';
import { type ReactElement, useContext } from 'react';
import type { Fighter } from '../../engine/facts/fighter.ts';
import type { Impact } from '../../engine/facts/preview.ts';
import { at } from '../../engine/lists.ts';
import { FOES_IN_VIEW } from '../../engine/view.ts';
import { entranceLines } from '../../words/fighters.ts';
import { captionOf } from '../../words/hints.ts';
import { Pinned } from '../components/pinned.tsx';
import { groundRowsOf, Stage } from '../components/stage.tsx';
import { Rows } from '../components/words.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { LookContext } from '../hooks/use-look.ts';
import { type Layout, SPRITE } from '../layout.ts';
import { poseOf, type Shot } from '../shot.ts';
import { type Span, wrapLines } from '../spans/span.ts';
import { actorsIn } from './actors.ts';
import { type BoardRows, Figure } from './figure.tsx';
import { LookCard } from './look-card.tsx';
import { MashMarks } from './mash.tsx';
import { MonsterQueue } from './monster-queue.tsx';
import { QUEUE_ROWS } from './queue-row.tsx';
import { slotsOf } from './slots.ts';

interface Props {
  readonly shot: Shot;
  /** What the selected move would do to each fighter. Undefined while a turn is being animated. */
  readonly impacts: readonly Impact[] | undefined;
  readonly stageHeight: number;
  /** The panels under the board. The card that Tab opens is drawn over them. */
  readonly children: ReactElement;
}

const TAG_ROWS = 2;
/** The height of the plate under a fighter: a row for the name, a row for the health bar, and the tags. */
const PLATE_ROWS = 2 + TAG_ROWS;
const NARROW_CAPTION_ROWS = 2;

/** The board's rows under its stage: the plates, the caption, and on a narrow screen the rest of the queue. */
export function rowsUnderStage({ narrow }: Layout): number {
  return PLATE_ROWS + (narrow ? NARROW_CAPTION_ROWS + QUEUE_ROWS * (FOES_IN_VIEW - 1) : 1);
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

/** A boss's name and law, in place of the plates, as it makes its entrance. */
function Entrance({ boss, top }: { readonly boss: Fighter; readonly top: number }): ReactElement {
  const { layout } = useAppContext();
  const { width, narrow } = layout;
  const name: Span = {
    text: `  ${[...boss.name.toUpperCase()].join(narrow ? '' : ' ')}  `,
    tone: 'magic',
    bold: true,
    inverse: true,
  };
  return (
    <Pinned left={0} top={top + 1} width={width}>
      <Rows
        lines={[name, ...wrapLines(entranceLines(boss), width - 2)].slice(0, rowsUnderStage(layout) - 1)}
      />
    </Pinned>
  );
}

/** The battle board: the hero and the monsters on their stage, with their health, statuses and intents. */
export function Board({ shot, impacts, stageHeight, children }: Props): ReactElement {
  const { theme, layout } = useAppContext();
  const { look } = useContext(LookContext);
  const { view } = shot;
  const { hero, foes, scenery } = view;
  const caption = captionOf(view);
  const horizon = stageHeight - groundRowsOf(stageHeight, layout, theme.pixels);
  const largest = theme.pixels ? Math.floor((horizon - 1) / SPRITE.height) : 1;
  const slots = slotsOf(view, layout.width, layout.scale, largest);
  const heroImpact = impacts?.find(({ key }) => key === hero.key);
  const captionLeft = layout.narrow
    ? 1
    : Math.max(1, Math.min(at(slots, 1).left, layout.width - (caption?.text.length ?? 0)));
  const rows: BoardRows = {
    horizon,
    plates: stageHeight,
    queue: stageHeight + PLATE_ROWS + NARROW_CAPTION_ROWS,
    tagRows: TAG_ROWS,
  };
  const entering = foes.find(({ key }) => key === shot.entering);
  const lookSlot = slots[[hero, ...foes].findIndex(({ key }) => key === look?.near)];
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Stage scenery={scenery} actors={actorsIn(shot, slots)} height={stageHeight} />
      <Box height={rowsUnderStage(layout)} flexShrink={0} />
      {entering ? (
        <Entrance boss={entering} top={stageHeight} />
      ) : (
        <>
          <Figure
            isHero
            fighter={hero}
            pose={poseOf(shot, hero)}
            slot={at(slots, 0)}
            // A long caption runs under the hero, and takes the last row of the hero's tags.
            rows={captionLeft < at(slots, 1).left ? { ...rows, tagRows: TAG_ROWS - 1 } : rows}
            impact={heroImpact}
            draining={impacts === undefined}
            sign={dangerSign(heroImpact)}
          />
          <MonsterQueue shot={shot} slots={slots} rows={rows} impacts={impacts} />
          {caption && (
            <Pinned left={captionLeft} top={stageHeight + PLATE_ROWS}>
              <Rows lines={wrapLines([caption], layout.width - captionLeft)} />
            </Pinned>
          )}
        </>
      )}
      {shot.mash && <MashMarks mash={shot.mash} slots={slots} horizon={horizon} />}
      {children}
      {look && (
        <LookCard
          look={look}
          left={lookSlot ? lookSlot.left - 1 : layout.width}
          top={lookSlot ? stageHeight + rowsUnderStage(layout) : 0}
        />
      )}
    </Box>
  );
}
