import { expect, onTestFinished, test, vi } from 'vitest';
import { frameFault } from '../../scripts/lib/frame-check.ts';
import { MODES } from '../../source/modes/index.ts';
import { mount } from '../support/app.tsx';
import { setupOf } from '../support/games.ts';

/** Character select with six heroes of six kits each. All are the Rogue under other names. */
function select(columns, rows) {
  const { view } = MODES.campaign;
  const six = (option, name) =>
    [1, 2, 3, 4, 5, 6].map((number) => ({
      ...option,
      id: `${option.id}${number}`,
      label: `${name}${number}`,
    }));
  const spy = vi.spyOn(MODES.campaign, 'view').mockImplementation((known) => {
    const real = view(known);
    const [rogue] = real.menu.options;
    const options = six({ ...rogue, variants: six(rogue.variants[0], 'Costume') }, 'Hero');
    return { ...real, menu: { ...real.menu, options } };
  });
  onTestFinished(() => spy.mockRestore());
  return mount({ setup: setupOf('campaign'), columns, rows });
}

const shown = ({ frame }) => [...frame.matchAll(/Hero(\d)/g)].map(([, number]) => number).join('');

test.each([
  [80, 24],
  [42, 36],
])('at %ix%i four cards are on show, and follow the cursor only when it leaves them', (columns, rows) => {
  const app = select(columns, rows);
  const windows = [...'jjjjjkkkk'].map((key) => {
    expect(frameFault(app.press(key).frame.split('\n'), columns, rows)).toBeUndefined();
    expect(app.frame).toMatch(/campaign\?.* \+2 more\n/);
    return shown(app);
  });
  expect(windows.join(' ')).toBe('1234 1234 1234 2345 3456 3456 3456 3456 2345');
});

test('a click on the count brings on the next card, and at last the first', () => {
  const app = select(80, 24);
  expect([1, 2, 3].map(() => shown(app.mouse('click', '+2 more')))).toEqual(['2345', '3456', '1234']);
});

test('a wide screen shows them all', () => {
  const app = select(120, 40);
  expect(shown(app)).toBe('123456');
  expect(app.frame).not.toMatch(/\+\d more/);
});

test('where the kits do not fit, the one on show is counted, and a click turns to the next', () => {
  expect(select(42, 36).mouse('click', '[Costume1] 1 of 6').frame).toContain('[Costume2] 2 of 6');
});
