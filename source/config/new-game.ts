import type { ModeId, Setup } from '../game-setup.ts';
import { type MasherConfig, type RequestedOptions, refuseMisfits, settleSetup } from './setup.ts';

export interface NewGame {
  readonly setup: Setup;
  /** True if the seed is the player's own, from `--seed` or masher.config. */
  readonly seedGiven: boolean;
}

/** Makes a new game's setup, and refuses any option that its mode has no use for. */
export function settleGame(
  mode: ModeId,
  requested: RequestedOptions,
  readConfig: () => MasherConfig,
  now: Date,
): NewGame {
  refuseMisfits(mode, requested);
  let config: MasherConfig | undefined;
  const setup = settleSetup(
    mode,
    requested,
    () => {
      config = readConfig();
      return config;
    },
    now,
  );
  return { setup, seedGiven: setup.lesson !== undefined || setup.seed === (requested.seed ?? config?.seed) };
}
