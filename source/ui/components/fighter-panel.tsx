import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Fighter, Gauge } from '../../engine/view.ts';
import type { Pose } from '../film.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { type Layout, PANEL, SPRITE } from '../layout.ts';
import type { Theme } from '../theme.ts';
import { HealthBar } from './health-bar.tsx';
import { Panel } from './panel.tsx';
import { Sprite } from './sprite.tsx';
import { Rows, type Span, spread, Words, wrapLines } from './words.tsx';

interface Props {
  readonly fighter: Fighter;
  readonly pose: Pose;
  /** The two stand back to back with their notes, and so face each other. */
  readonly side: 'left' | 'right';
  readonly width: number;
  readonly slide?: number;
}

/** The art, then a row each for health and the caption. */
export function fighterHeight({ scale }: Layout): number {
  return PANEL.rows + SPRITE.height * scale + 2;
}

function pips({ label, value, max }: Gauge, { glyphs }: Theme): Span[] {
  return [
    { text: `${label} ` },
    { text: glyphs.pip.repeat(value), tone: 'magic', bold: true },
    { text: glyphs.noPip.repeat(Math.max(0, max - value)), tone: 'muted' },
  ];
}

function numbers({ lost, gained }: Pose): Span[] {
  const badges: Span[] = [];
  if (lost > 0) badges.push({ text: ` -${lost} `, tone: 'bad', bold: true, inverse: true });
  if (gained > 0) badges.push({ text: ` +${gained} `, tone: 'good', bold: true, inverse: true });
  return badges;
}

export function FighterPanel({ fighter, pose, side, width, slide }: Props): ReactElement {
  const { theme, layout } = useSurroundings();
  const inner = width - PANEL.columns;
  const space = layout.roomy ? 3 : 1;
  const notesWidth = inner - SPRITE.width * layout.scale - space;
  const notes = wrapLines(fighter.notes, notesWidth).slice(0, SPRITE.height * layout.scale);
  const caption = fighter.intent
    ? [{ ...fighter.intent, bold: side === 'right' && fighter.intent.tone !== 'muted' }]
    : [];
  const fallen = pose.health <= 0 ? 'fallen' : undefined;
  return (
    <Panel
      width={width}
      height={fighterHeight(layout)}
      title={{ text: fighter.name, tone: side === 'left' ? 'accent' : 'warn' }}
      badge={numbers(pose)}
    >
      <Box flexDirection={side === 'left' ? 'row-reverse' : 'row'} columnGap={space}>
        <Sprite art={fighter.art} look={pose.flash ? 'flash' : fallen} slide={slide} />
        <Box flexDirection="column" width={notesWidth}>
          <Rows lines={notes} />
        </Box>
      </Box>
      <HealthBar health={pose.health} max={fighter.maxHealth} lost={pose.lost - pose.gained} width={inner} />
      <Words spans={spread(caption, fighter.meter ? pips(fighter.meter, theme) : [], inner)} />
    </Panel>
  );
}
