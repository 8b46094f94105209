import type { ReactElement } from 'react';
import { expectsWideGlyphs } from './abilities.ts';
import type { Abilities, AppTerminal } from './app-terminal.ts';
import { InkApp } from './ink-app.ts';
import { Parting } from './parting.ts';
import { Terminal } from './terminal.ts';

/** Runs an Ink app on the whole terminal until it exits, and then ends the process. */
export async function runFullScreen(
  app: (terminal: AppTerminal) => ReactElement,
  abilities: Abilities,
  { measureGlyphs = false } = {},
): Promise<never> {
  const parting = new Parting();
  // Whether box and block characters are two cells wide. This is a guess from the locale until they are measured.
  let wideGlyphs = expectsWideGlyphs(process.env);
  let { background } = abilities;

  const terminal: Terminal = new Terminal({
    key: (key, at) => ink.press(key, at),
    paste: (text) => ink.paste(text),
    resize: () => ink.rebuild(),
    partingLines: () => parting.lines,
  });
  const ink = new InkApp(app, {
    services: {
      limitToAscii(limited): void {
        terminal.asciiOnly = limited;
      },
      takeAsText(asText): void {
        terminal.input.asText = asText;
      },
      copy: (text) => terminal.copy(text),
      sayOnParting: (topic, lines) => parting.say(topic, lines),
    },
    size: () => terminal.size,
    abilities: () => ({ ...abilities, unicode: abilities.unicode && !wideGlyphs, background }),
    show: (frame) => terminal.show(frame),
    reportMouse: (wanted) => terminal.reportMouse(wanted),
  });

  terminal.open();
  if (abilities.colours > 0) {
    terminal.watchBackground((found) => {
      if (background?.every((channel, index) => channel === found[index])) return;
      background = found;
      ink.rebuild();
    });
  }
  if (measureGlyphs) {
    terminal.measureGlyphs((wide) => {
      if (wide === wideGlyphs) return;
      wideGlyphs = wide;
      ink.rebuild();
      terminal.redraw();
    });
  }
  await ink.run();
  return terminal.close();
}
