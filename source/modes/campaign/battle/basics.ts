/** The numbers that every hero and every fight share. */
export const BASICS = {
  /** Monsters past this many wait out of reach, and do nothing. */
  inView: 4,
  /** Nobody answers a call for help once this many are standing. */
  longestQueue: 7,
  slots: 4,
  beltSize: 3,
  startingFocus: 2,
  /** Fury rises by one every so many rounds. */
  furyRounds: 5,
  /** A mash pays one gold for each so much overkill, or part of it. */
  overkillPerGold: 3,
  /** A mash of this much earns a Focus. */
  bigMash: 7,
} as const;
