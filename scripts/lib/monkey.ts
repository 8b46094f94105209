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

/** Bashes the built game with seeded keys and resizes, and throws if it crashes or overflows. */
export function monkey(args: readonly string[], seed: number, actions: number): Promise<void> {
  const { dice } = seededDice('seedrandom', `monkey:${seed}`);
  return inScratch(async (home) => {
    const open = async (): Promise<Pty> => {
      const opened = Pty.game([...args, '--seed', `${seed}`], { home });
      await opened.until('q quit');
      return opened;
    };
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
        if (fault) throw new Error(`${args} with seed ${seed}, action ${done}: ${fault}\n${game.text}`);
      }
    } finally {
      await game.kill();
    }
  });
}
