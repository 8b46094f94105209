import { expect, test } from 'vitest';
import { at } from '../../source/engine/lists.ts';
import { moveRowFacts } from '../../source/plain/move-rows.ts';
import { spoken } from '../../source/plain/spoken.ts';
import { digitsFor } from '../../source/report/options.ts';
import { amount } from '../support/amount.ts';
import { newGame } from '../support/games.ts';
import { positions, replies } from '../support/talk.ts';

test.each([
  ['1. Attack: take 6; kills', '1. Attack: take 6. Kills.'],
  ['It hits 3-5 x2. Then it hits 4 x3.', 'It hits 3 to 5, twice. Then it hits 4, 3 times.'],
  ['7. Potions: Iron Tonic x2', '7. Potions: Iron Tonic times 2.'],
  ['Wolf hits you for 4 (5 blocked).', 'Wolf hits you for 4, 5 blocked.'],
  ['Swap (x) is quick.', 'Swap, x, is quick.'],
  ['Then: Bat (9 HP, attack 3), Rat (4 HP).', 'Then: Bat, 9 health, attack 3. Rat, 4 health.'],
  ['Runes: ?, 1/3/5, ?.', 'Runes: unknown, 1 or 3 or 5, unknown.'],
  ['The puzzle of 2026-12-31 is over!', 'The puzzle of 2026-12-31 is over!'],
  ['Won: monster-masher campaign --seed 3-5', 'Won: monster-masher campaign --seed 3-5'],
  ['May be a challenge... It hits 9.', 'May be a challenge. It hits 9.'],
  ['', ''],
])('%j is spoken as %j', (line, heard) => expect(spoken(line)).toBe(heard));

const range = (min, max = min) => ({ min, max });
const FREE = { focus: 0, cooldown: 0, quick: false };
const CALM = { deal: range(0), take: range(0), kills: 'no', fatal: 'no' };
const falls = (who, sure) => ({ kind: 'falls', who, sure, place: 1, byMonster: false });
const spends = (amount) => ({ kind: 'spends-focus', sure: true, amount: range(amount) });

test.each([
  [{ preview: { ...CALM, deal: range(9) } }, ['free', 'you would deal 9 and take no damage']],
  [
    { preview: { ...CALM, take: range(4, 9), fatal: 'maybe' } },
    ['free', 'this might kill you', 'you would take 4-9'],
  ],
  [
    { preview: { ...CALM, kills: 'sure' }, outcomes: [falls('Imp', true), falls('Bat', false)] },
    ['free', 'you would take no damage', 'Imp would die', 'Bat might die'],
  ],
  [
    { cost: { ...FREE, focus: 2, quick: true }, preview: CALM, outcomes: [spends(2)] },
    ['costs 2 Focus, quick'],
  ],
  [
    { cost: { ...FREE, focus: 2, quick: true }, preview: CALM, outcomes: [spends(1)] },
    ['costs 2 Focus, quick', 'effects: you spend 1 Focus in all'],
  ],
  [
    { cost: { ...FREE, focus: 1 }, lockedBy: { kind: 'cooldown', turns: 1 } },
    ['must wait 1 turn', 'costs 1 Focus'],
  ],
  [{ cost: { ...FREE, focus: 2 }, lockedBy: { kind: 'needs-focus', amount: 2 } }, ['needs 2 Focus']],
])("a move's row tells its cost, and then a forecast: %#", (option, facts) =>
  expect(moveRowFacts({ id: 'move', label: 'Move', cost: FREE, ...option })).toEqual(facts),
);

/** All that plain mode says in a bot's game, with a question or two before some of its turns. */
async function everythingSaid(mode, more, brief) {
  const questions = ['status', 'queue', 'moves', 'map', 'inspect', '?', 'log', ''];
  const answers = [];
  let [setup, menu] = [];
  for (const game of positions(mode, 2, more)) {
    if (menu) answers.push(...digitsFor(menu, game.turn.choice));
    if (game.result || game.count > amount(45, 120)) break;
    [setup, menu] = [game.setup, game.view.menu];
    if (game.count % 20 === 0) answers.push(...questions);
  }
  return (await replies(newGame(setup), answers, { brief })).join('').trimEnd().split('\n');
}

test.each([
  ['campaign', { hero: 'rogue' }, false],
  ['campaign', { hero: 'jackie' }, true],
  ['puzzle', { turns: 3 }, false],
])('no line of a %s runs into the next, or has a sign that is read by name', async (mode, more, brief) => {
  const said = await everythingSaid(mode, more, brief);
  expect(at(said, -1)).not.toMatch(/Please answer/);
  const lines = said.slice(0, -1).filter((line) => line !== '' && !line.includes(' --seed'));
  expect(lines.length).toBeGreaterThan(50);
  expect(lines.filter((line) => !/[.!?:"]$/.test(line) || /[;()]|\d-\d|\bx\d/.test(line))).toEqual([]);
});
