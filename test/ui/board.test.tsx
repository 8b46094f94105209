import chalk from 'chalk';
import { describe, expect, test } from 'vitest';
import { frameFault } from '../../scripts/lib/frame-check.ts';
import { Painter } from '../../source/terminal/painter.ts';
import { actorsIn } from '../../source/ui/board/actors.ts';
import { slotsOf } from '../../source/ui/board/slots.ts';
import { mashBanner } from '../../source/ui/pictures/mash-letters.ts';
import { amount } from '../support/amount.ts';
import { mount } from '../support/app.tsx';
import { setupOf } from '../support/games.ts';
import {
  ARCHER,
  animation,
  BATTLE,
  BRUTE,
  HERO,
  IMP,
  MOVES,
  menuOf,
  SHAMAN,
  stage,
  status,
  turn,
  WIZARD,
  watch,
} from './stage.ts';

const ASCII = { overrides: { animation: false, ascii: true } };
const COLOUR = { abilities: { colours: 256, unicode: true } };
const [SIGNS, GROUND, NAMES, BARS, TAGS, NOTICE] = [1, 8, 9, 10, 11, 22];

const row = ({ frame }, index) => frame.split('\n')[index];
/** What stands under each of the five fighters, in one row of the board. */
const columns = (app, index) =>
  [0, 1, 2, 3, 4].map((slot) =>
    row(app, index)
      .slice(16 * slot, 16 * slot + 16)
      .trim(),
  );
const logOf = ({ frame }) => [...frame.matchAll(/││ (.*?) *│$/gm)].map(([, text]) => text);
const NEWCOMER = { ...WIZARD, boss: undefined };
const slain = (foe) => ({ ...foe, health: 0 });

