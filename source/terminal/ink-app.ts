import { type Instance, render } from 'ink';
import type { ReactElement } from 'react';
import type { AppTerminal, MouseReport, Size } from './app-terminal.ts';
import { FocusFilter } from './focus.ts';
import { HeldKeyFilter } from './held-key.ts';
import { KeyGate } from './key-gate.ts';
import { mouseReportOf } from './mouse.ts';
import { FrameSink, KeyFeed } from './stand-ins.ts';

type Shared = 'watchMouse' | 'watchPaste' | 'press' | 'guard' | 'dropHeldKey';

/** What an app is shown on: the real terminal, or one in a web page. */
export interface Display {
  readonly services: Omit<AppTerminal, Shared | 'size' | 'abilities'>;
  size(): Size;
  abilities(): AppTerminal['abilities'];
  show(frame: string): void;
  reportMouse(wanted: boolean): void;
}

/**
 * Runs an Ink app on stand-in streams. On the real streams, Ink would clear the scrollback and mishandle keys that
 * arrive together.
 */
export class InkApp {
  private readonly app: (terminal: AppTerminal) => ReactElement;
  private readonly display: Display;
  private readonly stdin = new KeyFeed();
  private readonly focus = new FocusFilter();
  private readonly gate = new KeyGate((key, at) => this.deliver(key, at));
  private readonly held = new HeldKeyFilter((key, at) => this.gate.press(key, at));
  private readonly services: Pick<AppTerminal, Shared> = {
    watchMouse: (listener) => {
      this.onMouse = listener;
      this.display.reportMouse(true);
      return () => {
        this.onMouse = undefined;
        this.display.reportMouse(false);
      };
    },
    watchPaste: (listener) => {
      this.onPaste = listener;
      return () => {
        if (this.onPaste === listener) this.onPaste = undefined;
      };
    },
    press: (key) => this.stdin.press(key),
    guard: (...screen) => this.gate.guard(...screen),
    dropHeldKey: (onRefusing) => this.held.watch(onRefusing),
  };
  private onMouse: ((report: MouseReport, at: number) => void) | undefined;
  private onPaste: ((text: string) => void) | undefined;
  private tree: ReactElement | undefined;
  private ink: Instance | undefined;

  constructor(app: (terminal: AppTerminal) => ReactElement, display: Display) {
    this.app = app;
    this.display = display;
  }

  /** Runs the app until it exits. The app may be run again afterwards. */
  async run(): Promise<void> {
    const { display } = this;
    this.rebuild();
    this.ink = render(this.tree, {
      stdin: this.stdin as unknown as NodeJS.ReadStream,
      stdout: new FrameSink(display.size, display.show) as unknown as NodeJS.WriteStream,
      debug: true,
      patchConsole: false,
      exitOnCtrlC: false,
      isScreenReaderEnabled: false,
    });
    await this.ink.waitUntilExit();
  }

  /** Takes a key, a mouse report or a focus report. `at` is the time when it was read. */
  press(key: string, at: number): void {
    if (this.focus.allows(key, at)) this.held.press(key, at);
  }

  paste(text: string): void {
    this.onPaste?.(text);
    this.flush();
  }

  /** Builds the React tree again. Call this when the size, the abilities or the result of `app` has changed. */
  rebuild(): void {
    const { services, size, abilities } = this.display;
    this.tree = this.app({ ...services, ...this.services, size: size(), abilities: abilities() });
    this.flush();
  }

  private deliver(key: string, at: number): void {
    const report = mouseReportOf(key);
    if (report) this.onMouse?.(report, at);
    else this.stdin.press(key);
    // Flushes React, so that the next key meets the screen that this one led to.
    this.flush();
  }

  /**
   * Makes React draw now, unless the app has exited: a render would revive the app, and the next key would be
   * played.
   */
  private flush(): void {
    if (this.stdin.isHeard) this.ink?.rerender(this.tree);
  }
}
