import { isatty } from 'node:tty';
import { Game } from '../engine/game.ts';
import { Refusal } from '../engine/refusal.ts';
import { playByJson } from '../json/play.ts';
import { MODES } from '../modes/index.ts';
import { Dialogue, InputEnded } from '../plain/dialogue.ts';
import { PlainGame, type Switches, type Table } from '../plain/play.ts';
import { setupText } from '../report/games.ts';
import { recordNotice } from '../report/notices.ts';
import { type Race, startRace } from '../share/race.ts';
import type { Journal } from '../storage/journal/reader.ts';
import { MemoryStore } from '../storage/memory-store.ts';
import { GameOver, SavedGame } from '../storage/saved-game.ts';
import { startGame } from '../storage/start-game.ts';
import type { Keeper } from '../storage/store.ts';
import { commandName } from '../text/command-name.ts';
import { clock, machine } from './machine.ts';
import { warn } from './output.ts';
import { pipedGame } from './piped-game.ts';
import type { NewGame, Request } from './request.ts';

/** Whether a person is typing the answers. Only their games are saved: the turns of a piped game are never stored. */
export const typing = isatty(0);

export async function converse(talk: (dialogue: Dialogue) => Promise<void>): Promise<void> {
  const dialogue = new Dialogue(process.stdin, process.stdout, !(typing && process.stdout.isTTY));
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

export async function resumeIn(keeper: Keeper, id: string): Promise<SavedGame> {
  try {
    return await SavedGame.resume(keeper, id);
  } catch (error) {
    if (!(error instanceof GameOver)) throw error;
    throw new Refusal(`${error.message}: watch it with "${commandName()} replay ${id}"`);
  }
}

/** Resumes a copy of a stored game in memory, leaving its file as it is. */
async function copyOf(id: string): Promise<Table> {
  const store = new MemoryStore(clock, [[id, machine().store.readAtRest(id).text]]);
  const saved = await resumeIn({ store, clock }, id);
  return pipedGame(saved.game, saved.takeNews(), saved.ghost);
}

/** Saves the game and gives up its lock, however the process ends. */
function closeOnLeaving(saved: SavedGame): void {
  const close = (): void => {
    saved.close();
    if (saved.warning) warn([saved.warning]);
  };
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

export function play(dialogue: Dialogue, request: Request, table: Table): Promise<void> {
  if (table instanceof SavedGame) closeOnLeaving(table);
  if (request.flags.json) return playByJson(dialogue, table);
  const switches = switchesOf(request);
  if (table instanceof SavedGame) {
    const notice = recordNotice(table, clock());
    if (notice) dialogue.say([notice]);
    switches.coach ||= table.coachOn && request.flags.coach !== false;
  }
  return new PlainGame(dialogue, table, switches, typing).play();
}

export async function playNew(
  dialogue: Dialogue,
  request: Request,
  { setup, seedGiven }: NewGame,
): Promise<void> {
  // A seed that the player gave is not repeated, so that their transcript holds only the game.
  if (!seedGiven && !request.flags.json) dialogue.say([`Seed: ${setup.seed}`]);
  return play(
    dialogue,
    request,
    typing ? await startGame(machine(), setup) : pipedGame(new Game(MODES[setup.mode], setup)),
  );
}

export function begin(request: Request, game: NewGame): Promise<void> {
  return converse((dialogue) => playNew(dialogue, request, game));
}

export async function race(dialogue: Dialogue, request: Request, against: Race): Promise<void> {
  const { setup, ghost, notice } = against;
  const table = typing
    ? await startRace(machine(), against)
    : pipedGame(new Game(MODES[setup.mode], setup), [], ghost);
  const game = `${MODES[setup.mode].name}, ${setupText(setup)}.`;
  if (!request.flags.json) dialogue.say(notice ? [notice, game] : [`A race against a ghost: ${game}`]);
  else if (notice) warn([notice]);
  return play(dialogue, request, table);
}

export async function practise(
  dialogue: Dialogue,
  request: Request,
  original: Journal,
  turn: number,
): Promise<void> {
  // A practice game writes no file until a choice is made through `saved`.
  const saved = SavedGame.practise(machine(), original, turn);
  dialogue.say([`Practice from turn ${turn} of game ${original.id}. It counts for no record.`]);
  return play(dialogue, request, typing ? saved : pipedGame(saved.game, saved.takeNews()));
}

export async function resume(request: Request, id: string): Promise<void> {
  const table = typing ? await resumeIn(machine(), id) : await copyOf(id);
  if (!typing) warn([`the answers are piped, so no turn is added to game ${id}`]);
  return converse((dialogue) => play(dialogue, request, table));
}
