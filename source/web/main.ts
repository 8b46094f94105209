// Wires the app to a browser, as commands/screen.ts does to a terminal.
import chalk from 'chalk';
import { createElement } from 'react';
import type { Clock } from '../clock.ts';
import { attemptSoon } from '../engine/soon.ts';
import { SavedGame } from '../storage/saved-game.ts';
import type { Settings } from '../storage/settings.ts';
import type { Store } from '../storage/store.ts';
import { InkApp } from '../terminal/ink-app.ts';
import { App } from '../ui/app.tsx';
import { WayBackContext } from '../ui/hooks/use-way-back.ts';
import type { Host } from '../ui/host.ts';
import type { Route } from '../ui/routes.ts';
import { Address } from './address.ts';
import { openDisplay } from './display.ts';
import { element } from './elements.ts';
import { offerHomeScreen } from './home-screen.ts';
import { followLink } from './links.ts';
import { blockPage, hideNotice, isBlocked, noticeText } from './notice.ts';
import { openStore } from './open-store.ts';
import /* defer */ * as plain from './plain/play.ts';
import { Safekeeping } from './safekeeping.ts';
import type { Screen } from './screen.ts';
import { share } from './sharing.ts';
import type { Shell } from './shell.ts';
import { workerThinker } from './thinker.ts';
import { exportSaves, importSaves } from './transfer.ts';
import { WaysBack } from './ways-back.ts';

const TITLE: Route = { page: 'title' };
/** The number of monsters in Masher, as in the masher.config that ships with the command. */
const MONSTERS = 5;

const clock: Clock = () => new Date();

function overridesOf(store: Store): Partial<Settings> {
  const stillness =
    matchMedia('(prefers-reduced-motion: reduce)').matches && store.settings().chosen.animation === undefined;
  // The mouse is always on. Settings imported from a terminal may turn it off, and a phone has no other input.
  return { mouse: true, ...(stillness && { animation: false }) };
}

/** Reopens an interrupted game. If that fails, the title opens, and its Continue will give the reason. */
async function resume(host: Host, id: string | undefined): Promise<Route> {
  const saved = id === undefined ? undefined : await attemptSoon(() => SavedGame.resume(host, id));
  return saved instanceof SavedGame ? { page: 'play', saved } : TITLE;
}

async function play({ plainView, earlyInput, script }: Shell, screen: Screen): Promise<never> {
  chalk.level = 2;
  const loading = openStore(clock);
  offerHomeScreen();
  let ink: InkApp | undefined;
  const display = openDisplay(screen, {
    // A second Esc closes a blocking notice for a moment, and a key could then reach the game under it.
    key: (key, at) => (isBlocked() ? undefined : ink?.press(key, at)),
    paste: (text) => ink?.paste(text),
    resize: () => ink?.rebuild(),
  });
  const store = await loading;
  const host: Host = {
    store,
    clock,
    thinker: workerThinker(() => new Worker(script)),
    command: 'monster-masher',
    requested: {},
    get overrides(): Partial<Settings> {
      return overridesOf(store);
    },
    config: () => ({ monsters: MONSTERS }),
    page: {
      share: (code, text) => share(code, text, Boolean(display.abilities().touch)),
      exportSaves: () => exportSaves(host),
      importSaves: () => importSaves(host),
    },
  };

  addEventListener('beforeunload', (event) => {
    if (SavedGame.behind(store).length > 0) event.preventDefault();
  });

  let opening = TITLE;
  // Changing this React key makes the app start afresh.
  let key = 0;
  function show(route: Route): void {
    opening = route;
    key++;
    ink?.rebuild();
  }

  async function openLink(link: string): Promise<void> {
    // The open game is closed first. Its last write would otherwise pass for the first write of the link's game.
    const route = await followLink(link, host, () => {
      show(TITLE);
      address.link = link;
    });
    if (route) show(route);
    else address.dropLink();
  }

  const address: Address = new Address({
    back(): void {
      // A blocked page has no screen to go back to, and must not hold the player.
      if (isBlocked()) address.setCanGoBack(false);
      else if (noticeText()) hideNotice();
      else if (waysBack.key) ink?.press(waysBack.key, performance.now());
    },
    link(link): void {
      // A locked tab leaves the link in its address, and opens it on getting the game back.
      if (isBlocked()) return;
      // Plain mode cannot be called away from a question, so it follows the link as the page loads.
      if (plainView) location.reload();
      else void address.holdDuring(() => openLink(link));
    },
  });
  const safekeeping = new Safekeeping(host);
  const waysBack = new WaysBack(reportScreen);
  function reportScreen(): void {
    address.setCanGoBack(waysBack.key !== undefined);
    safekeeping.setAtTitle(waysBack.key === undefined);
  }
  // Once a game is stored, a reload must resume that game, and not start the race in the link again.
  store.onFlush = (): void => address.dropLink();

  const linked = await followLink(address.link, host);
  if (!linked) address.dropLink();
  opening = linked ?? (await resume(host, store.interrupted));
  safekeeping.start();
  // Nothing is drawn before this task ends, and by then the first screen is ready.
  element('loading', HTMLElement).remove();
  if (plainView)
    return plain.playPlain(plainView, host, opening, () => {
      address.dropLink();
      safekeeping.start();
    });
  ink = new InkApp(
    (terminal) =>
      createElement(
        WayBackContext,
        { value: waysBack.offer },
        createElement(App, { key, host, opening, terminal }),
      ),
    display,
  );
  // The title offers no way back, so nothing else would report it as the first screen.
  queueMicrotask(reportScreen);
  // The title is the only screen that a player can expect. In a game, an early key could play a move unseen.
  const typeEarlyKey = opening === TITLE ? display.type : (): void => {};
  queueMicrotask(() => earlyInput?.release(typeEarlyKey));

  // A page cannot exit, so quitting starts the app again at the title.
  for (; ; opening = TITLE) await ink.run();
}

export function start(shell: Shell, screen: Screen): void {
  play(shell, screen).catch((error: unknown) => {
    blockPage(`The game has stopped. Its stored turns are safe.\n\n${error}`, {
      label: 'Start again',
      run: () => location.reload(),
    });
    reportError(error);
  });
}
