import type { Mode } from '../engine/mode.ts';
import type { ModeId } from '../game-setup.ts';
import /* defer */ * as adventure from './adventure/index.ts';
import /* defer */ * as campaign from './campaign/index.ts';
import /* defer */ * as masher from './masher/index.ts';
import /* defer */ * as puzzle from './puzzle/index.ts';

/** Reading a mode here loads its rules. Code that needs only a mode's name or revision reads `LABELS` instead. */
export const MODES: Readonly<Record<ModeId, Mode>> = {
  get campaign(): Mode {
    return campaign.campaign;
  },
  get masher(): Mode {
    return masher.masher;
  },
  get adventure(): Mode {
    return adventure.adventure;
  },
  get puzzle(): Mode {
    return puzzle.puzzle;
  },
};