describe('the board', () => {
  test('at 80x24', () => expect(stage(BATTLE).frame).toMatchSnapshot());
  test('in ASCII', () => expect(stage(BATTLE, ASCII).press('jj').frame).toMatchSnapshot());
  test('at 120x40', () =>
    expect(stage(BATTLE, { columns: 120, rows: 40 }).press('jj').frame).toMatchSnapshot());

  test('a boss alone, over a menu of eight', () => {
    const menu = menuOf([...MOVES, { id: 'guess', label: 'Guess', detail: '1 in 3' }]);
    expect(stage({ ...BATTLE, foes: [WIZARD], waiting: 0, menu }).frame).toMatchSnapshot();
  });

  test('signs stand over heads, and without colour those that land this turn are marked', () =>
    expect(columns(stage(BATTLE), SIGNS)).toEqual([
      '',
      'chants 16-19 !',
      'shoots 6 now !',
      'bursts in 2',
      'heals in 3',
    ]));

  test('the selected move shades what it may take (?) and what it will (x), and every bar stays a bar', () => {
    const app = stage(BATTLE, ASCII);
    expect(columns(app, BARS).slice(0, 3)).toEqual(['###xxx... 38/55', '#?x..... 17', '######## 18']);
    expect(columns(app.press('jj'), BARS)).toEqual([
      '#####?... 38/55',
      'xxx..... 17 -17',
      '???????x 18',
      '???????? 16',
      '#######? 22',
    ]);
    expect(columns(app.press('j'), BARS)[4]).toBe('#####xxx 22 -9');
    expect(row(app.press('j'), BARS)).not.toMatch(/[x?]/);
  });

  test('marks at their feet show who would die, whom a mash would reach, and who would move where', () => {
    const app = stage(BATTLE).press('jj');
    expect(row(app, GROUND - 1)).toMatch(/would die.*mash: may die.* may die/);
    expect(row(app.press('j'), GROUND - 1)).toMatch(/to 2nd →.*to 3rd →.*to 4th →.*← to front/);
  });

  test("the hero's death is foretold over the hero's head", () => {
    const impacts = [{ key: 'hero', loss: { min: 38, max: 38 }, falls: 'sure' }];
    const app = stage({ ...BATTLE, menu: menuOf(MOVES.with(0, { ...MOVES[0], impacts })) });
    expect(columns(app, SIGNS)[0]).toBe('WOULD DIE');
    expect(columns(app.press('j'), SIGNS)[0]).toBe('');
  });

  test('statuses are whole or counted, and never shortened', () => {
    const statuses = [
      { kind: 'block', count: 8 },
      status('Shield', 5),
      status('Might', 2),
      status('Thorns', 3),
    ];
    const app = stage({ ...BATTLE, hint: undefined, hero: { ...HERO, statuses } });
    expect([0, 1].map((index) => columns(app, TAGS + index)[0])).toEqual(['Block 8', '+3 more (Tab)']);
    expect(app.resize(200, 50).frame).toMatch(/Block 8, Shield 5.*\n.*Might 2, Thorns 3/);
  });

  test("a submenu's option has its impacts too, and the board keeps still", () => {
    const app = stage(BATTLE).press('7');
    expect(columns(app, BARS)[2]).toBe('▒▒▒▒▒▒▒▒ 18 -18');
    expect(row(app, NOTICE)).toBe(' If you do, the forecast of Fire Flask.');
  });

  test.each([
    [80, 8],
    [100, 14],
    [120, 21],
    [160, 21],
    [200, 30],
  ])('a boss is the largest thing on a board of %i columns, wherever it stands', (width, height) => {
    const view = { ...BATTLE, foes: [BRUTE, IMP, WIZARD, ARCHER] };
    const actors = actorsIn(
      { view, poses: new Map() },
      slotsOf(view, width, width < 120 ? 1 : 2, Math.floor((height - 2) / 6)),
    );
    const size = ({ scale, looms }) => scale + (looms ? 0.1 : 0);
    const [boss, ...others] = actors.toSorted((one, other) => size(other) - size(one));
    expect(boss.art).toBe(WIZARD.art);
    expect(size(boss)).toBeGreaterThan(size(others[0]));
    const edges = actors
      .toSorted((one, other) => one.left - other.left)
      .map(({ left, scale }) => [left, left + 15 * scale]);
    expect(edges.slice(1).every(([left], index) => left > edges[index][1])).toBe(true);
  });

  test.each([
    [80, 24],
    [99, 31],
    [120, 40],
    [200, 50],
  ])('nothing overflows at %ix%i, in any frame of a mash', (width, rows) => {
    const beats = turn([SHAMAN, BRUTE, ARCHER].map(slain).concat(IMP), {
      chain: ['shaman', 'brute', 'archer', 'imp'],
      newcomers: [WIZARD],
    });
    const app = stage(BATTLE, { beats, columns: width, rows, ...COLOUR, ...animation() });
    for (const frame of watch(app.press('1')).frames) {
      expect(frameFault(frame.split('\n'), width, rows)).toBeUndefined();
      expect(frame).not.toContain('…');
    }
  });
});

describe('a menu key', () => {
  function dearest(app, keys) {
    const [painter, size] = [new Painter(), { columns: 80, rows: 24 }];
    painter.paint(app.frame, size);
    return Math.max(...[...keys].map((key) => Buffer.byteLength(painter.paint(app.press(key).frame, size))));
  }

  function inColour() {
    chalk.level = 2;
    return COLOUR;
  }

  test('costs at most 1100 bytes on the board', () => {
    const app = stage(BATTLE, inColour());
    expect(app.frame).toContain('38;5;');
    expect(dearest(app, 'jjjjjjjkkkkkkk')).toBeLessThanOrEqual(1100);
  });

  test.each(amount([2], [1, 2, 3]))('costs at most 200 bytes in Masher, all through seed %i', (seed) => {
    const app = mount({ setup: setupOf('masher', seed), ...inColour() });
    while (!app.saved.game.result) {
      expect(dearest(app, 'jk')).toBeLessThanOrEqual(200);
      app.press('1');
    }
  });
});

