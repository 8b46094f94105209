/** What one choice is worth. */
export interface Worth {
  readonly choice: string;
  /** The chance of winning with best play afterwards. Only exact advice has it. */
  readonly chance?: number;
  /** Exact advice: the health expected at the end. An estimate: the position's worth in health. */
  readonly health: number;
}

export interface Advice {
  readonly exact: boolean;
  readonly best: string;
  readonly worths: readonly Worth[];
  /** An estimate's reason, or what an exact figure covers when that is not the whole game. */
  readonly note?: string;
  /** For an estimate: the hero's health, which is the most that a choice can be said to cost. */
  readonly stake?: number;
}

/** An estimate that can still be asked why. It stays on the thread that made it. */
export interface Appraisal extends Pick<Advice, 'best' | 'worths'> {
  /** What makes the best choice better than the obvious alternative. */
  reason(): string;
}
