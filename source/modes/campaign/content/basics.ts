/** The numbers that every hero and every fight share. */
export const BASICS = {
  attackBlock: 4,
  /** Defend deals Strength divided by this. */
  defendDivisor: 3,
  /** Defending against a blow of this size or more earns Focus. */
  realBlow: 6,
  startingFocus: 1,
  spellCost: 1,
  beltSize: 3,
  eliteClues: 1,
  /** Monsters have this much more health, in percent, for each floor climbed. */
  healthPerFloor: 11,
  /** Their blows grow by one every so many floors. */
  floorsPerMight: 11,
} as const;
