import type { CampaignEvent } from '../run/log.ts';

/** The events that only change a number or a fighter's place, so the next view already shows their result. */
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

/** The events that a player must not miss: a boss's changes and its death, a lost bet, and a changed stat. */
export const VITAL: readonly CampaignEvent['type'][] = [
  'phase',
  'entrance',
  'last-words',
  'wager-lost',
  'changed',
];

/** The minor events, whose results the board and the heading already show. */
export const MINOR: readonly string[] = ['gold', 'focused', 'status', 'stepped-up', 'readied', 'dice'];
