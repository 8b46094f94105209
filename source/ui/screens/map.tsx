import { Box, Text } from 'ink';
import { memo, type ReactElement, useState } from 'react';
import type { Option } from '../../engine/facts/menu.ts';
import type { MapView, Room } from '../../engine/view.ts';
import { footprintLine } from '../../report/race.ts';
import { bossWarning, eliteWarning } from '../../words/map.ts';
import { detailOf } from '../../words/options.ts';
import { ExplanationCard } from '../components/explanation-card.tsx';
import { HeroStrip, heroStripRows } from '../components/hero-strip.tsx';
import { handlersFor } from '../components/menu.tsx';
import { MouseArea } from '../components/mouse-area.tsx';
import { OptionMenu, useOptionMenuHeight } from '../components/option-menu.tsx';
import { OptionNotes } from '../components/option-notes.tsx';
import { Panel } from '../components/panel.tsx';
import { Pinned } from '../components/pinned.tsx';
import { Sprite } from '../components/sprite.tsx';
import { Rows, SpanRows } from '../components/words.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { PANEL, SPRITE } from '../layout.ts';
import type { MouseHandlers } from '../mouse.ts';
import { Canvas } from '../pictures/canvas.ts';
import { ICON, planMap } from '../pictures/map-plan.ts';
import { drawMap, type Label, LEAD_WIDTH, NAME_WIDTH, roomsFrom, type Weight } from '../pictures/roads.ts';
import { armedStrip, TAP_AGAIN } from '../spans/armed.ts';
import { type Span, wrapLines } from '../spans/span.ts';
import type { ScreenProps } from './props.ts';

const Icon = memo(function Icon({ icon }: { readonly icon: readonly string[] }): ReactElement {
  const frame = { left: 0, top: 0, width: ICON.width, height: 2 * ICON.rows };
  return <Text wrap="truncate">{new Canvas(ICON.width, ICON.rows).draw(icon, frame).rows().join('\n')}</Text>;
});

