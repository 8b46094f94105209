/** What one choice is worth. */
export interface Worth {
  readonly choice: string;
  /** The chance of winning with best play afterwards. Only exact advice has it. */
  readonly chance?: number;
  /**
   * In exact advice, the health expected at the end of the game. In an estimate, the position's value in
   * health.
   */
  readonly health: number;
}

export interface Advice {
  readonly exact: boolean;
  readonly best: string;
  readonly worths: readonly Worth[];
  /** The reason for an estimate. In exact advice, what the chances cover if that is not the whole game. */
  readonly note?: string;
  /** The hero's health, which caps the cost that is shown for a choice. Only an estimate has it. */
  readonly stake?: number;
}

/** An estimate that works out its details on demand. It holds functions, so it cannot be sent to another thread. */
export interface Appraisal extends Pick<Advice, 'best'> {
  /** The worth of each choice, as a player is told it. A bot has no use for these, and they take work. */
  worths(): Worth[];
  /** What makes the best choice better than the obvious alternative. */
  reason(): string;
}
