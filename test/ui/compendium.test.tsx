import { expect, test, vi } from 'vitest';
import { frameFault } from '../../scripts/lib/frame-check.ts';
import { compendiumEntries } from '../../source/modes/campaign/compendium/entries.ts';
import { readDiscovered } from '../../source/storage/discoveries.ts';
import { mount } from '../support/app.tsx';

vi.mock('../../source/storage/discoveries.ts', { spy: true });

const BACKSPACE = '\x7f';
const open = (more) => mount({ route: { page: 'compendium' }, ...more });
const selected = ({ frame }) => /╮╭─ (.+?) ─/.exec(frame)[1];

test('the compendium at 80x24, with what has been met, taken and won with', () => {
  vi.mocked(readDiscovered).mockReturnValueOnce({
    met: new Set(['hero:rogue', 'hero:paladin', 'hero:jackie']),
    taken: new Set(['hero:rogue', 'hero:paladin']),
    wonWith: new Set(['hero:rogue']),
  });
  const { frame } = open().press('right');
  expect(frame).toMatch(/met 3 of 3[\s\S]*Won with[\s\S]*★ Rogue[\s\S]*\+ Paladin[\s\S]*○ Jackie Chan/);
  // The heroes' numbers are not this screen's to fix.
  expect(
    frame.replace(/(Health|Strength|Weapon|Guard): [\d -]+/g, (stat) => stat.replace(/[\d-]/g, ' ')),
  ).toMatchSnapshot();
});

test('every entry can be read whole at 80x24', () => {
  const app = open();
  const squeezed = (text) => text.replace(/[\s│]/g, '');
  for (const { name, caption, text, stats, facts } of compendiumEntries()) {
    const { frame } = app;
    const rightOf = (column) =>
      squeezed(
        frame
          .split('\n')
          .map((row) => row.slice(column))
          .join(''),
      );
    expect(frameFault(frame.split('\n'), 80, 24)).toBeUndefined();
    expect(frame).toContain(`❯   ${name} `);
    expect(selected(app)).toBe(name);
    for (const part of [caption, ...stats.map((stat) => stat.text)]) {
      expect([rightOf(28), rightOf(48)].join()).toContain(squeezed(part));
    }
    for (const part of [text, ...facts.map((fact) => fact.text)])
      expect(rightOf(28)).toContain(squeezed(part));
    app.press('down');
  }
}, 60_000);

test('letters search, q and t among them, and Backspace and Esc take them back', () => {
  const app = open().press('tq');
  expect(app.frame).toMatch(/Search: tq_[\s\S]*Nothing here matches[\s\S]*Ctrl\+C quit/);
  expect(selected(app.press(BACKSPACE, BACKSPACE, 'goblin k'))).toBe('Goblin King');
  expect(app.press('escape').frame).toContain('Search: _');
  expect(selected(app)).toBe('Goblin King');
  expect(app.press('escape').frame).toMatch(/1 Campaign[\s\S]*q quit/);
});

test('a search looks in rules and in every kind, until Left or Right narrows it', () => {
  const app = open().press('left', 'poison');
  expect(selected(app)).toBe('Poison');
  expect(selected(app.press('right'))).toBe('Rogue');
});

test('under its help, letters are keys again', () => {
  const app = open().press('imp?');
  expect(app.frame).toMatch(/The compendium[\s\S]*q quit/);
  expect(app.press('j', 'escape').frame).toContain('Search: imp_');
  expect(app.press('?t').frame).toContain('1 Campaign');
});
