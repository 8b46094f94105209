import { counted } from '../text/figures.ts';

interface Figures {
  readonly startChance: number;
  readonly choiceCost: number;
  readonly endChance: number;
}

interface Judged {
  readonly turn: number;
  readonly cost: number | null;
  readonly reason: string | null;
  readonly fatal: boolean;
}

/** An exact cost below this would be shown as 0 points. */
export const SLIGHT_CHANCE = 0.00005;

/**
 * How many decimal places the verdict uses. Whole points are enough, unless a figure would round to 0 or 100.
 */
function placesFor({ startChance, choiceCost }: Figures): number {
  const hidden = (points: number): boolean => points > 0 && points < 1;
  return [startChance, 1 - startChance, choiceCost].some((chance) => hidden(chance * 100)) ? 2 : 0;
}

export function exactVerdict(figures: Figures): string {
  const places = placesFor(figures);
  const round = (points: number): number => Number(points.toFixed(places));
  const start = round(figures.startChance * 100);
  const cost = round(figures.choiceCost * 100);
  // The dice's share is worked out from the rounded figures, so that the sentence adds up.
  const swing = round(round(figures.endChance * 100) - start + cost);
  const dice = swing > 0 ? `the dice gave you ${swing}` : `the dice cost ${Math.abs(swing)}`;
  return `You started at ${start}%. Your choices cost ${counted(cost, 'point')}, and ${dice}.`;
}

/** What a campaign's mistake cost, in the words of both the verdict and the list. */
export function priceInHealth({ cost }: Judged): string {
  return `about ${cost} health`;
}

/**
 * The verdict on a campaign's mistakes. It counts both choices and rounds, because a round can hold several
 * choices and some choices are made between fights.
 */
export function estimatedVerdict(turns: readonly Judged[], rounds: number): string {
  const slips = turns.filter(({ reason }) => reason !== null).sort(dearestFirst);
  const played = `${counted(turns.length - 1, 'choice')} (${counted(rounds, 'round')})`;
  const [worst] = slips;
  if (!worst) return `No clear mistake in ${played}.`;
  const found = `${counted(slips.length, 'mistake')} in ${played}.`;
  if (worst.fatal) return `${found} Turn ${worst.turn} was fatal.`;
  return `${found} ${slips.length === 1 ? 'It' : 'The worst'} cost ${priceInHealth(worst)}.`;
}

/** Sorts mistakes: fatal ones first, and then by cost. The verdict speaks of the first. */
export function dearestFirst(one: Judged, other: Judged): number {
  return Number(other.fatal) - Number(one.fatal) || (other.cost ?? 0) - (one.cost ?? 0);
}
