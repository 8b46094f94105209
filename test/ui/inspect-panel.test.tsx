import { expect, test } from 'vitest';
import { inspectRows } from '../../source/ui/components/inspect-rows.ts';
import { mount } from '../support/app.tsx';
import { setupOf } from '../support/games.ts';
import { ARCHER, BATTLE, mapOf, stage, WIZARD } from './stage.ts';

const LARGE = { columns: 160, rows: 48 };
const SECTIONS = [
  { title: 'Moves', lines: ['Hook: Pull the last monster to the front.'] },
  { title: 'Queue', lines: ['Wolf: 8 health.', '  Bites twice.'] },
];
const HOOK = ['Moves', 'Hook: Pull the last monster', '  to the front.'];

test.each([
  [2, [], false],
  [5, HOOK, false],
  [6, [...HOOK, 'Queue', 'Wolf: 8 health.', '  Bites twice.'], true],
])('%i rows hold only whole entries, whose later rows are indented', (height, texts, complete) => {
  const shown = inspectRows(SECTIONS, [], 30, height);
  expect(shown.rows.map(({ text }) => text)).toEqual(texts);
  expect(shown.complete).toBe(complete);
});

test.each([
  ['the board', BATTLE, ARCHER.rule],
  ['the map', mapOf(7), WIZARD.rule],
])('the panel leaves out a rule that %s gives, and i still shows it', (_, view, rule) => {
  const app = stage({ ...view, inspect: [{ title: 'Foe', lines: ['It waits.', `  ${rule}`] }] }, LARGE);
  expect(app.frame).toContain('It waits.');
  expect(app.frame.split(rule)).toHaveLength(2);
  expect(app.press('i').frame).toContain(rule);
});

test('a panel with room for no entry gives its place to the log', () => {
  const inspect = [{ title: 'Saga', lines: ['On and on. '.repeat(400)] }];
  expect(stage({ ...BATTLE, inspect }, LARGE).frame).toMatch(/╭─ Log ─{152}╮/);
});

test("the panel leaves out a lesson's goal while the log shows it", () => {
  const app = mount({ setup: setupOf('puzzle', 0, { lesson: 2 }), ...LARGE });
  expect(app.frame.split('Clear the queue within 3 turns')).toHaveLength(2);
});

test('i gives the whole of a row that the menu cuts short', () => {
  const notes = ['first', 'second', 'third', 'last'].map((place) => `the ${place} monster falls over`);
  const options = BATTLE.menu.options.with(0, { ...BATTLE.menu.options[0], detail: notes.join(', ') });
  const app = stage({ ...BATTLE, menu: { ...BATTLE.menu, options }, inspect: SECTIONS });
  expect(app.frame).not.toContain('last monster falls');
  expect(app.press('i').frame.replace(/[\s│]+/g, ' ')).toContain(notes.join(', '));
});
