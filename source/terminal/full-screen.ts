import { render } from 'ink';
import type { ReactElement } from 'react';
import { expectsWideGlyphs } from './abilities.ts';
import type { Abilities, AppTerminal, MouseReport } from './app-terminal.ts';
import { KeyGate } from './key-gate.ts';
import { mouseReportOf } from './mouse.ts';
import { Parting } from './parting.ts';
import { FrameSink, KeyFeed } from './stand-ins.ts';
import { Terminal } from './terminal.ts';

/**
 * Runs an Ink app on the whole terminal until it exits, and then ends the process. Ink gets
 * stand-in streams: left to itself it clears the scrollback, and mishandles keys that come at once.
 */
export async function runFullScreen(
  app: (terminal: AppTerminal) => ReactElement,
  abilities: Abilities,
  { measureGlyphs = false } = {},
): Promise<never> {
  const stdin = new KeyFeed();
  const parting = new Parting();
  // Boxes and blocks take two cells each, as far as is known yet.
  let wideGlyphs = expectsWideGlyphs(process.env);

  // Rendering after the app has exited would bring it back to life, and the next key would be played.
  const flush = (): void => {
    if (stdin.isHeard) ink.rerender(tree);
  };
  const rebuild = (): void => {
    tree = build();
    flush();
  };
  let onMouse: ((report: MouseReport) => void) | undefined;
  let onPaste: ((text: string) => void) | undefined;
  const gate = new KeyGate((key) => {
    const report = mouseReportOf(key);
    if (report) onMouse?.(report);
    else stdin.press(key);
    // Flushes React, so that the next key meets the screen that this one led to.
    flush();
  });
  const terminal: Terminal = new Terminal({
    key: (key, at) => gate.press(key, at),
    paste(text): void {
      onPaste?.(text);
      flush();
    },
    resize: rebuild,
    partingLines: () => parting.lines,
  });
  const services: Omit<AppTerminal, 'size' | 'abilities'> = {
    limitToAscii(limited): void {
      terminal.asciiOnly = limited;
    },
    takeAsText(asText): void {
      terminal.input.asText = asText;
    },
    watchMouse(listener): () => void {
      onMouse = listener;
      terminal.reportMouse(true);
      return () => {
        onMouse = undefined;
        terminal.reportMouse(false);
      };
    },
    watchPaste(listener): () => void {
      onPaste = listener;
      return () => {
        if (onPaste === listener) onPaste = undefined;
      };
    },
    copy: (text) => terminal.copy(text),
    press: (key) => stdin.press(key),
    guard: (...screen) => gate.guard(...screen),
    sayOnParting: (topic, lines) => parting.say(topic, lines),
  };
  const build = (): ReactElement =>
    app({
      ...services,
      size: terminal.size,
      abilities: wideGlyphs ? { ...abilities, unicode: false } : abilities,
    });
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
