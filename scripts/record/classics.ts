import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { KEY, Pty } from '../lib/pty.ts';
import { inScratch } from '../lib/scratch.ts';
import { animate, drawScreen } from './svg.ts';

/** A pause that outlasts the moment in which a new screen takes no pick. */
const QUIET_MS = 800;

/** Each classic's picture, with the command and the keys that lead to it. */
const PICTURES = [
  {
    file: 'masher.svg',
    title: 'A round of Monster Masher',
    args: ['masher', '--seed', '42'],
    keys: ['1', '2'],
  },
  {
    file: 'adventure.svg',
    title: 'The fight with The Evil Wizard in The Adventure',
    args: ['adventure', '--dice', 'mars', '--seed', '42'],
    keys: ['1', '1', KEY.enter, '1'],
  },
] as const;

/** Makes the README's picture of each classic. */
export async function recordClassics(): Promise<void> {
  for (const { file, title, args, keys } of PICTURES) {
    await inScratch(async (home) => {
      const pty = Pty.game([...args, '--no-animation'], { home });
      await pty.until('q quit');
      for (const key of keys) {
        await sleep(QUIET_MS);
        await pty.press(key);
      }
      await sleep(QUIET_MS);
      const svg = animate(title, [{ rows: drawScreen(pty.terminal), ms: QUIET_MS }], pty.terminal);
      await pty.kill();
      writeFileSync(new URL(`../../docs/${file}`, import.meta.url), svg);
    });
  }
}
