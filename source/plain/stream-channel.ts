import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { printable } from '../text/outside.ts';
import { answersFrom } from './answers.ts';
import { type Channel, InputEnded } from './dialogue.ts';

/** Plain mode on a terminal or a pipe. With `echo`, answers are written after their prompt, as a terminal shows them. */
export function streamChannel(input: Readable, output: Writable, echo: boolean): Channel {
  const answers = answersFrom(input);
  return {
    say: (lines) => void output.write(`${lines.join('\n')}\n`),
    async hear(prompt): Promise<string> {
      if (prompt !== undefined) output.write(prompt);
      // Waits for the output to drain. Otherwise a stalled reader would make the whole game pile up in memory.
      if (output.writableNeedDrain) await once(output, 'drain');
      const { done, value = '' } = await answers.next();
      if (prompt !== undefined && (echo || done)) output.write(`${printable(value.trim())}\n`);
      if (done) throw new InputEnded();
      return value;
    },
  };
}
