import { dequal } from 'dequal';
import { Box } from 'ink';
import { memo, type ReactElement, useContext } from 'react';
import type { Fighter } from '../../engine/facts/fighter.ts';
import type { Impact } from '../../engine/facts/preview.ts';
import { tagsOf } from '../../words/fighters.ts';
import type { Tag } from '../../words/statuses.ts';
import { HealthBar } from '../components/health-bar.tsx';
import { Pinned } from '../components/pinned.tsx';
import { Words } from '../components/words.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { LookContext } from '../hooks/use-look.ts';
import type { Pose } from '../shot.ts';
import { flowed, gap, type Row, type Span, widthOf } from '../spans/span.ts';
import { Lookable } from './lookable.tsx';
import { tagLook, wholeLook } from './looks.ts';

/** The parts of a move's impact that a plate shows. */
export type PlateImpact = Pick<Impact, 'loss' | 'focusChange'>;

/** Leaves out what a plate does not show, so that the plate is not drawn again when only those parts change. */
export function plateImpact(impact: Impact | undefined): PlateImpact | undefined {
  if (!impact || (impact.loss.max === 0 && !impact.focusChange)) return undefined;
  return { loss: impact.loss, focusChange: impact.focusChange };
}

interface Props {
  readonly fighter: Fighter;
  readonly pose: Pose;
  /** What the selected move would do to this fighter. Undefined while a turn is being animated. */
  readonly impact?: PlateImpact;
  readonly draining: boolean;
  readonly isHero?: boolean;
  readonly width: number;
  /** How many rows there are for tags, under the name and the health bar. */
  readonly tagRows: number;
  /** The width for tags, if they may be wider than the health bar. */
  readonly tagWidth?: number;
  /** True to draw the Focus on the ground above the name, which leaves a short screen one more row for tags. */
  readonly focusAbove?: boolean;
}

const SHORTEST_BAR = 3;
const LONGEST_BAR = 20;
const TAG_CLEARANCE = 2;

type PipsProps = NonNullable<Fighter['focus']> & { readonly change?: number; readonly look?: string };

/** The hero's Focus. The pips that the selected move would spend or gain are marked. */
const Pips = memo(function Pips({ value, max, change = 0, look }: PipsProps): ReactElement {
  const { pip, noPip, spentPip, gainedPip } = useAppContext().theme.glyphs;
  const [spent, gained] = [Math.max(0, -change), Math.max(0, change)];
  return (
    <Lookable id={look}>
      <Words
        spans={[
          { text: 'Focus ' },
          { text: pip.repeat(value - spent), tone: 'magic', bold: true },
          { text: spentPip.repeat(spent), tone: 'bad', bold: true },
          { text: gainedPip.repeat(gained), tone: 'good', bold: true },
          { text: noPip.repeat(Math.max(0, max - value - gained)), tone: 'muted' },
          {
            text: change === 0 ? '' : ` ${change > 0 ? '+' : ''}${change}`,
            tone: change > 0 ? 'good' : 'bad',
          },
        ]}
      />
    </Lookable>
  );
});

/** A tag in its longest wording that keeps clear of the next fighter's tags. */
function worded(tag: Tag, width: number): Tag {
  const { text, onBoard = [] } = tag;
  const fitting = onBoard.find(({ length }) => length + TAG_CLEARANCE <= width);
  return { ...tag, text: fitting ?? onBoard.at(-1) ?? text };
}

/** The tag that counts the tags which do not fit, and says how to see them. */
function hiddenTag(count: number, touch: boolean | undefined): Tag {
  return { text: `+${count} more (${touch ? 'tap' : 'Tab'})` };
}

