import type { Mode } from '../../engine/mode.ts';
import { LABELS } from '../labels.ts';
import { choices, imagine, start, step } from './rules.ts';
import type { AdventureEvent, AdventureKnown, AdventureSecret } from './state.ts';
import { HELP, rolls, words } from './text.ts';
import { standing, view } from './view.ts';

/**
 * The Adventure is a classic mode, and is frozen: the same seed, dice and answers give the same game in every
 * release.
 */
export const adventure: Mode<AdventureKnown, AdventureSecret, AdventureEvent> = {
  id: 'adventure',
  ...LABELS.adventure,
  help: HELP,
  classic: true,
  start,
  step,
  choices,
  result: (known) => known.result ?? undefined,
  standing,
  imagine,
  view,
  words,
  routine: ['meet', 'attack', 'slain', 'cleared'],
  vital: ['reward'],
  rolls,
};
