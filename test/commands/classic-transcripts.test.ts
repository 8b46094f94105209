import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run } from '../support/command.ts';

// People diff the classics' plain output, so it is frozen. Each file holds a line of arguments, a
// line of answers, and then all that the first release printed. Never edit them or make them again.
const FOLDER = 'test/fixtures/classic-transcripts';

test.each(readdirSync(FOLDER))('%s is printed as it always was', (file) => {
  const [args, answers, ...printed] = readFileSync(join(FOLDER, file), 'utf8').split('\n');
  expect(run(args.split(' '), { input: `${answers.replaceAll(' ', '\n')}\n` })).toEqual({
    status: 0,
    stdout: printed.join('\n'),
    stderr: '',
  });
});
