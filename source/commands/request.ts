import type { BotName } from '../coach/bot.ts';
import { loadConfig } from '../config/masher-config.ts';
import { type NewGame, settleGame } from '../config/new-game.ts';
import type { MasherConfig, RequestedOptions } from '../config/setup.ts';
import type { ModeId } from '../game-setup.ts';
import { ASCII_CHART, BLOCK_CHART, type ChartGlyphs } from '../report/charts.ts';
import { speaksUnicode } from '../terminal/abilities.ts';
import { clock } from './machine.ts';

/** The files that ship beside the command. */
export interface Installation {
  readonly shippedConfig: string;
  readonly thinkerThread: URL;
  readonly simulationThread: URL;
  readonly page: URL;
}

/** Every option of every command. An option that was not given is undefined. */
export interface Flags extends RequestedOptions {
  readonly plain?: boolean;
  readonly brief?: boolean;
  readonly ascii?: boolean;
  readonly animation?: boolean;
  readonly mouse?: boolean;
  readonly coach?: boolean;
  readonly json?: boolean;
  readonly from?: number;
  readonly bot?: BotName;
  readonly games?: number;
  readonly workers?: number;
  readonly out?: string;
}

export interface Request {
  readonly flags: Flags;
  readonly installation: Installation;
}

export function configOf({ flags, installation }: Request): MasherConfig {
  return loadConfig(flags.config, installation.shippedConfig);
}

export function newGame(mode: ModeId, request: Request): NewGame {
  return settleGame(mode, request.flags, () => configOf(request), clock());
}

/** Whether the player asked for plain mode, most likely for a screen reader, and did not just fall back to it. */
export function isListening({ flags }: Request): boolean {
  return Boolean(flags.plain || flags.brief);
}

export function wantsPlain(request: Request): boolean {
  return isListening(request) || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb';
}

/** The glyphs to draw charts with. There are none under `--plain`, where a screen reader would spell a chart out. */
export function chartGlyphs(request: Request): ChartGlyphs | undefined {
  if (isListening(request)) return undefined;
  return (request.flags.ascii ?? !speaksUnicode(process.env)) ? ASCII_CHART : BLOCK_CHART;
}
