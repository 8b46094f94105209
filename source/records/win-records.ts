import { HERO_IDS, type HeroId, MODE_IDS, type ModeId } from '../game-setup.ts';
import { LABELS } from '../modes/labels.ts';
import { furthestCopies } from './copies.ts';
import { latestFirst } from './latest-first.ts';
import type { Summary } from './summary.ts';

/** The finished games of one mode, hero, difficulty, set of twists and revision of the rules. */
export interface WinRecord {
  readonly mode: ModeId;
  readonly hero: HeroId | null;
  readonly difficulty: number | null;
  readonly twists: readonly string[];
  readonly revision: number;
  games: number;
  wins: number;
  bestScore: number;
  streak: number;
  bestStreak: number;
  /** For each figure, whether a coached game contributed to it. */
  readonly coached: Record<'games' | 'bestScore' | 'streak' | 'bestStreak', boolean>;
}

function recordKey({ mode, hero, difficulty, twists, revision }: Summary): string {
  return `${mode} ${hero} ${difficulty ?? 0} ${twists} ${revision}`;
}

/** Records under today's rules come first, and then those of other revisions, newest first. */
function compareRecords(one: WinRecord, other: WinRecord): number {
  const era = ({ mode, revision }: WinRecord): number =>
    revision === LABELS[mode].revision ? Number.MAX_SAFE_INTEGER : revision;
  const heroRank = ({ hero }: WinRecord): number => (hero ? HERO_IDS.indexOf(hero) : -1);
  return (
    era(other) - era(one) ||
    // Records of runs with twists come after those without.
    Number(`${one.twists}` > `${other.twists}`) - Number(`${one.twists}` < `${other.twists}`) ||
    MODE_IDS.indexOf(one.mode) - MODE_IDS.indexOf(other.mode) ||
    heroRank(one) - heroRank(other) ||
    (one.difficulty ?? 0) - (other.difficulty ?? 0)
  );
}

/**
 * The finished games that count. A seed's rolls are known once it has been played, so only the first game
 * on a seed counts, even if it was left unfinished. Copies of that game count once, by the furthest.
 */
function countedGames(games: readonly Summary[], now: Date): Summary[] {
  const played = games.filter(
    ({ mode, practice, monsters, result, turns }) =>
      mode !== 'puzzle' && !practice && monsters !== 0 && (turns > 0 || result !== 'unfinished'),
  );
  const furthest = furthestCopies(played);
  // A map keeps the last game given for each key, and in this order that is the game begun first.
  const bySeed = new Map(
    latestFirst(furthest, ({ started }) => started, now).map((game) => [
      `${recordKey(game)} ${game.dice} ${game.seed}`,
      game,
    ]),
  );
  const firsts = new Set(bySeed.values());
  return furthest.filter((game) => firsts.has(game) && game.result !== 'unfinished');
}

function emptyRecord({ mode, hero, difficulty, twists, revision }: Summary): WinRecord {
  return {
    mode,
    hero,
    difficulty,
    twists,
    revision,
    games: 0,
    wins: 0,
    bestScore: Number.NEGATIVE_INFINITY,
    streak: 0,
    bestStreak: 0,
    coached: { games: false, bestScore: false, streak: false, bestStreak: false },
  };
}

function addGame(record: WinRecord, { result, score, coached }: Summary): void {
  const won = result === 'won';
  record.games++;
  record.wins += won ? 1 : 0;
  record.streak = won ? record.streak + 1 : 0;
  record.coached.games ||= coached;
  record.coached.streak = won && (record.coached.streak || coached);
  // A best score or streak is no longer marked as coached once it is equalled without the coach.
  if (score > record.bestScore || (score === record.bestScore && !coached)) {
    record.bestScore = score;
    record.coached.bestScore = coached;
  }
  if (record.streak > record.bestStreak || (record.streak === record.bestStreak && !record.coached.streak)) {
    record.bestStreak = record.streak;
    record.coached.bestStreak = record.coached.streak;
  }
}

/** `games` come latest first, as the history lists them. */
export function winRecords(games: readonly Summary[], now: Date): WinRecord[] {
  const groups = new Map<string, WinRecord>();
  for (const game of countedGames(games, now).reverse()) {
    const record = groups.get(recordKey(game)) ?? emptyRecord(game);
    groups.set(recordKey(game), record);
    addGame(record, game);
  }
  return [...groups.values()].sort(compareRecords);
}
