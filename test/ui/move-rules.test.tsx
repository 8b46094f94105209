import { expect, test } from 'vitest';
import { charms, moves } from '../../source/modes/campaign/content/catalog.ts';
import { itemLook } from '../../source/ui/board/looks.ts';
import { shelfOf } from '../../source/ui/board/shelf.ts';
import { bossMoments } from '../../source/ui/boss-moments.ts';
import { LEAST_LOG_WIDTH } from '../../source/ui/screens/battle.tsx';
import { standing } from '../../source/ui/shot.ts';
import { ruleRows } from '../../source/ui/spans/rule-rows.ts';
import { wrapLines } from '../../source/ui/spans/span.ts';
import { announcementLines } from '../../source/words/fighters.ts';
import { mount } from '../support/app.tsx';
import { setupOf } from '../support/games.ts';
import { BATTLE, HERO, MOVES, menuOf, stage } from './stage.ts';

const charm = { name: 'Heavy', text: 'Its hits deal 60% more, and its cooldown is 1 longer.' };
const rule = 'Spend all your Focus, 1 or more. For each one, deal a strike and block 4.';
const smite = { ...MOVES[0], label: 'Smite', rule, charm, cost: { focus: 2, cooldown: 1, quick: true } };
const impacts = [{ key: 'hero', loss: { min: 0, max: 0 }, falls: 'no', focusChange: -2 }];
const WITH_SMITE = { ...BATTLE, menu: menuOf(MOVES.with(0, { ...smite, impacts })) };

/** Whether the words of a text stand in a frame in order, however they are wrapped. */
const hasWords = (frame: string, text: string) =>
  new RegExp(
    text
      .split(' ')
      .map((word) => word.replace(/\W/g, '\\$&'))
      .join('[^]*?'),
  ).test(frame);

test.each([
  [80, 24],
  [42, 36],
  [120, 40],
])("at %ix%i the board shows the selected move's cost, rule, cooldown and charm", (columns, rows) => {
  const { frame } = stage(WITH_SMITE).resize(columns, rows);
  expect(frame).toMatch(/1 Smite +●● quick/);
  expect(frame).toContain('Focus ◉◉○ -2');
  for (const text of [rule, 'Cooldown 1.', `Heavy charm: ${charm.text}`])
    expect(hasWords(frame, text), text).toBe(true);
});

test.each([
  [42, 36],
  [80, 24],
  [120, 24],
])(
  "by touch at %ix%i the board shows the selected move's cost, rule, cooldown and charm",
  (columns, rows) => {
    const { frame } = stage(WITH_SMITE, {
      columns,
      rows,
      abilities: { colours: 0, unicode: true, touch: true },
    });
    for (const text of ['1 Smite ●● quick', rule, 'Cooldown 1.', `Heavy charm: ${charm.text}`])
      expect(hasWords(frame, text), `${text}\n${frame}`).toBe(true);
  },
);

test('at 80x24, a rule of two rows is shown whole, and takes no row from the figures', () => {
  const { text } = moves.get('dragon-kick+');
  const long = { ...smite, rule: text };
  const { frame } = stage({ ...BATTLE, menu: menuOf(MOVES.with(0, long)) });
  const figures = (shown: string): string[] => shown.split('\n').slice(0, 9);
  expect(figures(frame)).toEqual(figures(stage(BATTLE).frame));
  for (const sentence of [...text.split('. '), 'Cooldown 1.', charm.text])
    expect(hasWords(frame, sentence), `${sentence}\n${frame}`).toBe(true);
});

test('at 80x24, the part of any move and charm that has no row fits in the narrowest log', () => {
  const [logWidth, logRows] = [LEAST_LOG_WIDTH - 2, 8];
  for (const move of moves.all)
    for (const held of charms.all.filter((one) => one.fits(move))) {
      const option = { id: move.id, label: move.name, rule: move.text, charm: held, cost: move };
      const { overflow } = ruleRows(option, 79, 1);
      expect(wrapLines(overflow, logWidth).length, `${move.name}, ${held.name}`).toBeLessThanOrEqual(logRows);
    }
});

test('the shelf of a tall stage has each die with its pips, and a picture of each potion and relic', () => {
  const shelf = shelfOf(HERO, 120);
  const pips = shelf
    .filter(({ look }) => look === 'dice')
    .map(({ pixels }) => pixels.join('').split('k').length - 1);
  expect(pips).toEqual(HERO.dice.map((die) => die.pips));
  expect(shelf.slice(pips.length).map(({ look }) => look)).toEqual(
    ['Healing Potion', 'Fire Flask', 'Herb Pouch'].map(itemLook),
  );
});

test('a boss is announced when it changes phase, and when it falls', () => {
  const king = { ...BATTLE.foes[0], name: 'King', boss: { lastWords: 'So ends the King.' } };
  const shotWith = (boss) => {
    const view = { ...BATTLE, foes: [boss] };
    return { view, poses: new Map([[boss.key, standing(view, boss)]]), untold: 0, ms: 0 };
  };
  const announces = (after) =>
    bossMoments(shotWith(king), shotWith(after)).some(({ announced }) => announced);
  const changes = [{ health: 3 }, { name: 'Raging King' }, { health: 0 }];
  expect(changes.map((change) => announces({ ...king, ...change }))).toEqual([false, true, true]);
  expect(announcementLines({ ...king, health: 0 })).toEqual(['So ends the King.']);
});

test('the cursor passes over empty slots, down and up', () => {
  const app = mount({ setup: setupOf('campaign', 3) }).press('1141');
  expect(app.press('jjjj').frame).toContain('❯ p Potions');
  expect(app.press('k').frame).toContain('❯ 4 Hook');
});
