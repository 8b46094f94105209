// Wires the app to a browser, as commands/screen.ts does to a terminal.
// Plain mode's choice is imported first, because importing Ink waits until after the page has loaded.
import './plain/choice.ts';
import chalk from 'chalk';
import { createElement } from 'react';
import type { Clock } from '../clock.ts';
import { attemptSoon } from '../engine/soon.ts';
import { SavedGame } from '../storage/saved-game.ts';
import { InkApp } from '../terminal/ink-app.ts';
import { App } from '../ui/app.tsx';
import type { Host } from '../ui/host.ts';
import type { Route } from '../ui/routes.ts';
import { openDisplay } from './display.ts';
import { element } from './elements.ts';
import { dropLink, followLink } from './links.ts';
import { hideNotice, showNotice } from './notice.ts';
import { plainView } from './plain/choice.ts';
import { playPlain } from './plain/play.ts';
import { share } from './sharing.ts';
import { BrowserStore } from './store/browser-store.ts';
import { Database } from './store/database.ts';
import { lockTabs } from './store/tab-lock.ts';
import { workerThinker } from './thinker.ts';
import { exportSaves, importSaves } from './transfer.ts';

const TITLE: Route = { page: 'title' };
/** The number of monsters in Masher, as in the masher.config that ships with the command. */
const MONSTERS = 5;
const ELSEWHERE = 'Monster Masher is open in another tab.';

const clock: Clock = () => new Date();

let workerAddress: string | undefined;

function startWorker(): Worker {
  const { text } = element('coach', HTMLScriptElement);
  workerAddress ??= URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
  return new Worker(workerAddress);
}

async function openStore(): Promise<BrowserStore> {
  await lockTabs({
    waiting: (takeOver) => showNotice(ELSEWHERE, 'Play here', takeOver),
    lost: (takeBack) => showNotice(ELSEWHERE, 'Play here', takeBack),
  });
  hideNotice();
  return BrowserStore.open(new Database('monster-masher'), clock);
}

/** Reopens an interrupted game. If that fails, the title opens, and its Continue will give the reason. */
async function resume(host: Host, id: string | undefined): Promise<Route> {
  const saved = id === undefined ? undefined : await attemptSoon(() => SavedGame.resume(host, id));
  return saved instanceof SavedGame ? { page: 'play', saved } : TITLE;
}

async function play(): Promise<never> {
  chalk.level = 2;
  const loading = openStore();
  let ink: InkApp | undefined;
  const display = openDisplay({
    key: (key, at) => ink?.press(key, at),
    paste: (text) => ink?.paste(text),
    resize: () => ink?.rebuild(),
  });
  const store = await loading;
  const host: Host = {
    store,
    clock,
    thinker: workerThinker(startWorker),
    command: 'monster-masher',
    requested: {},
    // The mouse is always on. Settings imported from a terminal may turn it off, and a phone has no other
    // input.
    overrides: { mouse: true },
    config: () => ({ monsters: MONSTERS }),
    page: {
      share: (code, text) => share(code, text, Boolean(display.abilities().touch)),
      exportSaves: () => exportSaves(host),
      importSaves: () => importSaves(host),
    },
  };

  let asked = false;
  store.onFlush = (): void => {
    // Once a game is stored, a reload must resume that game, and not start the race in the link again.
    dropLink();
    // Without persistent storage, the browser may clear the saves when it is short of room.
    if (!asked) navigator.storage?.persist().catch(() => {});
    asked = true;
  };

  addEventListener('beforeunload', (event) => {
    if (SavedGame.behind(store).length > 0) event.preventDefault();
  });

  let opening = (await followLink(host)) ?? (await resume(host, store.interrupted));
  if (plainView) return playPlain(plainView, host, opening);
  // Changing this React key makes the app start afresh.
  let key = 0;
  ink = new InkApp((terminal) => createElement(App, { key, host, opening, terminal }), display);
  addEventListener('hashchange', async () => {
    const route = await followLink(host);
    if (!route) return;
    opening = route;
    key++;
    ink.rebuild();
  });

  // A page cannot exit, so quitting starts the app again at the title.
  for (; ; opening = TITLE) await ink.run();
}

play().catch((error: unknown) => {
  showNotice(`The game has stopped. Its stored turns are safe.\n\n${error}`, 'Start again', () =>
    location.reload(),
  );
  reportError(error);
});