describe('animation', () => {
  const play = (beats) => watch(stage(BATTLE, { beats, ...animation() }).press('1'));
  const placesOf = (frames, name) => [
    ...new Set(frames.map((frame) => frame.split('\n')[NAMES].indexOf(name))),
  ];

  test('a pulled monster passes in front of the others', () => {
    const { frames, ms } = play(turn([SHAMAN, BRUTE, ARCHER, IMP]));
    expect(placesOf(frames, SHAMAN.name)).toEqual([49, 33, 17]);
    expect(ms).toBeLessThanOrEqual(350);
  });

  test('the fallen lie where they stood, then the queue steps up and a newcomer walks on', () => {
    const { frames } = play(turn([slain(BRUTE), ARCHER, IMP, SHAMAN], { newcomers: [NEWCOMER] }));
    expect(frames[2]).toMatch(/Goblin Brute[\s\S]*38\/55 [▒·]+ 0 /);
    expect(placesOf(frames, ARCHER.name)).toEqual([33, 28, 22, 17]);
    expect(placesOf(frames, NEWCOMER.name)).toEqual([-1, 65]);
  });

  test('the hero lunges at a foe, and flinches from a blow', () => {
    const headAt = (frames) => frames.map((frame) => frame.split('\n')[2].indexOf('.-^-.'));
    expect(headAt(play(turn(BATTLE.foes.with(0, { ...BRUTE, health: 5 }))).frames)).toEqual([6, 4, 4, 4]);
    const hurt = play(turn(BATTLE.foes, { hero: { ...HERO, health: 9 } })).frames;
    expect(hurt.map((frame) => frame.split('\n')[2].search(/\S/))).toEqual([3, 3, 4, 4]);
  });

  test('a boss rises with its name and its law, and a key in the middle is played at once', () => {
    const beats = turn([slain(BRUTE), ARCHER], { newcomers: [WIZARD] });
    const { frames } = play(beats);
    expect(frames.filter((frame) => /T H E {3}E V I L[\s\S]*He comes back twice/.test(frame))).toHaveLength(
      1,
    );
    expect(frames.at(-1)).toBe(watch(stage(BATTLE, { beats }).press('1')).frames.at(-1));
    expect(stage(BATTLE, { beats, ...animation() }).press('12').game.count).toBe(2);
  });

  test("a boss's fall is given over a second, and another's under half", () => {
    const fall = (foe) =>
      watch(
        stage({ ...BATTLE, foes: [foe, IMP] }, { beats: turn([slain(foe), IMP]), ...animation() }).press('1'),
      ).ms;
    expect(fall(WIZARD)).toBeGreaterThan(1000);
    expect(fall(BRUTE)).toBeLessThan(500);
  });

  const mash = (count) => {
    const chain = BATTLE.foes.slice(0, count).map(({ key }) => key);
    return turn(
      BATTLE.foes.map((foe) => (chain.includes(foe.key) ? { ...foe, health: foe === IMP ? 3 : 0 } : foe)),
      { chain, hero: { ...HERO, health: 30 } },
    );
  };

  test('a mash strikes one after another, and through three it fills the board', () => {
    const { frames } = play(mash(3));
    const firstWith = (pattern) =>
      frames.findIndex((frame) =>
        pattern.test(
          frame
            .split('\n')
            .slice(2, BARS + 1)
            .join('\n'),
        ),
      );
    expect([/55 \S+ 0 /, /0 +\S+ 0 /, / 3 (?!HIT)/, /███ ███/, /30\/55/].map(firstWith)).toEqual([
      1, 3, 5, 6, 12,
    ]);
    expect(frames[3]).toMatchSnapshot();
    expect(frames[6]).toMatchSnapshot();
  });

  test('a mash never passes through a monster that is shown standing', () => {
    const { frames } = play(turn([...[BRUTE, ARCHER, IMP].map(slain), SHAMAN], { chain: ['brute', 'imp'] }));
    const firstWith = (pattern) =>
      frames.findIndex((frame) =>
        pattern.test(
          frame
            .split('\n')
            .slice(2, BARS + 1)
            .join('\n'),
        ),
      );
    expect([/55 \S+ 0 /, /0 +\S+ 0 /, /0 +\S+ 0 +\S+ 0 /].map(firstWith)).toEqual([1, 1, 3]);
  });

  test('a mash through four has a banner of its own', () => {
    const [three, four] = [3, 4].map((count) => mashBanner(count).map((line) => line.slice(-7)));
    expect([three[0], four[0]]).toEqual(['###### ', '##  ## ']);
  });

  test('a mash through two has a tag and no banner', () => {
    const { frames } = play(mash(2));
    expect(frames.at(-1)).toContain('2-MONSTER MASH');
    expect(frames.filter((frame) => frame.includes('███ ███'))).toEqual([]);
  });

  test('it ends as it would without, and a key in the middle is played at once', () => {
    const still = stage(BATTLE, { beats: mash(3) }).press('1').frame;
    expect(still).toContain('3-MONSTER MASH');
    expect(play(mash(3)).frames.at(-1)).toBe(still);
    expect(stage(BATTLE, { beats: mash(3), ...animation() }).press('12').game.count).toBe(2);
  });
});

