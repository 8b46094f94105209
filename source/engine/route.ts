// What a race needs to know of a game that is played on a map.

/** One floor of a run. A ghost stores these, so the fields hold ids and never names. */
export interface Visit {
  readonly region: string;
  readonly lane: number;
  /** The id of the room's kind, such as `elite`. */
  readonly room: string;
  /** The hero's health on leaving the room. */
  readonly health: number;
}

/** A floor of another run, placed on the player's own map. */
export interface PlacedVisit extends Omit<Visit, 'lane'> {
  readonly regionName: string;
  readonly roomName: string;
  /** The floor's column on the map that is on show. Undefined for a floor of an earlier act. */
  readonly column?: number;
  /** The other run's lane. Undefined if that run took another road, whose map is not the player's. */
  readonly lane?: number;
}

export interface Route<Known> {
  /** How many floors the whole run has. */
  length(known: Known): number;
  /** The floors that a run has entered, given its state after each turn. */
  visits(states: readonly Known[]): Visit[];
  /** Places another run's visits on the player's map, up to the last floor that the player has finished. */
  place(visits: readonly Visit[], known: Known): PlacedVisit[];
}
