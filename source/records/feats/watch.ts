import type { Chronicle } from '../../modes/feats/chronicle.ts';
import { type Feat, type FeatIds, featsOf, type NextFeat, nearestFeat } from './index.ts';

/** Follows a run as it is played, for the feats that no other game has earned. */
export class FeatWatch {
  private readonly chronicle: Chronicle;
  private readonly askStore: () => FeatIds;
  private stored: FeatIds | undefined;
  private before: readonly Feat[];
  private now: readonly Feat[];

  /** `elsewhere` gives the feats that other games have earned. It reads the store, so it is called only when needed. */
  constructor(chronicle: Chronicle, elsewhere: () => FeatIds) {
    this.chronicle = chronicle;
    this.askStore = elsewhere;
    this.now = featsOf(chronicle);
    this.before = this.now;
  }

  add(turn: unknown): void {
    this.chronicle.add(turn);
    this.before = this.now;
    // The earlier fights were judged as they ended, so judging a turn takes no longer on a late floor.
    this.now = [...new Set([...this.now, ...featsOf(this.chronicle, this.chronicle.fights.slice(-1))])];
  }

  /** The new feats that the latest turn earned. */
  get latest(): Feat[] {
    return this.now.filter((feat) => !this.before.includes(feat) && !this.elsewhere.has(feat.id));
  }

  /** The new feats that this run has earned. */
  get earned(): Feat[] {
    return this.now.filter(({ id }) => !this.elsewhere.has(id));
  }

  /** The unearned feat that this run came nearest to. Undefined once all are earned. */
  get nearest(): NextFeat | undefined {
    return nearestFeat(this.chronicle, new Set([...this.elsewhere, ...this.now.map(({ id }) => id)]));
  }

  private get elsewhere(): FeatIds {
    this.stored ??= this.askStore();
    return this.stored;
  }
}
