import { expect, test, vi } from 'vitest';
import { frameFault } from '../../scripts/lib/frame-check.ts';
import { HERO_IDS } from '../../source/game-setup.ts';
import { compendiumEntries, SHELVES } from '../../source/modes/compendium.ts';
import { FolderStore } from '../../source/storage/folder/folder-store.ts';
import { NAME_WIDTH } from '../../source/ui/components/entry-list.tsx';
import { layOut } from '../../source/ui/layout.ts';
import { cardRows } from '../../source/ui/spans/entry-rows.ts';
import { mount } from '../support/app.tsx';

const BACKSPACE = '\x7f';
const open = (more) => mount({ route: { page: 'compendium' }, ...more });
const selected = ({ frame }) => /╮╭─ (.+?) ─/.exec(frame)[1];

test('the compendium at 80x24, with what has been met, taken and won with', () => {
  vi.spyOn(FolderStore.prototype, 'discovered').mockReturnValueOnce({
    met: new Set(['hero:rogue', 'hero:paladin', 'hero:jackie']),
    taken: new Set(['hero:rogue', 'hero:paladin']),
    wonWith: new Set(['hero:rogue']),
  });
  const { frame } = open().press('right');
  expect(frame).toMatch(/Won with[\s\S]*★ Rogue[\s\S]*\+ Paladin[\s\S]*○ Jackie Chan/);
  expect(frame).toContain(`met 3 of ${HERO_IDS.length}`);
  // Without the hero's figures, which change with the balance.
  expect(
    frame.replace(/(Health|Strength|Weapon|Guard): [\d -]+/g, (stat) => stat.replace(/[\d-]/g, ' ')),
  ).toMatchSnapshot();
});

test.each([
  [80, 24],
  [120, 40],
])('every entry can be read whole at %ix%i', (columns, rows) => {
  const layout = layOut({ columns, rows }, true);
  for (const entry of compendiumEntries()) {
    const { name, caption, text, stats, facts } = entry;
    const { beside, below } = cardRows(entry, layout);
    const shown = [...beside, ...below]
      .flat()
      .map((span) => span.text)
      .join('')
      .replaceAll(' ', '');
    const whole = [caption, ...stats, text, ...facts].map((part) =>
      part.label ? `${part.label}:${part.text}` : part,
    );
    expect.soft(shown, name).toContain(whole.join('').replaceAll(' ', ''));
    expect(name.length).toBeLessThanOrEqual(NAME_WIDTH);
  }
});

test('the ends of every kind fit the screen', () => {
  const app = open();
  for (const { kind } of SHELVES) {
    expect(frameFault(app.press('right', 'end').frame.split('\n'), 80, 24)).toBeUndefined();
    expect(selected(app)).toBe(compendiumEntries().findLast((entry) => entry.kind === kind).name);
  }
});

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

test.each(['chant', 'focus', 'poison'])(
  'a search for %s finds its definition first, and Ctrl+U clears it',
  (word) => {
    const app = mount({ route: { page: 'compendium' } }).press(word);
    expect(app.frame).toMatch(new RegExp(`❯ +${word} `, 'i'));
    expect(app.press('\u0015').frame).toContain('Search: _');
  },
);

test('Tab changes tabs', () =>
  expect(mount({ route: { page: 'compendium' } }).press('\t\t').frame).toContain('[Moves]'));
