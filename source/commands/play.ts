import type { MasherConfig } from '../config/masher-config.ts';
import { refuseMisfits, settleSetup } from '../config/setup.ts';
import type { ModeId } from '../engine/mode.ts';
import { Refusal } from '../engine/refusal.ts';
import { dataHome } from '../storage/folders.ts';
import { latestUnfinished } from '../storage/history.ts';
import { SavedGame } from '../storage/saved-game.ts';
import { openScreen } from './open-screen.ts';
import { warn } from './output.ts';
import * as plain from './plain.ts';
import { configOf, type Request, wantsPlain } from './request.ts';

export function openTitle(request: Request): Promise<void> {
  // A bad file or seed is refused now, before the screen is taken over.
  const config = configOf(request);
  settleSetup('masher', request.flags, () => config);
  if (wantsPlain(request)) return plain.askForMode(request, config);
  return openScreen(request, { page: 'title' });
}

export function playMode(mode: ModeId, request: Request): Promise<void> {
  refuseMisfits(mode, request.flags);
  let config: MasherConfig | undefined;
  const setup = settleSetup(mode, request.flags, () => {
    config = configOf(request);
    return config;
  });
  if (wantsPlain(request)) return plain.begin(request, setup, config);
  return openScreen(request, {
    page: 'play',
    saved: SavedGame.begin(dataHome(), setup),
  });
}

function latestId(): string {
  const { game, problems } = latestUnfinished(dataHome());
  if (!game)
    throw new Refusal(['there is no unfinished game to continue', ...problems.slice(0, 1)].join('; '));
  warn(problems);
  return game.id;
}

export function resume(named: string | undefined, request: Request): Promise<void> {
  const id = named ?? latestId();
  if (wantsPlain(request)) return plain.resume(request, id);
  return openScreen(request, {
    page: 'play',
    saved: SavedGame.resume(dataHome(), id),
  });
}
