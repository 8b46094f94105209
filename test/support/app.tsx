import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import { onTestFinished } from 'vitest';
import { KEY } from '../../scripts/lib/pty.ts';
import { advise } from '../../source/coach/adviser.ts';
import { review } from '../../source/coach/review.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import type { MouseReport } from '../../source/terminal/app-terminal.ts';
import { ESCAPE_KEY } from '../../source/terminal/keys.ts';
import { Parting } from '../../source/terminal/parting.ts';
import { App } from '../../source/ui/app.tsx';
import { act } from './react.ts';
import { scratch } from './scratch.ts';
import { inFolder } from './stores.ts';

/** Answers at once, where the real one uses a thread. */
const thinker = {
  advise(question, answer) {
    answer(advise(question));
    return () => {};
  },
  review(recording, answer) {
    answer(review(recording));
    return () => {};
  },
};

/** Mounts the whole app at the title, a route, or a new game with `setup`. */
export function mount({
  setup,
  route,
  home = scratch(),
  columns = 80,
  rows = 24,
  overrides,
  abilities = { colours: 0, unicode: true },
  keeper = inFolder(home),
  dropHeldKey = () => () => {},
  ...rest
} = {}) {
  const saved = setup && SavedGame.begin(keeper, setup);
  const opening = route ?? (saved ? { page: 'play', saved } : { page: 'title' });
  const host = {
    ...keeper,
    thinker,
    command: 'monster-masher',
    requested: { seed: '1' },
    overrides: overrides ?? { animation: false },
    config: () => ({ monsters: 5 }),
    ...rest,
  };
  const parting = new Parting();
  let onMouse: ((report: MouseReport, at: number) => void) | undefined;
  let mouseTime = 0;
  let onPaste: ((text: string) => void) | undefined;
  const copied = [];
  const services = {
    limitToAscii() {},
    takeAsText() {},
    guard: () => () => {},
    dropHeldKey,
    watchMouse(listener) {
      onMouse = listener;
      return () => {
        onMouse = undefined;
      };
    },
    watchPaste(listener) {
      onPaste = listener;
      return () => {};
    },
    copy: (text) => copied.push(text),
    press: (key) => ink.stdin.write(key),
    sayOnParting: (topic, lines) => parting.say(topic, lines),
  };
  let size = { columns, rows };
  const tree = () => <App host={host} opening={opening} terminal={{ ...services, size, abilities }} />;
  let ink: ReturnType<typeof render>;
  act(() => {
    ink = render(null);
  });
  Object.defineProperty(ink.stdout, 'columns', { get: () => size.columns });
  act(() => ink.rerender(tree()));
  const close = () => act(() => ink.unmount());
  onTestFinished(close);

  const app = {
    home,
    saved,
    close,
    parting,
    copied,
    paste(text) {
      act(() => onPaste(text));
      return app;
    },
    get frame() {
      const frame = ink.lastFrame();
      if (frame.includes('ERROR')) throw new Error(frame);
      return frame;
    },
    /** Each argument is a key's name, or characters to type one by one. */
    press(...keys) {
      for (const key of keys.flatMap((name) => (name === 'escape' ? ESCAPE_KEY : (KEY[name] ?? [...name])))) {
        act(() => ink.stdin.write(key));
      }
      return app;
    },
    /** Moves, clicks or turns the wheel over the first place where a text stands, `pause` ms after the last time. */
    mouse(action, text, pause = 1000) {
      mouseTime += pause;
      const rows = stripVTControlCharacters(app.frame).split('\n');
      const row = rows.findIndex((line) => line.includes(text));
      if (row < 0) throw new Error(`"${text}" is not in\n${app.frame}`);
      act(() => onMouse?.({ action, row, column: rows[row].indexOf(text) }, mouseTime));
      return app;
    },
    /** Clicks the last place where a text stands, which for a key's word is the footer. */
    clickLast(text) {
      mouseTime += 1000;
      const rows = stripVTControlCharacters(app.frame).split('\n');
      const row = rows.findLastIndex((line) => line.includes(text));
      if (row < 0) throw new Error(`"${text}" is not in\n${app.frame}`);
      act(() => onMouse?.({ action: 'click', row, column: rows[row].lastIndexOf(text) }, mouseTime));
      return app;
    },
    tapCell(column, row, { pause = 1000, lean } = {}) {
      mouseTime += pause;
      act(() => onMouse?.({ action: 'tap', row, column, lean }, mouseTime));
      return app;
    },
    resize(newColumns, newRows) {
      size = { columns: newColumns, rows: newRows };
      act(() => ink.rerender(tree()));
      return app;
    },
  };
  return app;
}

/** Stands in for a saved game, around a `game` that no store holds. */
export function unstored(game) {
  return { game, spoils: [], choose: (choice) => game.choose(choice), setCoach() {}, close() {} };
}
