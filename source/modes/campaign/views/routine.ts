import type { CampaignEvent } from '../run/log.ts';

/** The events that only move a figure or a fighter, which the next view shows as they now are. */
export const ROUTINE: readonly CampaignEvent['type'][] = [
  'met',
  'played',
  'hit',
  'hurt',
  'joined',
  'stepped-up',
  'moved',
  'held',
  'blow-lost',
  'guarded',
  'delayed',
  'status',
  'mended',
  'healed',
  'focused',
  'gold',
  'readied',
  'dice',
  'paid',
  'fury',
];

/** The board and the heading show what these leave behind. */
export const MINOR: readonly string[] = ['gold', 'focused', 'status', 'stepped-up', 'readied', 'dice'];
