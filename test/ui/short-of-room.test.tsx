// What a screen of 80x24 has little room for, and how the screen leads the player to it.
import { expect, test } from 'vitest';
import { campaign } from '../../source/modes/campaign/index.ts';
import { inBattle, setOut } from '../modes/campaign/runs.ts';
import { BATTLE, BRUTE, HERO, MOVES, menuOf, reward, stage, status, WARES } from './stage.ts';

const amount = { min: 6, max: 6 };
const HEALS = { kind: 'heals', sure: true, who: 'Ghoul', amount };
const EARNS = { kind: 'mash-focus', sure: true, amount };
const JOINS = {
  kind: 'joins',
  sure: true,
  who: 'Skeleton of the Deepest and Darkest Crypt',
  amount: { min: 1, max: 1 },
};
/** An outcome that fills the forecast's own sentence, so that every later one is left over. */
const LONG = {
  kind: 'trick',
  sure: true,
  says: 'something happens that takes very nearly all of the row to tell',
  amount,
};

function withOutcomes(outcomes, more = {}, options = {}) {
  const menu = menuOf(MOVES.with(0, { ...MOVES[0], outcomes: [LONG, ...outcomes] }));
  return stage({ ...BATTLE, menu, ...more }, options);
}

const logOf = ({ frame }) => [...frame.matchAll(/││ (.*?) *│$/gm)].map(([, text]) => text).join(' ');

test('side effects that fit are all told, and nothing points elsewhere', () => {
  const app = withOutcomes([HEALS]);
  expect(logOf(app)).toContain('Also, if you do: Ghoul heals 6.');
  expect(app.frame).not.toContain('More effects');
});

test('side effects that do not fit are cut to those that the board does not show, and the rest are a click away', () => {
  const app = withOutcomes([
    EARNS,
    HEALS,
    JOINS,
    { ...JOINS, who: 'Bat of the Highest and Draughtiest Belfry' },
  ]);
  expect(logOf(app)).toMatch(/Also, if you do: Ghoul heals 6; a new Skeleton .* joins\./);
  expect(logOf(app)).not.toMatch(/Focus|Bat/);
  expect(app.mouse('click', 'i More effects').frame).toContain('Belfry');
});

test.each([
  [80, 24],
  [43, 48],
])('at %ix%i, a tip that hides the side effects does not hide that there are some', (columns, rows) => {
  const { frame } = withOutcomes([HEALS], { tip: 'Mind the gap.' }, { columns, rows });
  expect(frame).toContain('Mind the gap.');
  expect(frame).toContain('i More effects');
});

test('the first Tab explains a status that a countdown has pushed off the board', () => {
  const countdown = { verb: 'wails', amount: 5, hurts: true, inTurns: 2, anywhere: true };
  const app = stage({
    ...BATTLE,
    foes: [{ ...BRUTE, countdown, statuses: [status('Poison', 2)] }, BATTLE.foes[1]],
  });
  expect(app.frame).toContain('+2 more (Tab)');
  expect(app.press('\t').frame).toContain('Poison 2: It matters.');
});

test("the Wizard's rune comes first, and then a status that changes this turn", () => {
  const { known } = inBattle(setOut(), [{ id: 'wizard', counts: { poison: 3, stunned: 1 } }]);
  const [wizard] = campaign.view(known).foes;
  expect(wizard.statuses.map(({ name, kind }) => name ?? kind).slice(0, 2)).toEqual(['rune', 'Stunned']);
});

test('Tab explains a countdown that runs at the front too', () => {
  const { known } = inBattle(setOut(), [{ id: 'zombie' }, { id: 'banshee' }]);
  const app = stage(campaign.view(known));
  expect(app.frame).toContain('acts anywhere');
  expect(app.press('\t\t\t').frame).toContain('Most countdowns stop');
});

test.each([
  [3, ' It also needs 3 Focus.'],
  [2, ''],
])('a move on cooldown that costs %i Focus promises nothing to a hero who has 2', (focus, also) => {
  const waiting = {
    ...MOVES[4],
    lockedBy: { kind: 'cooldown', turns: 1 },
    cost: { focus, cooldown: 1, quick: false },
  };
  const { frame } = stage({ ...BATTLE, hero: HERO, menu: menuOf(MOVES.with(4, waiting)) }).press('jjjj');
  expect(frame.split('\n').at(-2).trim()).toBe(`Shove cannot be picked: must wait 1 turn.${also}`);
});

test('Tab explains the Venom that a potion cures', () => {
  const { known } = inBattle(setOut({ potions: ['healing-potion'] }), [{ id: 'zombie' }]);
  const app = stage(campaign.view(known));
  const cards = Array.from({ length: 8 }, () => app.press('\t').frame);
  expect(cards.find((frame) => frame.includes('cure'))).toContain('Venom: Each round');
});

test('the reward screen goes on telling the healing after a fight while a card is selected', () => {
  const won = { ...BATTLE, foes: [{ ...BRUTE, health: 0 }], hero: { ...HERO, health: 30 }, menu: undefined };
  const after = (health) =>
    stage(BATTLE, { beats: [won, { ...reward(WARES.slice(0, 3)), hero: { ...HERO, health } }] }).press('1j')
      .frame;
  expect(after(36)).toContain('You win the fight, and heal 6. Which reward do you take?');
  expect(after(30)).not.toContain('and heal');
});
