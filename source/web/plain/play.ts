// Wires plain mode to the page, as commands/plain.ts does to a terminal.
import { attempt, Refusal } from '../../engine/refusal.ts';
import { attemptSoon } from '../../engine/soon.ts';
import { Dialogue } from '../../plain/dialogue.ts';
import type { PlainHost } from '../../plain/host.ts';
import { agreesToLook, practiceLine, sayWhatCounts } from '../../plain/openings.ts';
import { PlainGame } from '../../plain/play.ts';
import { stepThrough } from '../../plain/replay.ts';
import { featLines, historyLines } from '../../plain/title/records.ts';
import { askForMode } from '../../plain/title/title.ts';
import { codeOf, playCode } from '../../share/code.ts';
import type { Journal } from '../../storage/journal/reader.ts';
import { SavedGame } from '../../storage/saved-game.ts';
import { startGame } from '../../storage/start-game.ts';
import type { Host } from '../../ui/host.ts';
import type { Route } from '../../ui/routes.ts';
import { linkTo } from '../links.ts';
import type { PlainView } from './view.ts';

function invitation(code: string): string {
  return linkTo(code) ?? code;
}

function howToShare(saved: SavedGame): string {
  const code = attempt(() => codeOf(saved.recording()));
  return code instanceof Refusal ? `it has no code: ${code.message}` : invitation(code);
}

async function playSaved(host: PlainHost<SavedGame>, saved: SavedGame): Promise<void> {
  const { coach, brief } = host.store.settings().settings;
  const directions = {
    toResume: () => 'say continue at the title.',
    toShare: () => howToShare(saved),
  };
  sayWhatCounts(host, saved);
  try {
    const switches = { coach: coach || saved.coachOn, brief };
    await new PlainGame(host.dialogue, saved, switches, { typed: true, directions }).play();
  } finally {
    saved.close();
  }
}

function plainHost({ store, clock, requested, config }: Host, dialogue: Dialogue): PlainHost<SavedGame> {
  const host: PlainHost<SavedGame> = {
    store,
    clock,
    requested,
    config,
    dialogue,
    typing: true,
    settingNames: ['coach', 'brief', 'kits'],
    start: (setup, ghost) => startGame(host, setup, ghost),
    resume: (id) => SavedGame.resume(host, id),
    play: (saved) => playSaved(host, saved),
    openRival: (text) =>
      store.list('history').games.some(({ id }) => id === text) ? store.read(text) : playCode(text, clock()),
    showHistory(): void {
      const { games, problems } = store.list('history');
      dialogue.say(games.length > 0 ? historyLines(games, clock()) : ['No games to list.']);
      host.warn(problems);
    },
    showFeats: () => dialogue.say(featLines(store)),
    invitation,
    warn: (problems) => dialogue.say(problems.map((problem) => `Warning: ${problem}`)),
  };
  return host;
}

async function watch(host: PlainHost<SavedGame>, recording: Journal): Promise<void> {
  if (!(await agreesToLook(host, recording))) return;
  const { brief } = host.store.settings().settings;
  const turn = await stepThrough(host.dialogue, recording, { numbered: true, brief });
  if (turn === undefined) return;
  const saved = SavedGame.practise(host, recording, turn);
  host.dialogue.say([practiceLine(recording, turn)]);
  await host.play(saved);
}

function follow(host: PlainHost<SavedGame>, route: Route | undefined): Promise<void> {
  if (route?.page === 'replay') return watch(host, route.recording);
  if (route?.page !== 'play') return askForMode(host);
  if (route.notice) host.dialogue.say([route.notice]);
  if (route.saved.ghost) host.dialogue.say(['This game is a race against a ghost.']);
  return host.play(route.saved);
}

/**
 * Plays in plain mode for as long as the page lives. `opening` is the interrupted game, or where a link leads.
 * `onReturn` is called whenever the player comes back to the title.
 */
export async function playPlain(
  view: PlainView,
  pageHost: Host,
  opening: Route,
  onReturn: () => void,
): Promise<never> {
  const host = plainHost(pageHost, new Dialogue(view));
  if (pageHost.page) {
    view.addTool('Export saves', pageHost.page.exportSaves);
    view.addTool('Import saves', pageHost.page.importSaves);
  }
  const { problem } = host.store.settings();
  if (problem) host.warn([problem]);
  for (let route: Route | undefined = opening; ; route = undefined) {
    const refusal = await attemptSoon(() => follow(host, route));
    if (refusal) host.dialogue.say([`Sorry, ${refusal.message}`]);
    // Without this pause, the title's long list would be read straight after a game's ending.
    await host.dialogue.hear('Press Enter for the title.');
    onReturn();
  }
}
