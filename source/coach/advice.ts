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
}
