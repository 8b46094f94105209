import chalk from 'chalk';
import { describe, expect, test } from 'vitest';
import { frameFault } from '../../scripts/lib/frame-check.ts';
import { Painter } from '../../source/terminal/painter.ts';
import { mashBanner } from '../../source/ui/board/mash-letters.ts';
import { mount } from '../support/app.tsx';
import { setupOf } from '../support/games.ts';
import {
  ARCHER,
  animation,
  BATTLE,
  BRUTE,
  HERO,
  IMP,
  LONGEST_TEXT,
  MOVES,
  menuOf,
  SHAMAN,
  stage,
  turn,
  WIZARD,
  watch,
} from './stage.ts';

const ASCII = { overrides: { animation: false, ascii: true } };
const COLOUR = { abilities: { colours: 256, unicode: true } };
const [BARS, NOTES, NOTICE] = [8, 10, 22];

const row = ({ frame }, index) => frame.split('\n')[index];
/** What stands under each of the five fighters, in one row of the board. */
const columns = (app, index) =>
  [0, 1, 2, 3, 4].map((slot) =>
    row(app, index)
      .slice(16 * slot, 16 * slot + 16)
      .trim(),
  );
const logOf = ({ frame }) => [...frame.matchAll(/^ │ (.*)/gm)].map(([, text]) => text);
const slain = (foe) => ({ ...foe, health: 0 });

