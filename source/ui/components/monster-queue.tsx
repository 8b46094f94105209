import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { BattleView, Fighter } from '../../engine/view.ts';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { PANEL, SPRITE } from '../layout.ts';
import { Panel } from './panel.tsx';
import { Sprite } from './sprite.tsx';
import { gap, Rows, type Span, Words, widthOf } from './words.tsx';

interface Props {
  readonly view: BattleView;
  /** Columns that it has still to step forward. */
  readonly slide: number;
}

export const QUEUE_CARDS_HEIGHT = PANEL.rows + SPRITE.height + 2;
const CARD_WIDTH = 25;

/** From the fullest to the barest. */
const MENTIONS: readonly ((monster: Fighter) => string)[] = [
  ({ health, notes: [note] }) => ` (${health} HP${note ? `, ${note.text}` : ''})`,
  ({ health }) => ` ${health} HP`,
  () => '',
];

/** As many of the waiting monsters as fit on one row, and a count of the rest. */
export function QueueLine({ view, slide }: Props): ReactElement {
  const queue = view.foes.slice(1);
  const waiting = queue.length + view.waiting;
  const { theme, layout } = useSurroundings();
  if (waiting === 0) return <Words spans={[{ text: ' Nobody else is waiting.', tone: 'muted' }]} />;
  const separator: Span = { text: ` ${theme.glyphs.behind} `, tone: 'muted' };
  const label: Span = { text: ' Next: ', tone: 'warn', bold: true };
  const naming = (count: number, mention: (monster: Fighter) => string): Span[] => [
    ...queue
      .slice(0, count)
      .flatMap((monster, index): Span[] => [
        ...(index > 0 ? [separator] : []),
        { text: monster.name },
        { text: mention(monster), tone: 'muted' },
      ]),
    ...(count < waiting ? [separator, { text: `${waiting - count} more` }] : []),
  ];
  const rows = queue.flatMap((_, fewer) => MENTIONS.map((mention) => naming(queue.length - fewer, mention)));
  const row = rows.find((spans) => widthOf([label, ...spans]) < layout.width) ?? [];
  return <Words spans={[label, gap(slide), ...row]} />;
}

export function QueueCards({ view, slide }: Props): ReactElement {
  const queue = view.foes.slice(1);
  const waiting = queue.length + view.waiting;
  const { width } = useSurroundings().layout;
  const shown = queue.slice(0, Math.floor((width - PANEL.columns) / CARD_WIDTH));
  const more = waiting - shown.length;
  return (
    <Panel
      width={width}
      height={QUEUE_CARDS_HEIGHT}
      title={{ text: 'Next', tone: 'warn' }}
      badge={more > 0 ? [{ text: ` and ${more} more ` }] : []}
    >
      <Box>
        {shown.map(({ name, health, notes, art }, index) => (
          <Box key={index} flexDirection="column" width={CARD_WIDTH} paddingRight={1}>
            <Sprite art={art} scale={1} slide={slide} />
            <Words spans={[{ text: name, bold: true }, { text: `, ${health} HP` }]} />
            <Rows lines={[{ text: notes[0]?.text ?? '', tone: 'muted' }]} />
          </Box>
        ))}
      </Box>
    </Panel>
  );
}
