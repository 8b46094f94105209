import { render } from 'ink';
import type { ReactElement } from 'react';
import { expectsWideGlyphs } from './abilities.ts';
import { KeyGate } from './key-gate.ts';
import type { Size } from './painter.ts';
import { Parting } from './parting.ts';
import { FrameSink, KeyFeed } from './stand-ins.ts';
import { Terminal } from './terminal.ts';

/** What an app may know and ask of the terminal. */
export interface Display {
  readonly size: Size;
  limitToAscii(limited: boolean): void;
}

/** What only a real terminal has. */
export interface Live {
  readonly gate: KeyGate;
  readonly parting: Parting;
  /** Boxes and blocks take two cells each, as far as is known yet. */
  readonly wideGlyphs: boolean;
  /** Whether characters stand for themselves, and not for the keys that typed them. */
  takeAsText(asText: boolean): void;
}

/**
 * Runs an Ink app on the whole terminal until it exits, and then ends the process. Ink gets
 * stand-in streams: left to itself it clears the scrollback, and mishandles keys that come at once.
 */
export async function runFullScreen(
  app: (display: Display, live: Live) => ReactElement,
  { measureGlyphs = false } = {},
): Promise<never> {
  const stdin = new KeyFeed();
  const parting = new Parting();
  let wideGlyphs = expectsWideGlyphs(process.env);

  // Rendering after the app has exited would bring it back to life, and the next key would be played.
  const flush = (): void => {
    if (stdin.isHeard) ink.rerender(tree);
  };
  const rebuild = (): void => {
    tree = build();
    flush();
  };
  const gate = new KeyGate((key) => {
    stdin.press(key);
    // Flushes React, so that the next key meets the screen that this one led to.
    flush();
  });
  const terminal: Terminal = new Terminal({
    key: (key, at) => gate.press(key, at),
    resize: rebuild,
    partingLines: () => parting.lines,
  });
  const limitToAscii = (limited: boolean): void => {
    terminal.asciiOnly = limited;
  };
  const takeAsText = (asText: boolean): void => {
    terminal.input.asText = asText;
  };
  const build = (): ReactElement =>
    app({ size: terminal.size, limitToAscii }, { gate, parting, wideGlyphs, takeAsText });
  const stdout = new FrameSink(
    () => terminal.size,
    (frame) => terminal.show(frame),
  );

  let tree = build();
  terminal.open();
  if (measureGlyphs) {
    terminal.measureGlyphs((wide) => {
      if (wide === wideGlyphs) return;
      wideGlyphs = wide;
      rebuild();
      terminal.redraw();
    });
  }
  const ink = render(tree, {
    stdin: stdin as unknown as NodeJS.ReadStream,
    stdout: stdout as unknown as NodeJS.WriteStream,
    debug: true,
    patchConsole: false,
    exitOnCtrlC: false,
    isScreenReaderEnabled: false,
  });
  await ink.waitUntilExit();
  return terminal.close();
}