describe('the board', () => {
  test('at 80x24', () => expect(stage(BATTLE).frame).toMatchSnapshot());
  test('in ASCII', () => expect(stage(BATTLE, ASCII).press('jj').frame).toMatchSnapshot());
  test('at 120x40', () =>
    expect(stage(BATTLE, { columns: 120, rows: 40 }).press('jj').frame).toMatchSnapshot());

  test('a boss alone has its rule and all its notes beside it, over a menu of eight', () => {
    const menu = menuOf([...MOVES, { id: 'guess', label: 'Guess', detail: '1 in 3' }]);
    expect(stage({ ...BATTLE, foes: [WIZARD], waiting: 0, menu }).frame).toMatchSnapshot();
  });

  test('the selected move shades what it may take (?) and what it will (x)', () => {
    const app = stage(BATTLE, ASCII);
    expect(columns(app, BARS).slice(0, 3)).toEqual(['##?xxx.. 38/55', '#?x..... 17/40', '######## 18/18']);
    expect(columns(app.press('jj').resize(80, 30), BARS)).toEqual([
      '#####?.. 38/55',
      'xxx..... 17/40',
      '???????x 18/18',
      '???????? 16/16',
      '#######? 22/22',
    ]);
    expect(row(app.press('jj'), BARS)).not.toMatch(/[x?]/);
  });

  test('it says in words who would fall or change places, and hides no status or trait for that', () => {
    const app = stage(BATTLE);
    const notes = ['Venom 2', 'Poison2 Armour3', 'shoots', 'Poison 1', 'heals the front'];
    expect(columns(app, NOTES)).toEqual(notes);
    expect(columns(app.press('jj'), BARS).slice(1, 4)).toEqual([
      'will fall 17/40',
      'may fall 18/18',
      'may fall 16/16',
    ]);
    expect(columns(app, NOTES)).toEqual(notes);
    expect(columns(app.press('j'), BARS).slice(2)).toEqual(['→ 3rd 18/18', '→ 4th 16/16', '← front 22/22']);
  });

  test("the hero's death is worded as a forecast", () => {
    const effects = [{ key: 'hero', loss: { min: 38, max: 38 }, falls: 'sure' }];
    const app = stage({ ...BATTLE, menu: menuOf(MOVES.with(0, { ...MOVES[0], effects })) });
    expect(columns(app, BARS)[0]).toBe('would die 38/55');
    expect(app.resize(80, 30).frame).toContain('\n you would die');
  });

  test('statuses are shortened to share a row, and take a second before any is hidden', () => {
    const texts = ['Block 8', 'Shield 5', 'Might 2', 'Thorns 3', 'Venom 12'];
    const having = (count) =>
      stage({ ...BATTLE, hero: { ...HERO, notes: texts.slice(0, count).map((text) => ({ text })) } });
    expect([2, 3].map((count) => columns(having(count), NOTES)[0])).toEqual([
      'Block8 Shield5',
      'Blo8 Shi5 Mig2',
    ]);
    const app = having(5);
    expect([NOTES, NOTES + 1].map((index) => columns(app, index)[0])).toEqual([
      'Block8 Shield5',
      'Mig2 Tho3 Ven12',
    ]);
  });

  test("a submenu's option has its effects too, and the board keeps still", () => {
    const app = stage(BATTLE).press('7');
    expect(columns(app, BARS)[2]).toBe('will fall 18/18');
    expect(row(app, NOTES + 1)).toContain('berserk');
    expect(row(app, NOTICE)).toBe(' Which potion?  Burn the second monster for 18.');
  });

  test.each([
    [80, 24],
    [99, 31],
    [120, 40],
    [160, 48],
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

  test('costs at most 700 bytes on the board', () => {
    const app = stage(BATTLE, inColour());
    expect(app.frame).toContain('38;5;');
    expect(dearest(app, 'jjjjjjjkkkkkkk')).toBeLessThanOrEqual(700);
  });

  test.each([1, 2, 3])('costs at most 200 bytes in Masher, all through seed %i', (seed) => {
    const app = mount({ setup: setupOf('masher', seed), ...inColour() });
    while (!app.saved.game.result) {
      expect(dearest(app, 'jk')).toBeLessThanOrEqual(200);
      app.press('1');
    }
  });
});

describe('animation', () => {
  const play = (beats) => watch(stage(BATTLE, { beats, ...animation() }).press('1'));
  const placesOf = (frames, name) => [...new Set(frames.map((frame) => frame.split('\n')[7].indexOf(name)))];

  test('a pulled monster passes in front of the others', () => {
    const { frames, ms } = play(turn([SHAMAN, BRUTE, ARCHER, IMP]));
    expect(placesOf(frames, SHAMAN.name)).toEqual([49, 33, 17]);
    expect(ms).toBeLessThanOrEqual(350);
  });

  test('the fallen lie where they stood, then the queue steps up and a newcomer walks on', () => {
    const { frames } = play(turn([slain(BRUTE), ARCHER, IMP, SHAMAN], { newcomers: [WIZARD] }));
    expect(frames[2]).toMatch(/Goblin Brute[\s\S]* 0\/40[\s\S]*slain/);
    expect(placesOf(frames, ARCHER.name)).toEqual([33, 28, 22, 17]);
    expect(placesOf(frames, WIZARD.name)).toEqual([-1, 65]);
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
    const firstWith = (text) => frames.findIndex((frame) => frame.includes(text));
    expect([' 0/40', ' 0/18', ' 3/16', '███ ███', '30/55'].map(firstWith)).toEqual([1, 3, 5, 6, 12]);
    expect(frames[3]).toMatchSnapshot();
    expect(frames[6]).toMatchSnapshot();
  });

  test('a mash never passes through a monster that is shown standing', () => {
    const { frames } = play(turn([...[BRUTE, ARCHER, IMP].map(slain), SHAMAN], { chain: ['brute', 'imp'] }));
    const firstWith = (text) => frames.findIndex((frame) => frame.includes(text));
    expect([' 0/40', ' 0/18', ' 0/16'].map(firstWith)).toEqual([1, 1, 3]);
  });

  test('a mash through four has a banner of its own', () => {
    const [three, four] = [3, 4].map((count) => mashBanner(count).map((line) => line.slice(-7)));
    expect([three[0], four[0]]).toEqual(['###### ', '##  ## ']);
  });

  test('a mash through two has a tag and no banner', () => {
    const { frames } = play(mash(2));
    expect(frames.at(-1)).toContain('MASH x2');
    expect(frames.filter((frame) => frame.includes('███ ███'))).toEqual([]);
  });

  test('it ends as it would without, and a key in the middle is played at once', () => {
    const still = stage(BATTLE, { beats: mash(3) }).press('1').frame;
    expect(still).toContain('MASH x3');
    expect(play(mash(3)).frames.at(-1)).toBe(still);
    expect(stage(BATTLE, { beats: mash(3), ...animation() }).press('12').game.count).toBe(2);
  });
});

describe('the log', () => {
  const said = (count) => Array.from({ length: count }, (_, index) => `Thing number ${index + 1} happens.`);
  const after = (count) => stage(BATTLE, { beats: turn(BATTLE.foes, { says: said(count) }) }).press('1');

  test('a short turn has a row to each line, after what came before', () =>
    expect(logOf(after(2))).toEqual([BATTLE.says.at(-1), ...said(2)]));

  test('a longer one runs on as a paragraph', () =>
    expect(logOf(after(9)).join(' ')).toBe(said(9).join(' ')));

  test('one that cannot fit counts what is left out, and PgUp reaches all of that', () => {
    const app = after(12);
    expect(logOf(app).join(' ')).toBe(`(4 more: PgUp)  ${said(12).slice(4).join(' ')}`);
    const pages = Array.from({ length: 5 }, () => logOf(app.press('pageUp'))).flat();
    expect(pages).toEqual(expect.arrayContaining([...said(4), '(10 newer: PgDn)']));
  });
});

describe('the notice row', () => {
  const tip = 'A kill cancels the blow.';
  const advice = { exact: false, best: 'defend', note: 'a heavy blow is due', worths: [] };

  test("has the tip until the cursor moves, and then the selected move's rule", () => {
    const app = stage({ ...BATTLE, tip });
    expect(row(app, NOTICE)).toBe(` ${tip}`);
    expect(row(app.press('j'), NOTICE)).toBe(` ${MOVES[1].rule}`);
    expect(row(app.press('k'), NOTICE)).toBe(` ${MOVES[0].rule}`);
  });

  test("has the coach's reason before either, so that the coach costs no row", () => {
    const app = stage({ ...BATTLE, tip }, { advice }).press('c');
    expect(row(app, NOTICE)).toContain(advice.note);
    expect(row(app.press('j'), NOTICE)).toContain(advice.note);
    expect(logOf(app)).toEqual(BATTLE.says);
  });

  const detail = 'pulls the last, breaks the chant at once, ends the drum, -1 Focus';
  const crowded = (more) =>
    stage({ ...BATTLE, menu: menuOf(MOVES.with(1, { ...MOVES[1], detail, ...more })) }, { advice });

  test('has the rule before the notes that a row passed over for shorter ones', () => {
    const app = crowded().press('j');
    expect(app.frame).toMatch(/take 10-18 +pulls the last, ends the drum \.\.\.\n/);
    expect(row(app, NOTICE)).toBe(` ${MOVES[1].rule}  ... breaks the chant at once, -1 Focus`);
    expect(row(crowded({ rule: LONGEST_TEXT }).press('j'), NOTICE)).toBe(` ${LONGEST_TEXT}`);
  });

  test('has an urgent note before the rule, and the rest of a row before the coach', () => {
    const app = crowded({ rule: LONGEST_TEXT, urgent: ['breaks the chant at once'] });
    expect(row(app.press('j'), NOTICE)).toBe(' ... breaks the chant at once, -1 Focus');
    expect(row(crowded().press('cj'), NOTICE)).toMatch(/^ \.\.\. breaks the chant at once/);
  });
});