describe('the log', () => {
  const said = (count) => Array.from({ length: count }, (_, index) => `Thing number ${index + 1} happens.`);
  const after = (count) => stage(BATTLE, { beats: turn(BATTLE.foes, { says: said(count) }) }).press('1');

  test('has an event to a line, and the last turn apart', () =>
    expect(logOf(after(2))).toEqual([...BATTLE.says, '', ...said(2)]));

  test('sums up a turn that cannot fit, and PgUp and the wheel reach all of it', () => {
    const app = after(12);
    expect(logOf(app)).toEqual([...said(12).slice(7), 'In all: 40 dealt, 7 taken.']);
    expect(app.frame).toContain('↑ 7 more');
    expect(logOf(app.press('pageUp'))).toEqual(said(6));
    expect(logOf(app.mouse('wheelDown', 'Thing'))).toEqual(said(7).slice(1));
  });
});

describe('the notice row', () => {
  const tip = 'A kill cancels the blow.';
  const advice = { exact: false, best: 'defend', note: 'a heavy blow is due', worths: [] };

  test("has the selected move's forecast, while a tip stands in the log", () => {
    const app = stage({ ...BATTLE, tip });
    expect(row(app, NOTICE)).toBe(' If you do, the forecast of Attack.');
    expect(row(app.press('j'), NOTICE)).toBe(' If you do, the forecast of Defend.');
    expect(logOf(app).at(-1)).toBe(tip);
  });

  test("has the coach's reason instead, and a taller screen has both", () => {
    const app = stage(BATTLE, { advice }).press('c');
    expect(row(app, NOTICE)).toContain(advice.note);
    expect(app.resize(80, 30).frame).toMatch(/the forecast of Attack\.\n.*a heavy blow is due/);
  });
});

describe('a look', () => {
  const title = ({ frame }) => /╭─ (?!Dice \[|Log)([A-Z][^─]*?) ─/.exec(frame)?.[1];

  test('walks by Tab over the monsters, the hero, the statuses and the relics, and then stops', () => {
    const app = stage(BATTLE);
    const { frame } = app;
    expect(Array.from({ length: 15 }, () => title(app.press('\t')))).toEqual([
      ...[
        'Goblin Brute 17/40',
        'Poison 2',
        'Armour 3',
        'Bone Archer 18/18',
        'Powder Imp 16/16',
        'Poison 1',
        'Goblin Sorcerer 22/22',
      ],
      ...['Rogue 38/55', 'Venom 2', 'Focus', 'Dice', 'Herb Pouch', 'Healing Potion', 'Fire Flask', 'Attack'],
    ]);
    expect(app.press('\t').frame).toBe(frame);
  });

  test('stands under what it explains, and any other key ends it', () => {
    const app = stage(BATTLE).press('\t\t\t\t');
    expect(row(app, 13).indexOf('╭─ Bone Archer')).toBe(32);
    expect(app.frame).toContain('From the queue, shoots for 6');
    expect(app.press('escape').frame).toBe(stage(BATTLE).frame);
  });

  test('follows the pointer', () => {
    const app = stage(BATTLE);
    const { frame } = app;
    expect(app.mouse('move', 'Venom 2').frame).toContain('It hurts each round.');
    expect(title(app.mouse('move', 'Powder Imp'))).toBe('Powder Imp 16/16');
    expect(app.mouse('move', 'The Forest').frame).toBe(frame);
  });
});

test('a relic is named in the heading, and says when it triggers, until the next turn', () => {
  const [first, second] = turn(BATTLE.foes);
  const app = stage(BATTLE, { beats: [first, { ...second, fired: ['Herb Pouch'] }] });
  expect(row(app, 0)).toMatch(/38 gold {2}Herb Pouch$/);
  expect(row(app.press('1'), 0)).toMatch(/38 gold {2}Herb Pouch triggered$/);
});
