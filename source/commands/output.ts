export function print(lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

/** Prints JSON with every control character escaped. `JSON.stringify` leaves some, and a terminal would obey them. */
export function printJson(value: unknown): void {
  const json = JSON.stringify(value, null, 2);
  print([json.replace(/[\u007f-\u009f]/g, (control) => `\\u00${control.charCodeAt(0).toString(16)}`)]);
}

export function warn(problems: readonly string[]): void {
  for (const problem of problems) process.stderr.write(`warning: ${problem}\n`);
}

const PROGRESS_EVERY_MS = 100;

interface Progress {
  show(text: string): void;
  clear(): void;
}

/** A progress line on a terminal's stderr, which rewrites itself. Work that is soon over shows no line. */
export function progressLine(): Progress {
  let shownAt = performance.now();
  let width = 0;
  return {
    show(text: string): void {
      if (!process.stderr.isTTY || performance.now() - shownAt < PROGRESS_EVERY_MS) return;
      shownAt = performance.now();
      const line = text.slice(0, (process.stderr.columns || 80) - 1);
      width = Math.max(width, line.length);
      process.stderr.write(`\r${line.padEnd(width)}`);
    },
    clear(): void {
      if (width > 0) process.stderr.write(`\r${' '.repeat(width)}\r`);
    },
  };
}
