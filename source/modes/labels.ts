import type { Mode } from '../engine/mode.ts';
import type { ModeId } from '../game-setup.ts';
import { REVISION } from './revisions/index.ts';

/** What the title and the lists of games know of each mode, without loading its rules. */
export const LABELS: Readonly<Record<ModeId, Pick<Mode, 'name' | 'pitch' | 'revision'>>> = {
  campaign: { name: 'Campaign', pitch: 'Three acts, one life and The Evil Wizard', revision: REVISION },
  masher: { name: 'Monster Masher', pitch: 'Read the hint, attack or defend, and save Pitt', revision: 1 },
  adventure: { name: 'The Adventure', pitch: 'Three heroes, two paths, one Evil Wizard', revision: 1 },
  // A puzzle is played by the campaign's rules.
  puzzle: { name: 'Puzzle', pitch: 'One fight, no luck, and one line that wins', revision: REVISION },
};
