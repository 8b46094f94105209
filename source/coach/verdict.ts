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

/** An estimated cost below this much health is within the planner's own noise. */
export const SLIGHT_ESTIMATE = 3;
/** An exact cost below this would be shown as 0 points. */
export const SLIGHT_CHANCE = 0.00005;

/** Whole points where they say enough. Near 0 and 100 they would hide all that happened. */
function placesFor({ startChance, choiceCost }: Figures): number {
  const hidden = (points: number): boolean => points > 0 && points < 1;
  return [startChance, 1 - startChance, choiceCost].some((chance) => hidden(chance * 100)) ? 2 : 0;
}

export function exactVerdict(figures: Figures): string {
  const places = placesFor(figures);
  const round = (points: number): number => Number(points.toFixed(places));
  const start = round(figures.startChance * 100);
  const cost = round(figures.choiceCost * 100);
  // Taken from the rounded figures, so that the sentence adds up.
  const swing = round(round(figures.endChance * 100) - start + cost);
  const dice = swing > 0 ? `the dice gave you ${swing}` : `the dice ${Math.abs(swing)}`;
  return `You started at ${start}%. Your choices cost ${counted(cost, 'point')}, ${dice}.`;
}

export function estimatedVerdict(turns: readonly Judged[]): string {
  const judged = turns.filter(({ cost }) => cost !== null);
  const slips = judged.filter(({ reason }) => reason !== null);
  const sound = `${judged.length - slips.length} of your ${counted(judged.length, 'choice')} were sound.`;
  const fatal = slips.find((slip) => slip.fatal);
  if (fatal) return `${sound} Turn ${fatal.turn} was fatal.`;
  if (slips.length === 0) return sound;
  return `${sound} The worst cost about ${Math.round(Math.max(...slips.map(({ cost }) => cost ?? 0)))} health.`;
}
