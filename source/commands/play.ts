import { refuseClashes, settleSetup } from '../config/setup.ts';
import { Refusal } from '../engine/refusal.ts';
import type { ModeId } from '../game-setup.ts';
import /* defer */ * as storedGames from '../plain/title/stored-games.ts';
import /* defer */ * as plainTitle from '../plain/title/title.ts';
import { originText } from '../report/origin.ts';
import { startGame } from '../storage/start-game.ts';
import { unfinishedIn } from '../storage/unfinished.ts';
import { clock, machine, typing } from './machine.ts';
import { openScreen } from './open-screen.ts';
import { warn } from './output.ts';
import /* defer */ * as plain from './plain.ts';
import { configOf, newGame, type Request, wantsPlain } from './request.ts';
import { resumeIn } from './resume.ts';

export function openTitle(request: Request): Promise<void> {
  // Bad options are refused now. A bad masher.config waits for a game that needs it.
  refuseClashes(request.flags);
  settleSetup('masher', request.flags, () => ({ monsters: 0 }), clock());
  if (request.flags.config) configOf(request);
  if (wantsPlain(request))
    return plain.converse((dialogue) => plainTitle.askForMode(plain.hostFor(dialogue, request)));
  return openScreen(request, { page: 'title' });
}

/** Whether a game is to be played a line at a time, in words or in JSON, and not on the full screen. */
export function playsByLines(request: Request): boolean {
  const { json, coach } = request.flags;
  if (json && coach) throw new Refusal('--coach cannot be used with --json: the coach speaks only in words');
  return Boolean(json) || wantsPlain(request);
}

export async function playMode(mode: ModeId, request: Request): Promise<void> {
  const game = newGame(mode, request);
  if (playsByLines(request)) return plain.begin(request, game);
  return openScreen(request, {
    page: 'play',
    saved: await startGame(machine(), game.setup),
    origin: originText(game.setup, request.flags, () => configOf(request)),
  });
}

/** The game that Continue offers first. */
function firstOffered(): string {
  const { games, problems } = unfinishedIn(machine().store, 'continue');
  const [game] = games;
  if (!game)
    throw new Refusal(['there is no unfinished game to continue', ...problems.slice(0, 1)].join('; '));
  warn(problems);
  return game.id;
}

export async function resume(named: string | undefined, request: Request): Promise<void> {
  // A script cannot be asked which game it means, so it gets the first.
  const asks = named === undefined && typing && !request.flags.json;
  const games = asks ? unfinishedIn(machine().store, 'unfinished').games : [];
  if (games.length > 1) {
    if (!wantsPlain(request)) return openScreen(request, { page: 'continue' });
    return plain.converse(async (dialogue) => {
      const id = await storedGames.askWhichGame(dialogue, games);
      if (id) await plain.play(dialogue, request, await resumeIn(machine(), id));
    });
  }
  const id = named ?? firstOffered();
  if (playsByLines(request)) return plain.resume(request, id);
  return openScreen(request, {
    page: 'play',
    saved: await resumeIn(machine(), id),
  });
}
