import { render } from 'ink-testing-library';
import { expect, test } from 'vitest';
import { HealthBar } from '../../source/ui/components/health-bar.tsx';
import { AppContext } from '../../source/ui/hooks/use-app-context.ts';
import { makeTheme } from '../../source/ui/theme.ts';
import { act } from '../support/react.ts';

const theme = makeTheme({ colours: 0, unicode: true });

function bar(health, threat) {
  let ink: ReturnType<typeof render>;
  act(() => {
    ink = render(
      <AppContext value={{ theme }}>
        <HealthBar health={health} max={80} cells={8} threat={threat} label={[]} />
      </AppContext>,
    );
  });
  const frame = ink.lastFrame();
  act(() => ink.unmount());
  return frame;
}

test.each([
  ['a blow that does not kill leaves the last cell', 10, { min: 9, max: 9 }, '█·······'],
  ['a blow that takes all but 1 of a full bar leaves a cell', 80, { min: 79, max: 79 }, '█▒▒▒▒▒▒▒'],
  ['a blow that may kill puts the last cell at risk', 10, { min: 9, max: 10 }, '░·······'],
  ['a blow that kills takes the last cell', 10, { min: 10, max: 10 }, '▒·······'],
  ['the smallest blow shades a cell, if there is one to spare', 40, { min: 1, max: 1 }, '███▒····'],
])('%s', (_, health, threat, cells) => expect(bar(health, threat)).toBe(cells));
