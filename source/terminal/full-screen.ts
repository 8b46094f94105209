import { render } from 'ink';
import type { ReactElement } from 'react';
import type { Size } from './painter.ts';
import { FrameSink, KeyFeed } from './stand-ins.ts';
import { Terminal } from './terminal.ts';

/** What an app may know and ask of the terminal. */
export interface Display {
  readonly size: Size;
  limitToAscii(limited: boolean): void;
}

/**
 * Runs an Ink app on the whole terminal until it exits, and then ends the process. Ink gets
 * stand-in streams: left to itself it clears the scrollback, and mishandles keys that come at once.
 */
export async function runFullScreen(app: (display: Display) => ReactElement): Promise<never> {
  const stdin = new KeyFeed();
  const terminal: Terminal = new Terminal({
    key(key: string): void {
      stdin.press(key);
      // Flushes React, so that the next key meets the screen that this one led to.
      ink.rerender(tree);
    },
    resize(): void {
      tree = build();
      ink.rerender(tree);
    },
  });
  const limitToAscii = (limited: boolean): void => {
    terminal.asciiOnly = limited;
  };
  const build = (): ReactElement => app({ size: terminal.size, limitToAscii });
  const stdout = new FrameSink(
    () => terminal.size,
    (frame) => terminal.show(frame),
  );

  let tree = build();
  terminal.open();
  const ink = render(tree, {
    stdin: stdin as unknown as NodeJS.ReadStream,
    stdout: stdout as unknown as NodeJS.WriteStream,
    debug: true,
    patchConsole: false,
    exitOnCtrlC: false,
    isScreenReaderEnabled: false,
  });
  await ink.waitUntilExit();
  process.exit(0);
}
