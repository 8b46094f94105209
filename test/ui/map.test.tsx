import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { frameFault } from '../../scripts/lib/frame-check.ts';
import { Game, knownAfter } from '../../source/engine/game.ts';
import { monsters } from '../../source/modes/campaign/content/catalog.ts';
import { GRAVE_CHILL, TREMBLING_WEB } from '../../source/modes/campaign/content/laws.ts';
import { lawWarning } from '../../source/modes/campaign/words/rooms.ts';
import { MODES } from '../../source/modes/index.ts';
import { parseJournal } from '../../source/storage/journal/reader.ts';
import { layOut } from '../../source/ui/layout.ts';
import { planMap } from '../../source/ui/pictures/map-plan.ts';
import { drawMap, roomsFrom } from '../../source/ui/pictures/roads.ts';
import { makeTheme } from '../../source/ui/theme.ts';
import { bossWarning, eliteWarning } from '../../source/words/map.ts';
import { oneIn } from '../support/amount.ts';
import { setupOf } from '../support/games.ts';
import { stage } from './stage.ts';

const { campaign } = MODES;

function firstMap(seed) {
  const game = new Game(campaign, setupOf('campaign', seed));
  while (game.view.screen !== 'map') game.choose(campaign.choices(game.known)[0]);
  return { ...game.view, tip: undefined };
}

const recording = parseJournal(readFileSync('test/fixtures/revision-3-replays/won.jsonl', 'utf8'), 'won');
const OLD_MAPS = recording.turns
  .map(knownAfter)
  .filter((known) => known.stage.kind === 'map')
  .map((known) => campaign.view(known));
const NEW_MAPS = [1, 2, 3].map(firstMap);

const SIZES = [
  [80, 24, false],
  [42, 36, false],
  [120, 40, false],
  [42, 43, true],
  [96, 24, true],
];

/** A frame's text without its borders and line breaks. */
const proseOf = (frame) => frame.replace(/[│\s]+/g, ' ');

/**
 * Reads a drawing back as an eye would: for each pair of rooms on neighbouring floors, the weight of the road that
 * is seen between their names.
 */
function roadsSeen(rows, plan, glyphs) {
  const seen = [];
  for (const [floor, { rooms }] of plan.floors.slice(0, -1).entries()) {
    for (const from of rooms) {
      for (const to of plan.floors[floor + 1].rooms.filter(({ lane }) => Math.abs(lane - from.lane) < 2)) {
        const [start, end] = [plan.placeOf(floor, from.lane), plan.placeOf(floor + 1, to.lane)];
        const below = rows[Math.min(start.y, end.y) + 1] ?? '';
        let weight: string | undefined;
        if (from.lane === to.lane) {
          const [stroke, cell] =
            start.y === end.y ? ['across', rows[start.y][start.x + 6]] : ['down', below[start.x + 2]];
          weight = ['lit', 'faint'].find((each) => glyphs.roads[each][stroke] === cell);
        } else {
          const slant = glyphs.roads.lit[(end.x - start.x) * (end.y - start.y) > 0 ? 'falling' : 'rising'];
          const gap = below.slice(Math.min(start.x, end.x) + 5, Math.max(start.x, end.x) + 1);
          weight = [undefined, 'faint', 'lit'][
            [...gap].filter((cell) => cell === slant || cell === glyphs.crossing).length
          ];
        }
        if (weight) seen.push(`${floor}: ${from.lane} to ${to.lane}, ${weight}`);
      }
    }
  }
  return seen.sort();
}

describe.each(SIZES)('at %ix%i (by touch: %s)', (columns, rows, touch) => {
  const options = { columns, rows, abilities: { colours: 0, unicode: true, touch } };

  test.each([true, false])(
    'every road and its weight can be read back without colour (Unicode: %s)',
    (unicode) => {
      const theme = makeTheme({ colours: 0, unicode });
      const layout = layOut({ columns, rows }, false, touch);
      for (const view of [...NEW_MAPS, ...OLD_MAPS]) {
        for (const { id } of view.menu.options) {
          const plan = planMap(
            view.floors,
            { width: columns - 2, rows: rows - 15, layout, pixels: false },
            false,
          );
          const lit = roomsFrom(plan.floors, ({ choice }) => choice === id);
          const weightOf = (from) => (lit.has(from) ? 'lit' : 'faint');
          const drawing = drawMap(plan.floors, plan, weightOf, [], theme).map((row) =>
            row.map(({ text }) => text).join(''),
          );
          const roads = plan.floors.flatMap(({ rooms }, floor) =>
            rooms.flatMap((room) =>
              room.exits.map((exit) => `${floor}: ${room.lane} to ${exit}, ${weightOf(room)}`),
            ),
          );
          expect(roadsSeen(drawing, plan, theme.glyphs), drawing.join('\n')).toEqual(roads.sort());
        }
      }
    },
  );

  test("the screen holds the act to its boss, the law and the selected room's elite", () => {
    const withElites = OLD_MAPS.filter(({ menu }) => menu.options.some(({ room }) => room.elite));
    expect(withElites.length).toBeGreaterThan(0);
    for (const view of [...oneIn(2, NEW_MAPS), ...oneIn(2, withElites)]) {
      const app = stage(view, options);
      for (const { room } of view.menu.options) {
        const { frame } = app;
        expect(frameFault(frame.split('\n'), columns, rows), frame).toBeUndefined();
        expect(frame).toMatch(/ boss /);
        expect(proseOf(frame)).toContain(bossWarning(view.goal));
        expect(proseOf(frame)).toContain(`${view.hero.health}/${view.hero.maxHealth}`);
        if (room.elite) expect(proseOf(frame)).toContain(eliteWarning(room.elite));
        else expect(frame).not.toContain('Elite: ');
        app.press('j');
      }
      app.close();
    }
  });
});

test.each([
  ['at 80x24', {}],
  ['on an upright phone', { columns: 42, rows: 36 }],
  ['in ASCII', { overrides: { animation: false, ascii: true } }],
])('a new act %s, with its second room selected', (_, options) =>
  expect(stage(NEW_MAPS[0], options).press('j').frame).toMatchSnapshot(),
);

test('roads cross only on a map from older rules', () => {
  for (const view of NEW_MAPS) expect(stage(view).frame).not.toContain('╳');
  expect(OLD_MAPS.some((view) => stage(view).frame.includes('╳'))).toBe(true);
});

test("the boss's law and each elite's rule are whole sentences", () => {
  expect(bossWarning({ name: 'Brood Mother', warning: lawWarning(TREMBLING_WEB) })).toBe(
    'Boss: the Brood Mother. In that fight, each quick move or potion hatches a Spiderling.',
  );
  expect(bossWarning({ name: 'The Evil Wizard' })).toBe('Boss: the Evil Wizard.');
  expect(lawWarning(GRAVE_CHILL)).toMatch(/^In that fight, Defend earns/);
  // A sentence that has lost its subject opens with a verb, such as "Calls".
  for (const { text } of monsters.all.filter(({ rank }) => rank === 'elite'))
    expect(text).not.toMatch(/(^|\. )(?!Its )\w+s /);
});
