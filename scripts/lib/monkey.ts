import { pick } from '../../source/engine/dice.ts';
import { seededDice } from '../../source/engine/seeded-dice.ts';
import { frameFault } from './frame-check.ts';
import { KEY, Pty } from './pty.ts';
import { inScratch } from './scratch.ts';

/** Mostly keys that get somewhere. The title's Quit is left to chance, and starts the game again. */
const KEYS: readonly string[] = [
  ...'1111112222333445',
  ...Array<string>(8).fill(KEY.enter),
  ...[KEY.up, KEY.down, KEY.down, KEY.left, KEY.right, KEY.pageUp, KEY.pageDown, KEY.home, KEY.end],
  ...Array<string>(5).fill(KEY.escape),
  ...'jk?licnr +-0xé',
  '\u001b[<0;3;3M',
  '\u001b[200~111\r\u001b[201~',
  '\u001b[15~',
  // A puzzle's own keys, and the compendium's search.
  ...'uuhs/\u007f',
];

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
  [79, 24],
  [30, 8],
];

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

/** Bashes the built game with seeded keys and resizes, and throws if it crashes or overflows. */
export function monkey(opening: readonly string[] | Opening, seed: number, actions: number): Promise<void> {
  const { dice } = seededDice('seedrandom', `monkey:${seed}`);
  return inScratch(async (home) => {
    const open = (): Promise<Pty> =>
      typeof opening === 'function' ? opening(home) : openAt(home, [...opening, '--seed', `${seed}`]);
    let game = await open();
    try {
      for (let done = 0; done < actions; done++) {
        const [columns, rows] = pick(dice, SIZES);
        const resizing = dice(1, game.text.includes(' quit') ? 15 : 2) === 1;
        try {
          if (resizing && (columns !== game.terminal.cols || rows !== game.terminal.rows)) {
            await game.repainted(() => game.resize(columns, rows));
          } else {
            await game.press(dice(1, 150) === 1 ? 't' : pick(dice, KEYS));
          }
        } catch (error) {
          const { exitCode, signal } = await game.kill();
          if (exitCode !== 0 || signal) throw error;
          game = await open();
        }
        const fault = frameFault(game.lines, game.terminal.cols, game.terminal.rows);
        if (fault) throw new Error(`Seed ${seed}, action ${done}: ${fault}\n${game.text}`);
      }
    } finally {
      await game.kill();
    }
  });
}
