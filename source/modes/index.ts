import type { Mode } from '../engine/mode.ts';
import type { ModeId } from '../game-setup.ts';
import { adventure } from './adventure/index.ts';
import { campaign } from './campaign/index.ts';
import { masher } from './masher/index.ts';
import { puzzle } from './puzzle/index.ts';

export const MODES: Record<ModeId, Mode> = { campaign, masher, adventure, puzzle };
