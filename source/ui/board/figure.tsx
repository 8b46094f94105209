import { dequal } from 'dequal';
import { memo, type ReactElement } from 'react';
import { Sprite } from '../components/sprite.tsx';
import { type Span, SpanRows, Words, widthOf } from '../components/words.tsx';
import type { Pose } from '../film.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { SPRITE } from '../layout.ts';
import { captions, type Subject } from './captions.ts';
import { Pinned } from './pinned.tsx';
import type { Slot } from './slots.ts';

interface Props {
  readonly subject: Subject;
  readonly slot: Slot;
  /** The columns that its words may take. */
  readonly reach: number;
  /** The rows under the art. */
  readonly rows: number;
}

function numbers({ lost, gained }: Pose): Span[] {
  const badges: Span[] = [];
  if (lost > 0) badges.push({ text: ` -${lost} `, tone: 'bad', bold: true, inverse: true });
  if (gained > 0) badges.push({ text: ` +${gained} `, tone: 'good', bold: true, inverse: true });
  return badges;
}

/** One fighter on the board: its art, what the last turn did to it, and the rows beneath. */
export const Figure = memo(function Figure({
  subject,
  slot: { left, width, scale },
  reach,
  rows,
}: Props): ReactElement {
  const { theme, layout } = useSurroundings();
  const { fighter, pose } = subject;
  const ground = SPRITE.height * layout.scale;
  const [top, artWidth] = [ground - SPRITE.height * scale, SPRITE.width * scale];
  const artLeft = left + Math.floor((width - artWidth) / 2);
  const fallen = pose.health <= 0 ? 'fallen' : undefined;
  const badges = numbers(pose);
  return (
    <>
      <Pinned left={artLeft} top={top} width={artWidth}>
        <Sprite
          art={fighter.art}
          look={pose.flash ? 'flash' : fallen}
          scale={scale}
          slide={Math.round(pose.offstage * SPRITE.width)}
        />
      </Pinned>
      {badges.length > 0 && (
        <Pinned left={left + 1} top={top} width={widthOf(badges)}>
          <Words spans={badges} />
        </Pinned>
      )}
      {pose.offstage === 0 && (
        <Pinned left={left + 1} top={ground} width={reach}>
          <SpanRows rows={captions(subject, { width: width - 1, reach, height: rows }, theme)} />
        </Pinned>
      )}
    </>
  );
}, dequal);
