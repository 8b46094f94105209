import { dequal } from 'dequal';
import { memo, type ReactElement } from 'react';
import type { Fighter } from '../../engine/facts/fighter.ts';
import { Pinned, PinnedText } from '../components/pinned.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { SPRITE } from '../layout.ts';
import type { Pose } from '../shot.ts';
import type { Span } from '../spans/span.ts';
import { FighterPlate, type PlateImpact } from './fighter-plate.tsx';
import { Lookable } from './lookable.tsx';
import { wholeLook } from './looks.ts';
import type { Slot } from './slots.ts';

/** Where the parts of the board begin, in rows from its top. */
export interface BoardRows {
  /** `horizon` is the first row of the ground. `plates` is the first row under the stage. */
  readonly horizon: number;
  readonly plates: number;
  /** The row of the marks at the monsters' feet. */
  readonly marks: number;
  /** The first row of the list of monsters behind the front, which only a narrow screen has. */
  readonly queue: number;
  /** How many rows a monster has for its tags. The hero has one more, beside the caption. */
  readonly tagRows: number;
}

interface Props {
  readonly fighter: Fighter;
  readonly pose: Pose;
  readonly slot: Slot;
  readonly rows: BoardRows;
  readonly impact?: PlateImpact;
  readonly draining: boolean;
  readonly isHero?: boolean;
  readonly tagWidth?: number;
  readonly focusAbove?: boolean;
  /** `sign` is drawn over the fighter's head, and `mark` at its feet. */
  readonly sign?: Span;
  readonly mark?: Span;
}

interface LabelProps {
  readonly span: Span;
  readonly left: number;
  readonly top: number;
  readonly width: number;
}

/** Adds a space on each side of a span, if `width` has room for both. */
function padded(span: Span, width: number): Span {
  return span.text.length + 2 <= width ? { ...span, text: ` ${span.text} ` } : span;
}

/** A line of text that is centred across a fighter's picture. */
function Label({ span, ...spot }: LabelProps): ReactElement {
  return <PinnedText {...spot} lines={[padded(span, spot.width)]} />;
}

/** All the text around one fighter. The fighter's picture is drawn by `Stage`. */
export const Figure = memo(function Figure({ slot, rows, sign, mark, ...plate }: Props): ReactElement | null {
  const { fighter, pose, isHero, draining } = plate;
  const { touch } = useAppContext().terminal.abilities;
  if (pose.offstage > 0) return null;
  const { left, width, scale } = slot;
  const head = Math.max(1, rows.horizon - SPRITE.height * scale);
  const across = { left, width: (SPRITE.width - 1) * scale };
  const tagRows = rows.tagRows + (isHero ? 1 : 0);
  const change = pose.gained - pose.lost;
  return (
    <>
      <Lookable
        id={touch ? wholeLook(fighter) : fighter.key}
        position="absolute"
        marginLeft={left}
        marginTop={head - 1}
        width={touch ? Math.max(across.width, plate.tagWidth ?? width) : across.width}
        height={rows.plates - head + 3 + (touch ? tagRows : 0)}
      />
      {sign && <Label {...across} top={head - 1} span={sign} />}
      {draining && change !== 0 && (
        <Label
          {...across}
          top={head + 1}
          span={{
            text: `${change > 0 ? '+' : ''}${change}`,
            tone: change > 0 ? 'good' : 'heading',
            bold: true,
            inverse: true,
            plate: true,
          }}
        />
      )}
      {mark && <Label {...across} top={rows.marks} span={mark} />}
      <Pinned left={left} top={rows.plates}>
        <FighterPlate {...plate} width={width} tagRows={tagRows} />
      </Pinned>
    </>
  );
}, dequal);
