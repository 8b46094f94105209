import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { MapView } from '../../engine/view.ts';
import { heroStrip } from '../components/hero-strip.ts';
import { LowerDeck } from '../components/lower-deck.tsx';
import { drawingHeight, drawMap, HERE } from '../components/map-drawing.ts';
import { Panel } from '../components/panel.tsx';
import { Sprite } from '../components/sprite.tsx';
import { gap, Rows, type Span, SpanRows, Words, widthOf, wrapLines } from '../components/words.tsx';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { PANEL, SPRITE } from '../layout.ts';
import type { ScreenProps } from './props.ts';

/** Further apart than this, rooms no longer look joined. */
const WIDEST_STRIDE = 16;

/** Each kind of room on the map, once, in as many rows as that takes. */
function legend({ floors }: MapView, width: number): Span[][] {
  const marks = new Map(floors.flatMap(({ rooms }) => rooms.map(({ mark }) => [mark.letter, mark] as const)));
  const rows: Span[][] = [[]];
  for (const { letter, name, tone } of [
    { letter: HERE, name: 'you', tone: 'accent' } as const,
    ...marks.values(),
  ]) {
    const entry: Span[] = [
      { text: letter, tone, bold: true },
      { text: ` ${name}`, tone: 'muted' },
    ];
    const row = rows.at(-1) ?? [];
    if (widthOf([...row, gap(2), ...entry]) > width) rows.push(entry);
    else row.push(gap(row.length > 0 ? 2 : 0), ...entry);
  }
  return rows;
}

export function MapScreen({ view, log, height, selected }: ScreenProps<MapView>): ReactElement {
  const { theme, layout } = useSurroundings();
  const { goal, floors } = view;
  const inner = layout.width - PANEL.columns;
  const goalWidth = goal ? SPRITE.width * layout.scale : 0;
  const rise = layout.roomy ? 4 : 2;
  const widest = Math.min(
    WIDEST_STRIDE,
    Math.floor((inner - goalWidth - PANEL.columns) / Math.max(1, floors.length - 1)),
  );
  // An even stride puts a slanting road midway between its rooms.
  const drawing = drawMap(view, selected?.id, { stride: widest - (widest % 2), rise }, theme);
  // Where there is a row to spare, it keeps the legend from reading as one more lane.
  const key = [...(layout.roomy ? [[]] : []), ...legend(view, inner)];
  const about = goal
    ? wrapLines(
        [
          {
            text: goal.law ? `${goal.name}'s law is ${goal.law}` : `${goal.name}: ${goal.text}`,
            tone: 'magic',
          },
        ],
        inner,
      )
    : [];
  const mapHeight = PANEL.rows + drawingHeight(rise) + key.length + about.length;
  const strip = heroStrip(view, layout.width, theme, height - mapHeight - 1);
  return (
    <>
      <Panel width={layout.width} height={mapHeight} title={{ text: 'Map' }}>
        <Box height={drawingHeight(rise)}>
          <Box flexDirection="column" width={inner - goalWidth}>
            <SpanRows rows={drawing} />
          </Box>
          {goal && (
            <Box
              flexDirection="column"
              width={goalWidth}
              paddingTop={Math.floor((drawingHeight(rise) - SPRITE.height * layout.scale) / 2)}
            >
              <Sprite art={goal.art} />
              {goal.name.length <= goalWidth && (
                <Words
                  spans={[
                    gap(Math.floor((goalWidth - goal.name.length) / 2)),
                    { text: goal.name, tone: 'magic', bold: true },
                  ]}
                />
              )}
            </Box>
          )}
        </Box>
        <SpanRows rows={key} />
        <Rows lines={about} />
      </Panel>
      <SpanRows rows={strip} />
      <LowerDeck view={view} log={log} height={height - mapHeight - strip.length} rulesShown />
    </>
  );
}
