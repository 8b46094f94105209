import type { MouseReport } from './app-terminal.ts';
import { ESC } from './cells.ts';

/** Asks the terminal to report every movement of the mouse, in decimal coordinates, and every change of focus. */
export const MOUSE_ON = `${ESC}[?1003h${ESC}[?1006h${ESC}[?1004h`;
export const MOUSE_OFF = `${ESC}[?1003l${ESC}[?1006l${ESC}[?1004l`;

/** The longest gap within a double click, as Windows and macOS have it by default. */
export const DOUBLE_CLICK_MS = 500;

/** Matches a press, a movement or a turn of the wheel. A release ends in a small `m`, and is ignored. */
const REPORT = new RegExp(`^${ESC}\\[<(\\d+);(\\d+);(\\d+)M$`);

/** The action for each button code in a report. Other buttons, drags and clicks with a modifier are ignored. */
const ACTIONS: Readonly<Record<string, MouseReport['action']>> = {
  0: 'click',
  35: 'move',
  64: 'wheelUp',
  65: 'wheelDown',
  // No terminal sends these codes. The web page uses them to report a finger.
  256: 'tap',
  257: 'tap',
  258: 'tap',
};

/** The codes of a tap near the top or the bottom of its cell. */
const LEANS: Readonly<Record<string, MouseReport['lean']>> = { 257: -1, 258: 1 };

/** Encodes a report as the escape sequence that a terminal would send. */
export function mouseSequence({ action, column, row, lean }: MouseReport): string {
  const code = Object.keys(ACTIONS).find(
    (candidate) => ACTIONS[candidate] === action && LEANS[candidate] === lean,
  );
  return `${ESC}[<${code};${column + 1};${row + 1}M`;
}

export function mouseReportOf(sequence: string): MouseReport | undefined {
  const [, code = '', column, row] = REPORT.exec(sequence) ?? [];
  const action = ACTIONS[code];
  return action && { action, column: Number(column) - 1, row: Number(row) - 1, lean: LEANS[code] };
}