/** The map of one act. The roads that the selected room opens are heavy and coloured, and the others are thin and grey. */
export function MapScreen({
  view,
  log,
  menu,
  controls,
  advice,
  ghost = [],
}: ScreenProps<MapView>): ReactElement {
  const { theme, layout, terminal } = useAppContext();
  // On a touch screen, reversed colours mean that the next tap picks.
  const inverse = !terminal.abilities.touch || controls.armed !== undefined;
  const { goal, hero } = view;
  const options = menu?.options ?? [];

  const wrapped = (text: string, tone: Span['tone']): Span[] =>
    wrapLines([{ text, tone }], layout.width - PANEL.columns);
  const eliteRows = (option: Option | undefined): Span[] =>
    option?.room?.elite ? wrapped(eliteWarning(option.room.elite), 'warn') : [];
  const standing = [
    ...(goal ? wrapped(bossWarning(goal), 'magic') : []),
    ...ghost.slice(-1).flatMap((step) => wrapped(footprintLine(step), 'heading')),
  ];
  // Rows are kept for the longest elite's rule, so that nothing jumps as the cursor moves.
  const noteRows = standing.length + Math.max(0, ...options.map((option) => eliteRows(option).length));
  const listHeight = useOptionMenuHeight({ menu, advice });
  const spare = layout.height - listHeight - heroStripRows(hero, layout) - PANEL.rows - noteRows;
  const plan = planMap(
    view.floors,
    { width: layout.width - 2, rows: spare, layout, pixels: theme.pixels },
    ghost.length > 0,
  );

  const { floors } = plan;
  const ahead = roomsFrom(floors, ({ choice }) => choice !== undefined);
  const lit = roomsFrom(floors, ({ choice }) => choice !== undefined && choice === controls.cursor);
  const here = floors.flatMap(({ rooms }) => rooms).findLast(({ visited }) => visited);
  // A room is left out once it cannot be reached, unless the hero or the ghost has been there.
  const shown = floors
    .flatMap(({ rooms }, floor) =>
      rooms.map((room) => ({
        room,
        place: plan.placeOf(floor, room.lane),
        print: ghost.find(({ column, lane }) => column === plan.first + floor && lane === room.lane),
      })),
    )
    .filter(({ room, print }) => room.visited || ahead.has(room) || print);

  function weightOf(from: Room, to: Room): Weight {
    if (lit.has(to) && (lit.has(from) || from === here)) return 'lit';
    return ahead.has(from) || from === here || (from.visited && to.visited) ? 'faint' : 'hidden';
  }

  function nameOf(room: Room): Span {
    const { choice, mark } = room;
    const name = mark.name.padEnd(NAME_WIDTH);
    if (choice === undefined) {
      if (room === here) return { text: '(you)', tone: 'accent', bold: true };
      return lit.has(room) ? { text: name, tone: mark.tone, bold: true } : { text: name, tone: 'muted' };
    }
    if (choice === controls.cursor)
      return { text: `${theme.glyphs.pointer} ${name}`, tone: 'accent', bold: true, inverse };
    return {
      text: `${options.findIndex(({ id }) => id === choice) + 1} ${name}`,
      tone: mark.tone,
      bold: true,
    };
  }

  const labels = shown.flatMap(({ room, place, print }): Label[] => {
    const name = { ...nameOf(room), x: place.x - (room.choice === undefined ? 0 : LEAD_WIDTH), y: place.y };
    if (!print) return [name];
    const text = print.end === 'lost' ? 'ghost x' : `ghost ${print.health}`;
    return [name, { text, tone: 'magic', ...plan.ghostAt(place, text.length) }];
  });

  // A short, narrow screen may have no room to list the rooms. They are then picked on the map itself, and only
  // the selected room is described.
  const listed = plan.height <= spare;
  const selected = options.find(({ id }) => id === controls.cursor);
  const described =
    listed || !selected
      ? []
      : wrapLines([[selected.label, detailOf(selected)].filter(Boolean).join(': ')], layout.width - 2);
  const notesHeight = spare - plan.height + (listed ? 0 : listHeight - described.length);

  const [asked, setAsked] = useState<Room>();
  const boss = view.floors.at(-1)?.rooms[0];
  const close = (): void => setAsked(undefined);
  /** A room that cannot be entered now tells a finger what it is. */
  function askingAbout(room: Room | undefined): MouseHandlers {
    if (!terminal.abilities.touch || !room) return {};
    return {
      onHover: () => setAsked(room),
      onLeave: close,
      isOpen: asked === room,
      opens: room === boss ? 'boss' : undefined,
    };
  }
  const answer = asked && asked === boss && goal ? bossWarning(goal) : asked?.about;
  useKeys({ escape: asked && close });

  const iconRows = plan.icons ? ICON.rows : 0;
  return (
    <>
      <Panel
        width={layout.width}
        height={PANEL.rows + plan.height + noteRows}
        title={{ text: 'Map' }}
        paddingX={0}
      >
        <Box flexDirection="column" height={plan.height}>
          <SpanRows rows={drawMap(floors, plan, weightOf, labels, theme)} />
          {goal && plan.portrait && (
            <Pinned left={plan.portrait.x} top={plan.portrait.y}>
              <MouseArea width={SPRITE.width * layout.scale} {...askingAbout(boss)}>
                <Sprite art={goal.art} />
              </MouseArea>
            </Pinned>
          )}
          {shown.map(
            ({ room, place }) =>
              (plan.icons || room.choice || terminal.abilities.touch) && (
                <Pinned key={`${place.x} ${place.y}`} left={place.x - LEAD_WIDTH} top={place.y - iconRows}>
                  <MouseArea
                    width={ICON.width}
                    height={iconRows + layout.targetRows}
                    overhangs={place.y + layout.targetRows > plan.height}
                    {...(room.choice ? handlersFor(room.choice, controls) : askingAbout(room))}
                  >
                    {plan.icons && <Icon icon={room.mark.icon} />}
                    {controls.armed && room.choice === controls.cursor && (
                      <Pinned left={0} top={iconRows + 1} width={TAP_AGAIN.length}>
                        <SpanRows rows={[armedStrip(controls.armed, TAP_AGAIN.length)]} />
                      </Pinned>
                    )}
                  </MouseArea>
                </Pinned>
              ),
          )}
        </Box>
        <Box flexDirection="column" paddingX={1}>
          <Rows lines={[...standing, ...eliteRows(selected)]} />
        </Box>
      </Panel>
      <OptionMenu menu={menu} controls={controls} advice={advice} drawn={listed ? [] : options} />
      <Box flexDirection="column" paddingX={1} flexShrink={0}>
        <Rows lines={described} />
      </Box>
      <OptionNotes menu={menu} cursor={controls.cursor} log={log} height={notesHeight} />
      <HeroStrip hero={hero} />
      {asked && (
        <ExplanationCard
          view={view}
          option={{ id: '', label: `On the map: ${asked.mark.name}`, rule: answer }}
          onClose={close}
        />
      )}
    </>
  );
}
