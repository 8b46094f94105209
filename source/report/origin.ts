import type { MasherConfig, RequestedOptions } from '../config/setup.ts';
import type { Setup } from '../game-setup.ts';
import { printable } from '../text/outside.ts';

/** The most of a path that is shown, so that the sentence fits one row. */
const LONGEST_PATH = 28;

function nameOf(file: NonNullable<MasherConfig['file']>): string {
  if (file === 'shipped') return "The game's own masher.config";
  const path = printable(file.path);
  return path.length > LONGEST_PATH ? `...${path.slice(3 - LONGEST_PATH)}` : path;
}

/**
 * Says where a new game of Monster Masher got its seed and its number of monsters. Other modes have no such
 * sentence, and neither has the web page, which reads no file.
 */
export function originText(
  { mode, monsters }: Setup,
  requested: RequestedOptions,
  config: () => MasherConfig,
): string | undefined {
  if (mode !== 'masher') return undefined;
  const { file, seed } = config();
  if (!file) return undefined;
  const name = nameOf(file);
  const count = monsters === 1 ? '1 monster' : `${monsters} monsters`;
  if (requested.monsters === undefined) {
    if (requested.seed !== undefined) return `${name} gave ${count}, and --seed gave the seed.`;
    return `${name} gave ${seed === undefined ? `${count}. The seed is random` : `the seed and ${count}`}.`;
  }
  if (requested.seed !== undefined)
    return `--seed and --monsters gave the seed and ${count}, in place of masher.config.`;
  return `${name} gave ${seed === undefined ? 'no' : 'the'} seed. --monsters gave ${count}.`;
}
