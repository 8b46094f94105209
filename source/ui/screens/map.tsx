import type { ReactElement } from 'react';
import type { MapView } from '../../engine/view.ts';
import { HeroStrip } from '../components/hero-strip.tsx';
import { LowerDeck } from '../components/lower-deck.tsx';
import { drawingHeight, drawMap, HERE } from '../components/map-drawing.ts';
import { Panel } from '../components/panel.tsx';
import { type Span, Words } from '../components/words.tsx';
import { useSurroundings } from '../hooks/use-surroundings.ts';
import { PANEL } from '../layout.ts';
import type { ScreenProps } from './props.ts';

/** Each kind of room on the map, once. */
function legend({ floors }: MapView): Span[] {
  const marks = new Map(floors.flatMap(({ rooms }) => rooms.map(({ mark }) => [mark.letter, mark] as const)));
  return [{ letter: HERE, name: 'you', tone: 'accent' } as const, ...marks.values()].flatMap(
    ({ letter, name, tone }): Span[] => [
      { text: `  ${letter}`, tone, bold: true },
      { text: ` ${name}`, tone: 'muted' },
    ],
  );
}

export function MapScreen({ view, log, height, cursor }: ScreenProps<MapView>): ReactElement {
  const { theme, layout } = useSurroundings();
  const rise = layout.roomy ? 4 : 2;
  const widest = Math.floor((layout.width - 2 * PANEL.columns) / Math.max(1, view.floors.length - 1));
  // An even stride puts a slanting road midway between its rooms.
  const rows = [...drawMap(view, cursor, { stride: widest - (widest % 2), rise }, theme), [], legend(view)];
  const mapHeight = PANEL.rows + drawingHeight(rise) + 2;
  return (
    <>
      <Panel width={layout.width} height={mapHeight} title={{ text: 'Map' }}>
        {rows.map((spans, index) => (
          <Words key={index} spans={spans} />
        ))}
      </Panel>
      <HeroStrip hero={view.hero} />
      <LowerDeck view={view} log={log} height={height - mapHeight - 1} />
    </>
  );
}
