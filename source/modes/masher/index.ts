import type { Mode } from '../../engine/mode.ts';
import { LABELS } from '../labels.ts';
import { choices, imagine, start, step } from './rules.ts';
import type { MasherEvent, MasherKnown, MasherSecret } from './state.ts';
import { HELP, rolls, words } from './text.ts';
import { milestone, standing, view } from './view.ts';

/**
 * Monster Masher is a classic mode, and is frozen: the same seed, dice and answers give the same game in
 * every release.
 */
export const masher: Mode<MasherKnown, MasherSecret, MasherEvent> = {
  id: 'masher',
  ...LABELS.masher,
  help: HELP,
  classic: true,
  start,
  step,
  choices,
  result: (known) => known.result ?? undefined,
  standing,
  milestone,
  imagine,
  view,
  words,
  routine: ['hint', 'round', 'appears'],
  minor: ['hint', 'appears'],
  rolls,
};