/** A fighter's tags, in at most `height` rows. Tags that do not fit are counted, unless they are muted. */
export const Tags = memo(function Tags({
  fighter,
  width,
  height,
}: {
  readonly fighter: Fighter;
  readonly width: number;
  readonly height: number;
}): ReactElement {
  const { look } = useContext(LookContext);
  const { touch } = useAppContext().terminal.abilities;
  const all = tagsOf(fighter)
    .filter(({ offBoard }) => !offBoard)
    .map((tag) => worded(tag, width));
  // A tag is too small for a finger, so a tap opens its fighter's card, which explains every tag.
  function lookFor(tag: Tag): string {
    if (touch || !all.includes(tag)) return wholeLook(fighter);
    return tag.about ? tagLook(fighter, tag) : fighter.key;
  }
  const rowsFor = (count: number): Tag[][] => {
    const left = all.slice(count).filter(({ tone }) => tone !== 'muted').length;
    const tags = [...all.slice(0, count), ...(left > 0 ? [hiddenTag(left, touch)] : [])];
    // Tags that share a row can be read as one phrase, so each has its own row while there are enough.
    return tags.length <= height ? tags.map((tag) => [tag]) : flowed(tags, width);
  };
  let count = all.length;
  while (count > 0 && rowsFor(count).length > height) count--;
  return (
    <>
      {rowsFor(count).map((tags, row) => (
        <Box key={row} columnGap={1}>
          {tags.map((tag) => (
            <Lookable key={tag.text} id={lookFor(tag)}>
              <Words
                spans={[
                  { text: tag.text, tone: tag.tone, inverse: look?.id === tagLook(fighter, tag) },
                  { text: tag === tags.at(-1) ? '' : ',', tone: 'muted' },
                ]}
              />
            </Lookable>
          ))}
        </Box>
      ))}
    </>
  );
});

/** The label after a monster's health, which says what the selected move would take. */
function lossLabel({ loss }: PlateImpact): Span {
  return { text: loss.min > 0 && loss.min === loss.max ? ` -${loss.min}` : '', tone: 'bad' };
}

/** A fighter's health bar. Room is kept for the longest label, so that the bar's length does not change. */
export function FighterBar({
  fighter: { maxHealth, uncapped },
  pose,
  impact,
  draining,
  isHero,
  width,
}: Omit<Props, 'tagRows'>): ReactElement {
  const health = Math.max(0, pose.health);
  const digits = `${Math.max(maxHealth, health)}`.length;
  const label: Row = isHero
    ? [{ text: uncapped ? ` ${health}` : ` ${health}/${maxHealth}`, bold: true }]
    : [{ text: ` ${health}`, bold: true }, ...(impact ? [lossLabel(impact)] : [])];
  const room = isHero ? (uncapped ? 1 : 2) * (digits + 1) : digits + 1 + Math.max(2, digits) + ' -'.length;
  const cells = Math.max(SHORTEST_BAR, Math.min(LONGEST_BAR, width - Math.max(room, widthOf(label))));
  return (
    <HealthBar
      health={health}
      max={maxHealth}
      cells={cells}
      lost={draining ? pose.lost - pose.gained : 0}
      threat={impact?.loss}
      label={label}
    />
  );
}

export const FighterName = memo(function FighterName({
  fighter: { key, name },
  pose,
  isHero,
}: Pick<Props, 'fighter' | 'pose' | 'isHero'>): ReactElement {
  const { look } = useContext(LookContext);
  const tone = isHero ? 'accent' : pose.health > 0 ? 'plain' : 'muted';
  return <Words spans={[{ text: name, tone, bold: true, inverse: look?.id === key }]} />;
});

/** The plate under a fighter, with its name, health bar and tags. */
export const FighterPlate = memo(function FighterPlate(props: Props): ReactElement {
  const { fighter, pose, impact, isHero, width, tagRows, tagWidth = width, focusAbove } = props;
  const { focus } = fighter;
  // The pips are too small for a finger, so a tap on them opens the hero's card, which explains Focus too.
  const look = useAppContext().terminal.abilities.touch ? undefined : 'focus';
  const pips = focus?.max ? <Pips {...focus} change={impact?.focusChange} look={look} /> : null;
  return (
    <Box flexDirection="column" width={tagWidth}>
      <FighterName fighter={fighter} pose={pose} isHero={isHero} />
      <FighterBar {...props} />
      {pips && focusAbove ? (
        <Pinned left={-1} top={-1}>
          <Words spans={[gap(1 + width)]} />
          <Pinned left={1} top={0}>
            {pips}
          </Pinned>
        </Pinned>
      ) : (
        pips
      )}
      {(isHero || pose.health > 0) && (
        <Tags fighter={fighter} width={tagWidth} height={tagRows - (pips && !focusAbove ? 1 : 0)} />
      )}
    </Box>
  );
}, dequal);
