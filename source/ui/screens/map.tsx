import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { at } from '../../engine/lists.ts';
import type { MapView, Room } from '../../engine/view.ts';
import { footprintLine } from '../../report/race.ts';
import { ruleLine } from '../../words/fighters.ts';
import { HeroStrip, heroStripRows } from '../components/hero-strip.tsx';
import { MouseArea } from '../components/mouse-area.tsx';
import { OptionMenu, useOptionMenuHeight } from '../components/option-menu.tsx';
import { Panel } from '../components/panel.tsx';
import { Pinned } from '../components/pinned.tsx';
import { SpareLog } from '../components/spare-log.tsx';
import { Sprite } from '../components/sprite.tsx';
import { Rows, SpanRows, Words } from '../components/words.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { PANEL, SPRITE } from '../layout.ts';
import { Canvas } from '../pictures/canvas.ts';
import { drawRoads, roomsFrom, type Spacing } from '../pictures/roads.ts';
import { type Span, wrapLines } from '../spans/span.ts';
import type { ScreenProps } from './props.ts';

const LANES = 4;
const MOST_FLOORS = 7;
const ROOM_WIDTH = 7;
const LEAST_STRIDE = ROOM_WIDTH + 3;
const ICON = { width: 8, rows: 3 } as const;

const Icon = memo(function Icon({ icon }: { readonly icon: readonly string[] }): ReactElement {
  const frame = { left: 0, top: 0, width: ICON.width, height: 2 * ICON.rows };
  return <Text wrap="truncate">{new Canvas(ICON.width, ICON.rows).draw(icon, frame).rows().join('\n')}</Text>;
});

/** The floors to draw, up to `most`. A map that is too long for the screen starts at the hero's floor. */
function floorsInView({ floors }: MapView, most: number): MapView['floors'] {
  const here = floors.findLastIndex(({ rooms }) => rooms.some(({ visited }) => visited));
  return floors.slice(Math.max(0, Math.min(here, floors.length - most))).slice(0, most);
}

/**
 * The map of one act, from left to right. The path so far and the rooms that the selected room leads to are
 * lit.
 */
export function MapScreen({
  view,
  log,
  menu,
  controls,
  advice,
  ghost = [],
}: ScreenProps<MapView>): ReactElement {
  const { theme, layout } = useAppContext();
  const { goal, hero } = view;
  const options = menu?.options ?? [];
  const inner = layout.width - PANEL.columns;
  // A narrow screen names the boss, and has no room to draw it.
  const goalWidth = layout.narrow ? ROOM_WIDTH : SPRITE.width * layout.scale;
  const most = Math.min(MOST_FLOORS, 1 + Math.floor((inner - goalWidth) / LEAST_STRIDE));
  const floors = floorsInView(view, most);
  const ahead = roomsFrom(floors, ({ choice }) => choice !== undefined);
  const lit = roomsFrom(floors, ({ choice }) => choice !== undefined && choice === controls.cursor);
  const here = floors.flatMap(({ rooms }) => rooms).findLast(({ visited }) => visited);

  const law = wrapLines(
    [
      ...(goal
        ? [
            {
              text: goal.law ? `In ${goal.name}'s fight, ${ruleLine(goal.law)}` : ruleLine(goal),
              tone: 'magic',
            } as const,
          ]
        : []),
      ...ghost.slice(-1).map((step) => ({ text: footprintLine(step), tone: 'heading' }) as const),
    ],
    inner,
  );
  const room = layout.height - useOptionMenuHeight({ menu, advice }) - heroStripRows(hero, layout);
  const icons = theme.pixels && layout.roomy;
  const spacing: Spacing = {
    stride: Math.floor((inner - goalWidth) / (most - 1)),
    room: ROOM_WIDTH,
    rise: icons
      ? 6
      : Math.max(2, Math.min(4, Math.floor((room - PANEL.rows - law.length - 2) / (LANES - 1)))),
    top: icons ? ICON.rows + 1 : 0,
  };
  const height = spacing.top + (LANES - 1) * spacing.rise + 2;
  const roads = drawRoads(
    floors,
    spacing,
    height,
    (from, to) => {
      if (from.visited)
        return from === here || to?.visited ? Boolean(to?.visited || (to && lit.has(to))) : undefined;
      return ahead.has(from) ? lit.has(from) : undefined;
    },
    theme,
  );

  function nameOf(shown: Room, name: string, width: number): Span {
    const { choice, mark, visited } = shown;
    const centred = (text: string): string => text.padStart((width + text.length) >> 1).padEnd(width);
    if (choice !== undefined) {
      const lead =
        choice === controls.cursor ? theme.glyphs.pointer : options.findIndex(({ id }) => id === choice) + 1;
      return {
        text: centred(`${lead} ${name}`),
        tone: choice === controls.cursor ? 'accent' : mark.tone,
        bold: true,
        inverse: true,
      };
    }
    if (shown === here) return { text: '(you)', tone: 'accent', bold: true };
    if (lit.has(shown)) return { text: `[${name}]`, tone: mark.tone, bold: true };
    return { text: name, tone: visited ? 'accent' : mark.tone === 'plain' ? 'muted' : mark.tone };
  }

  const isGoal = (index: number): boolean =>
    goal !== undefined && !layout.narrow && at(floors, index) === view.floors.at(-1);
  const goalRows = SPRITE.height * layout.scale;
  return (
    <>
      <Panel
        width={layout.width}
        height={PANEL.rows + height + law.length}
        title={{ text: 'Map' }}
        badge={
          lit.size > 1 ? [{ text: ` ${theme.glyphs.pointer} leads to the [rooms] `, tone: 'muted' }] : []
        }
      >
        <Box flexDirection="column" height={height}>
          <SpanRows rows={roads} />
          {floors.flatMap(({ rooms }, index) =>
            rooms.map((shown) => {
              const { lane, choice, mark, visited } = shown;
              const print = ghost.find(
                (step) => step.column === view.floors.indexOf(at(floors, index)) && step.lane === lane,
              );
              const open = visited || ahead.has(shown) || print !== undefined;
              const row = spacing.top + lane * spacing.rise;
              const top = isGoal(index)
                ? Math.max(0, Math.min(row - (goalRows >> 1), height - goalRows - 1))
                : row - (icons ? ICON.rows : 0);
              return (
                open && (
                  <Pinned key={`${index} ${lane}`} left={index * spacing.stride} top={top}>
                    <MouseArea
                      alignItems="center"
                      minWidth={ROOM_WIDTH}
                      minHeight={layout.targetRows}
                      onHover={choice ? (): void => controls.onMove?.(choice) : undefined}
                      onClick={choice ? (): void => controls.onChoose?.(choice) : undefined}
                    >
                      {goal && isGoal(index) ? <Sprite art={goal.art} /> : icons && <Icon icon={mark.icon} />}
                      <Words spans={[nameOf(shown, mark.name, ROOM_WIDTH)]} />
                      {print && (
                        <Words
                          spans={[
                            {
                              text: print.end === 'lost' ? 'ghost x' : `ghost ${print.health}`,
                              tone: 'magic',
                            },
                          ]}
                        />
                      )}
                    </MouseArea>
                  </Pinned>
                )
              );
            }),
          )}
        </Box>
        <Rows lines={law} />
      </Panel>
      <OptionMenu menu={menu} controls={controls} advice={advice} />
      <SpareLog log={log} height={room - PANEL.rows - height - law.length} />
      <HeroStrip hero={hero} />
    </>
  );
}
