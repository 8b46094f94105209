/** The numbers that every hero and every fight share. */
export const BASICS = {
  /** How many monsters at the head of the queue take part. The rest cannot act or be hit. */
  inView: 4,
  /** No monster can be summoned while this many are alive. */
  longestQueue: 7,
  slots: 4,
  beltSize: 3,
  startingFocus: 2,
  /** Fury, which is added to every monster's blow, rises by one each time this many rounds have passed. */
  furyRounds: 5,
  /**
   * At this much Fury, no more monsters join the fight. Otherwise a hero who killed a newcomer every round
   * would never be struck, and the fight could go on for ever.
   */
  furyThatStopsHelp: 6,
  /** A mash (overkill that carries into the next monster) pays one gold per this much damage, rounded up. */
  overkillPerGold: 3,
  /** A mash of at least this much damage earns one Focus. */
  bigMash: 7,
} as const;
