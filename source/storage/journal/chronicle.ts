import type { Setup } from '../../game-setup.ts';
import { Chronicle } from '../../modes/feats/chronicle.ts';
import { type NumberedLine, parseJson } from './lines.ts';

/**
 * Builds the `Chronicle` from which a stored game's feats are judged. The lines are not fully validated, which
 * would take far longer.
 */
export function chronicleOf(setup: Setup, lines: Iterable<NumberedLine>): Chronicle {
  const chronicle = new Chronicle(setup);
  for (const { text } of lines) chronicle.add(parseJson(text));
  return chronicle;
}
