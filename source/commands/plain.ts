import { isatty } from 'node:tty';
import type { NewGame } from '../config/new-game.ts';
import { Game } from '../engine/game.ts';
import { playByJson } from '../json/play.ts';
import { MODES } from '../modes/index.ts';
import { Dialogue, InputEnded } from '../plain/dialogue.ts';
import type { PlainHost } from '../plain/host.ts';
import { playNew, playRace, practiceLine, sayWhatCounts } from '../plain/openings.ts';
import { type Directions, PlainGame, type Switches, type Table } from '../plain/play.ts';
import { streamChannel } from '../plain/stream-channel.ts';
import { challengeCommand } from '../report/share.ts';
import type { Race } from '../share/race.ts';
import type { Journal } from '../storage/journal/reader.ts';
import { MemoryStore } from '../storage/memory-store.ts';
import { SavedGame } from '../storage/saved-game.ts';
import { SETTING_NAMES } from '../storage/settings.ts';
import { startGame } from '../storage/start-game.ts';
import type { Store } from '../storage/store.ts';
import { commandName } from '../text/command-name.ts';
import { feats } from './feats.ts';
import { history } from './history.ts';
import { clock, machine, typing } from './machine.ts';
import { openRival } from './named-game.ts';
import { warn } from './output.ts';
import { pipedGame } from './piped-game.ts';
import { configOf, type Request } from './request.ts';
import { resumeIn } from './resume.ts';

export async function converse(talk: (dialogue: Dialogue) => Promise<void>): Promise<void> {
  const dialogue = new Dialogue(
    streamChannel(process.stdin, process.stdout, !(typing && process.stdout.isTTY)),
  );
  try {
    await talk(dialogue);
  } catch (error) {
    if (!(error instanceof InputEnded)) throw error;
    if (!process.stdout.errored) process.stderr.write('error: the input ended before the game did\n');
    process.exitCode = 1;
  } finally {
    // A pipe that stays open would otherwise keep the process alive.
    process.stdin.destroy();
  }
}

/** Whether the coach and brief mode are on. A piped game follows only its flags, and not the stored settings. */
export function switchesOf({ flags }: Request): Switches {
  const stored = typing ? machine().store.settings() : undefined;
  if (stored?.problem) warn([stored.problem]);
  const { coach = stored?.settings.coach ?? false, brief = stored?.settings.brief ?? false } = flags;
  return { coach, brief };
}

/** Resumes a copy of a stored game in memory, leaving its file as it is. */
async function copyOf(id: string): Promise<Table> {
  const store = new MemoryStore(clock, [[id, machine().store.readAtRest(id).text]]);
  const saved = await resumeIn({ store, clock }, id);
  return pipedGame(saved.game, saved.takeNews(), saved.ghost);
}

/** The game that is being played. A lesson may be followed by another game in the same process. */
let inPlay: SavedGame | undefined;

function close(): void {
  inPlay?.close();
  if (inPlay?.warning) warn([inPlay.warning]);
}

/** Saves the game and gives up its lock when another game begins, or however the process ends. */
function closeOnLeaving(saved: SavedGame): void {
  const isListening = inPlay !== undefined;
  close();
  inPlay = saved;
  if (isListening) return;
  const die = (signal: NodeJS.Signals): void => {
    // Windows has no signals to send. This is its status for a program ended from the console.
    if (process.platform === 'win32') process.exit(0xc000013a);
    close();
    process.removeAllListeners(signal).kill(process.pid, signal);
  };
  for (const signal of ['SIGINT', 'SIGHUP', 'SIGTERM', 'SIGQUIT', 'SIGBREAK']) process.on(signal, die);
  // A closed terminal can end the input before its signal is heard, and Node aborts if it exits on one.
  process.on('exit', () => (isatty(0) ? close() : die('SIGHUP')));
}

const DIRECTIONS: Directions = {
  toResume: (id) => `${commandName()} continue ${id} --plain`,
  toShare: (id) => `${commandName()} share ${id}`,
};

/** Plain mode as a terminal or a pipe gives it. */
export function hostFor(dialogue: Dialogue, request: Request): PlainHost {
  return {
    dialogue,
    typing,
    clock,
    // The data folder is opened only on first use, since many piped games never need it.
    get store(): Store {
      return machine().store;
    },
    requested: request.flags,
    settingNames: SETTING_NAMES,
    config: () => configOf(request),
    start: (setup, ghost) =>
      typing ? startGame(machine(), setup, ghost) : pipedGame(new Game(MODES[setup.mode], setup), [], ghost),
    resume: (id) => resumeIn(machine(), id),
    play: (table) => play(dialogue, request, table),
    openRival,
    showHistory: () => history(request),
    showFeats: () => feats(request),
    invitation: challengeCommand,
    warn,
  };
}

export function play(dialogue: Dialogue, request: Request, table: Table): Promise<void> {
  if (table instanceof SavedGame) closeOnLeaving(table);
  if (request.flags.json) return playByJson(dialogue, table);
  const switches = switchesOf(request);
  if (table instanceof SavedGame) {
    sayWhatCounts(hostFor(dialogue, request), table);
    switches.coach ||= table.coachOn && request.flags.coach !== false;
  }
  return new PlainGame(dialogue, table, switches, { typed: typing, directions: DIRECTIONS }).play();
}

export function begin(request: Request, game: NewGame): Promise<void> {
  return converse(async (dialogue) => {
    const host = hostFor(dialogue, request);
    return request.flags.json ? host.play(await host.start(game.setup)) : playNew(host, game);
  });
}

export async function race(dialogue: Dialogue, request: Request, against: Race): Promise<void> {
  const host = hostFor(dialogue, request);
  if (!request.flags.json) return playRace(host, against);
  const table = await host.start(against.setup, against.ghost);
  if (against.notice) warn([against.notice]);
  return host.play(table);
}

export async function practise(
  dialogue: Dialogue,
  request: Request,
  original: Journal,
  turn: number,
): Promise<void> {
  // A practice game writes no file until a choice is made through `saved`.
  const saved = SavedGame.practise(machine(), original, turn);
  dialogue.say([practiceLine(original, turn)]);
  return play(dialogue, request, typing ? saved : pipedGame(saved.game, saved.takeNews()));
}

export async function resume(request: Request, id: string): Promise<void> {
  const table = typing ? await resumeIn(machine(), id) : await copyOf(id);
  if (!typing) warn([`the answers are piped, so no turn is added to game ${id}`]);
  return converse((dialogue) => play(dialogue, request, table));
}
