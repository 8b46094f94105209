import { ESC } from './cells.ts';
import { DOUBLE_CLICK_MS, mouseReportOf } from './mouse.ts';

/** What a terminal sends when its window gains or loses the focus. `MOUSE_ON` asks for these reports. */
export const FOCUS_GAINED = `${ESC}[I`;
export const FOCUS_LOST = `${ESC}[O`;

/** Drops the click that gives the window its focus back, which was not aimed at whatever lay under it. */
export class FocusFilter {
  private focused = true;
  private regainedAt = Number.NEGATIVE_INFINITY;

  /** Whether the app should get this key or mouse report. Focus reports end here. */
  allows(key: string, at: number): boolean {
    if (key === FOCUS_LOST) {
      this.focused = false;
      return false;
    }
    const action = mouseReportOf(key)?.action;
    // A window without the focus still hears the pointer and the wheel. A finger never needs the focus.
    if (action !== undefined && action !== 'click') return true;

    // Terminals differ on whether the click or the focus report comes first, so either one ends the absence.
    const returning = action === 'click' || key === FOCUS_GAINED;
    if (returning && !this.focused) this.regainedAt = at;
    this.focused = true;
    if (action === 'click') return at - this.regainedAt >= DOUBLE_CLICK_MS;
    return key !== FOCUS_GAINED;
  }
}
