import type { MouseReport } from '../terminal/app-terminal.ts';
import type { Screen } from './screen.ts';

/** A finger that moves less than this many pixels has tapped. */
const SLOP = 12;
/** How many pixels of a swipe count as one notch of the wheel. */
const NOTCH = 28;

/**
 * How much of a row counts as its top edge and as its bottom edge. The bottom edge is deeper, because a finger aims at
 * an option's name, which is in the row just under the option above.
 */
const EDGE = { top: 0.25, bottom: 0.45 } as const;

/** Which edge of its row a tap is near, if any. `depth` is the tap's distance from the top of the screen, in rows. */
export function leanAt(depth: number): MouseReport['lean'] {
  const within = depth % 1;
  if (within < EDGE.top) return -1;
  return within > 1 - EDGE.bottom ? 1 : undefined;
}

interface Stroke {
  readonly x: number;
  readonly y: number;
  /** The finger's height when the wheel last turned a notch. */
  turnedAt: number;
  moved: boolean;
}

/** Reports one finger's taps and swipes. Two fingers are left to the browser, which zooms. */
export function watchTouches(
  frame: HTMLElement,
  screen: Screen,
  report: (report: MouseReport) => void,
): void {
  let stroke: Stroke | undefined;

  function send(action: MouseReport['action'], { x, y }: Stroke): void {
    const { left, top, width, height } = screen.bounds;
    const { columns, rows } = screen.size;
    // A touch in the margin counts as the nearest cell, which makes the footer easier to hit.
    const cell = (share: number, count: number): number =>
      Math.max(0, Math.min(count - 1, Math.floor(share * count)));
    const down = (y - top) / height;
    const lean = action === 'tap' ? leanAt(down * rows) : undefined;
    report({ action, column: cell((x - left) / width, columns), row: cell(down, rows), lean });
  }

  frame.addEventListener(
    'touchstart',
    ({ touches }) => {
      const [touch, second] = touches;
      stroke =
        touch && !second
          ? { x: touch.clientX, y: touch.clientY, turnedAt: touch.clientY, moved: false }
          : undefined;
    },
    { passive: true },
  );
  frame.addEventListener(
    'touchmove',
    ({ touches: [touch] }) => {
      if (!stroke || !touch) return;
      stroke.moved ||= Math.hypot(touch.clientX - stroke.x, touch.clientY - stroke.y) > SLOP;
      while (Math.abs(touch.clientY - stroke.turnedAt) >= NOTCH) {
        const downwards = touch.clientY > stroke.turnedAt;
        stroke.turnedAt += downwards ? NOTCH : -NOTCH;
        send(downwards ? 'wheelUp' : 'wheelDown', stroke);
      }
    },
    { passive: true },
  );
  frame.addEventListener('touchend', (event) => {
    // Without preventDefault, the browser would follow the touch with a mouse click.
    if (event.cancelable) event.preventDefault();
    if (stroke && !stroke.moved) send('tap', stroke);
    stroke = undefined;
  });
}
