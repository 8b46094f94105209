// V8 is tuned for servers. These flags suit it to a screen, and the game runs without them.

export const BEFORE_INK: readonly string[] = [
  // Optimising Yoga's layout code takes an eighth of a start and 3 MB, and makes no key quicker.
  '--no-wasm-dynamic-tiering',
  '--no-wasm-tier-up',
  // The first frame is over before V8's two compilers could earn back their time.
  '--no-sparkplug',
  '--no-opt',
  // Nearly all that a start makes stays in use, so a search for old garbage can wait.
  '--no-incremental-marking',
];

/** Flags that turn the compilers and the collector on again, and flags that save memory but would slow the start. */
export const AFTER_FIRST_FRAME: readonly string[] = [
  '--sparkplug',
  '--opt',
  '--incremental-marking',
  // Every frame is short-lived garbage, which V8 would answer by growing the heap some 25 MB.
  '--optimize-for-size',
  '--semi-space-growth-factor=1',
  // Optimising React with less inlined takes a few MB less, and the coach's code is ready sooner too.
  '--max-inlined-bytecode-size-cumulative=200',
];

export async function setV8Flags(flags: readonly string[]): Promise<void> {
  try {
    (await import('node:v8')).setFlagsFromString(flags.join(' '));
  } catch {
    // Bun has no V8 to tune.
  }
}
