import { type Dice, pick } from '../../source/engine/dice.ts';
import { seededDice } from '../../source/engine/seeded-dice.ts';
import { frameFault } from './frame-check.ts';
import { KEY, Pty } from './pty.ts';
import { inScratch } from './scratch.ts';

export const pasted = (text: string): string => `\u001b[200~${text}\u001b[201~`;

/** Mostly keys that get somewhere. The title's Quit is left to chance, and starts the game again. */
const KEYS: readonly string[] = [
  ...'1111112222333445',
  ...Array<string>(8).fill(KEY.enter),
  ...[KEY.up, KEY.down, KEY.down, KEY.left, KEY.right, KEY.pageUp, KEY.pageDown, KEY.home, KEY.end],
  ...Array<string>(5).fill(KEY.escape),
  ...'jk?licnr +-0xé',
  pasted('111\r'),
  '\u001b[15~',
  // A puzzle's own keys, and the compendium's search.
  ...'uuhs/\u007f',
  // Tab and Shift+Tab, for a look or a kit.
  ...['\t', '\t', '\t', '\u001b[Z'],
  // Long menus, cards, Finish, the build, abandoning and its yes, practice, and Ctrl+U in a code.
  ...'6789<>fbayp\u0015',
];

/** The buttons' codes in an SGR report. */
const MOUSE = { move: 35, click: 0, wheelUp: 64, wheelDown: 65 } as const;
const BUTTONS = [MOUSE.move, MOUSE.move, MOUSE.click, MOUSE.click, MOUSE.wheelUp, MOUSE.wheelDown];

const SIZES: readonly (readonly [number, number])[] = [
  [80, 24],
  [80, 24],
  [80, 24],
  [81, 25],
  [99, 33],
  [80, 60],
  [200, 24],
  [120, 40],
  [160, 48],
  [211, 71],
  [42, 36],
  [42, 36],
  [50, 44],
  [60, 40],
  [79, 36],
  // Too small.
  [79, 24],
  [41, 36],
  [30, 8],
];

/** A move, a click or a turn of the wheel, over any cell. */
function mouseReport(dice: Dice, { terminal }: Pty): string {
  const button = pick(dice, BUTTONS);
  const report = `\u001b[<${button};${dice(1, terminal.cols)};${dice(1, terminal.rows)}`;
  return button === MOUSE.click ? `${report}M${report}m` : `${report}M`;
}

function input(dice: Dice, game: Pty): string {
  if (dice(1, 150) === 1) return 't';
  return dice(1, 4) === 1 ? mouseReport(dice, game) : pick(dice, KEYS);
}

/** Starts the game in a data folder, and waits for the screen at which the bashing begins. */
export type Opening = (home: string) => Promise<Pty>;

/** Opens a command, and waits until it shows `sign` over its row of keys. */
export async function openAt(home: string, args: readonly string[], sign = ''): Promise<Pty> {
  const game = Pty.game(args, { home });
  try {
    await game.until(' quit');
    await game.until(sign);
  } catch (error) {
    await game.kill();
    throw error;
  }
  return game;
}

/** Bashes the built game with seeded keys, mouse reports and resizes, and throws if it crashes or overflows. */
export function monkey(opening: readonly string[] | Opening, seed: number, actions: number): Promise<void> {
  const { dice } = seededDice('seedrandom', `monkey:${seed}`);
  return inScratch(async (home) => {
    const open = (): Promise<Pty> =>
      typeof opening === 'function' ? opening(home) : openAt(home, [...opening, '--seed', `${seed}`]);
    let game = await open();
    try {
      for (let done = 0; done < actions; done++) {
        const [width, height] = pick(dice, SIZES);
        // First of all, so that the opening's own screen is met at many sizes.
        const resizing = done === 0 || dice(1, game.text.includes(' quit') ? 15 : 2) === 1;
        try {
          if (resizing && (width !== game.terminal.cols || height !== game.terminal.rows)) {
            await game.repainted(() => game.resize(width, height));
          } else {
            await game.press(input(dice, game));
          }
        } catch (error) {
          const { exitCode, signal } = await game.kill();
          if (exitCode !== 0 || signal) throw error;
          game = await open();
        }
        const { cols, rows } = game.terminal;
        const fault = frameFault(game.lines, cols, rows);
        if (fault)
          throw new Error(`Seed ${seed}, action ${done}, at ${cols}x${rows}: ${fault}\n${game.text}`);
      }
    } finally {
      await game.kill();
    }
  });
}
