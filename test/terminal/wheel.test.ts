import { expect, test } from 'vitest';
import { mouseReportOf } from '../../source/terminal/mouse.ts';

test.each([
  [64, 'wheelUp'],
  [65, 'wheelDown'],
])("xterm's button %i is read as %s", (code, action) => {
  expect(mouseReportOf(`\u001b[<${code};4;9M`)).toEqual({ action, column: 3, row: 8 });
});
