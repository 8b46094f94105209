import { FitAddon } from '@xterm/addon-fit';
import { WebglAddon } from '@xterm/addon-webgl';
import { type ITheme, Terminal } from '@xterm/xterm';
import type { Rgb, Size } from '../terminal/app-terminal.ts';
import { ESC } from '../terminal/cells.ts';
import { MOUSE_OFF, MOUSE_ON } from '../terminal/mouse.ts';
import { Painter } from '../terminal/painter.ts';
import { type Box, fontFor } from './fit.ts';

const FONT = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", "Liberation Mono", monospace';
/** Hides the cursor, turns line wrap off, and has pasted text marked. */
const MODES = `${ESC}[?25l${ESC}[?7l${ESC}[?2004h`;

/** The terminal's colours, read from the style sheet, which follows the system's light or dark theme. */
function theme(): ITheme {
  const { color, backgroundColor } = getComputedStyle(document.body);
  return { foreground: color, background: backgroundColor, selectionBackground: '#8886' };
}

/**
 * Gives the canvas one pixel for each of the device's. When Chromium emulates a phone it reports too few, and only
 * a corner would be drawn.
 */
function keepDense(canvas: HTMLCanvasElement): void {
  const { width, height } = canvas.getBoundingClientRect();
  if (Math.abs(canvas.width / devicePixelRatio - width) <= 2) return;
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
}

/**
 * Whether a canvas gives back what was drawn on it. Firefox's `privacy.resistFingerprinting` gives back noise, and
 * the WebGL renderer reads every glyph from a canvas. The slight noise that other browsers add does no harm.
 */
function canReadCanvas(): boolean {
  const [side, grey, tolerance] = [4, 100, 8];
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!context) return false;
  context.fillStyle = `rgb(${grey} ${grey} ${grey})`;
  context.fillRect(0, 0, side, side);
  const { data } = context.getImageData(0, 0, side, side);
  return data.every((value, index) => index % 4 === 3 || Math.abs(value - grey) <= tolerance);
}

/** The size of ordinary text in this browser, in pixels: 16, unless the player has set another. */
function browserFont(): number {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/** The xterm.js terminal, kept as large as its `frame` and in the system's colours. */
export class Screen {
  readonly xterm = new Terminal({
    fontFamily: FONT,
    scrollback: 0,
    drawBoldTextInBrightColors: false,
    theme: theme(),
  });
  /** Called when the number of cells or the background has changed. */
  onResize: (() => void) | undefined;
  readonly frame: HTMLElement;
  readonly touch: boolean;
  private readonly fitter = new FitAddon();
  private readonly painter = new Painter();
  private readonly ruler = document.createElement('canvas').getContext('2d');
  private text = '';
  private mouse = MOUSE_OFF;
  private paintQueued = false;

  constructor(frame: HTMLElement, touch: boolean) {
    this.frame = frame;
    this.touch = touch;
    this.xterm.options.fontSize = this.font();
    this.xterm.loadAddon(this.fitter);
    Terminal.strings.promptLabel = 'Monster Masher. With a screen reader, press F2 to play in plain text.';
    this.xterm.open(frame);
    if (canReadCanvas()) this.drawWithWebgl();
    this.xterm.write(MODES);
    this.fit();
    new ResizeObserver(() => this.fit()).observe(frame);
    // xterm.js would take every turn of the wheel, but with Ctrl it is the browser's zoom.
    frame.addEventListener('wheel', (event) => event.ctrlKey && event.stopPropagation(), {
      capture: true,
      passive: true,
    });
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => {
      this.xterm.options.theme = theme();
      this.onResize?.();
    });
  }

  get background(): Rgb {
    const [red = 0, green = 0, blue = 0] =
      this.xterm.options.theme?.background?.match(/\d+/g)?.map(Number) ?? [];
    return [red, green, blue];
  }

  get size(): Size {
    return { columns: this.xterm.cols, rows: this.xterm.rows };
  }

  /** Where the cells are in the window. */
  get bounds(): DOMRect {
    return (this.frame.querySelector('.xterm-screen') ?? this.frame).getBoundingClientRect();
  }

  reportMouse(wanted: boolean): void {
    this.mouse = wanted ? MOUSE_ON : MOUSE_OFF;
    this.xterm.write(this.mouse);
  }

  /** Queues a frame for painting. Of the frames that come in one burst, only the last is painted. */
  show(text: string): void {
    this.text = text;
    if (this.paintQueued) return;
    this.paintQueued = true;
    queueMicrotask(() => {
      this.paintQueued = false;
      this.xterm.write(this.painter.paint(this.text, this.size));
    });
  }

  /**
   * Turns on the WebGL renderer, which draws block characters with no seams. Without WebGL, xterm.js draws with
   * the DOM and the font.
   */
  private drawWithWebgl(): void {
    const webgl = new WebglAddon();
    webgl.onContextLoss(() => {
      webgl.dispose();
      this.fit();
    });
    try {
      this.xterm.loadAddon(webgl);
    } catch {
      // This browser has no WebGL 2.
    }
    const canvas = this.frame.querySelector<HTMLCanvasElement>('canvas:not([class])');
    if (canvas) new ResizeObserver(() => keepDense(canvas)).observe(canvas);
  }

  private font(): number {
    const { ruler, frame } = this;
    const cellAt = (font: number): Box => {
      if (!ruler) return { width: font * 0.6, height: font * 1.2 };
      ruler.font = `${font}px ${FONT}`;
      const { width, fontBoundingBoxAscent, fontBoundingBoxDescent } = ruler.measureText('W');
      // xterm.js makes a row a whole number of the device's pixels.
      const dots = Math.ceil((fontBoundingBoxAscent + fontBoundingBoxDescent) * devicePixelRatio);
      return { width, height: dots / devicePixelRatio };
    };
    // One pixel is left spare each way, because xterm.js rounds its sizes.
    const room = { width: frame.clientWidth - 1, height: frame.clientHeight - 1 };
    const fitted = fontFor(room, cellAt, this.touch);
    // A font that always filled the window would undo the browser's zoom. A pinch zooms without resizing anything.
    return this.touch ? fitted : Math.min(fitted, browserFont());
  }

  private fit(): void {
    const { columns, rows } = this.size;
    this.xterm.options.fontSize = this.font();
    this.fitter.fit();
    if (columns === this.xterm.cols && rows === this.xterm.rows) return;
    // With no scrollback, xterm.js can come out of a resize short of rows, and then hangs on the next frame.
    this.xterm.reset();
    this.xterm.write(MODES + this.mouse);
    this.painter.forget();
    this.onResize?.();
    this.show(this.text);
  }
}
