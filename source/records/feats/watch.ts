import type { Chronicle } from './chronicle.ts';
import { type Feat, type FeatIds, featsOf, type NextFeat, nearestFeat } from './index.ts';

/** Follows a run as it is played, for the feats that no other game has earned. */
export class FeatWatch {
  private readonly chronicle: Chronicle;
  private readonly askStore: () => FeatIds;
  private stored: FeatIds | undefined;
  private before: readonly Feat[];
  private now: readonly Feat[];

  /** `elsewhere` gives what the other games have earned. It is not asked until that matters. */
  constructor(chronicle: Chronicle, elsewhere: () => FeatIds) {
    this.chronicle = chronicle;
    this.askStore = elsewhere;
    this.now = featsOf(chronicle);
    this.before = this.now;
  }

  add(turn: unknown): void {
    this.chronicle.add(turn);
    this.before = this.now;
    // The earlier fights were judged as they ended, so a key costs the same on any floor.
    this.now = [...new Set([...this.now, ...featsOf(this.chronicle, this.chronicle.fights.slice(-1))])];
  }

  /** Those that the latest turn earned. */
  get latest(): Feat[] {
    return this.now.filter((feat) => !this.before.includes(feat) && !this.elsewhere.has(feat.id));
  }

  /** Those that this run has earned. */
  get earned(): Feat[] {
    return this.now.filter(({ id }) => !this.elsewhere.has(id));
  }

  /** Undefined once all are earned. */
  get nearest(): NextFeat | undefined {
    return nearestFeat(this.chronicle, new Set([...this.elsewhere, ...this.now.map(({ id }) => id)]));
  }

  private get elsewhere(): FeatIds {
    this.stored ??= this.askStore();
    return this.stored;
  }
}
