import { at } from '../../engine/dice.ts';
import type { Result } from '../../engine/mode.ts';
import { type CampaignKnown, type CampaignStep, type Death, heroOf, type Saga } from './state.ts';

const SCORING = {
  floor: 50,
  kill: 10,
  victory: 500,
  healthLeft: 5,
  percentPerDifficulty: 20,
} as const;

export function scoreOf(known: CampaignKnown, result?: Result): number {
  const victory = result === 'won' ? SCORING.victory + SCORING.healthLeft * heroOf(known).health : 0;
  const points = SCORING.floor * known.trail.length + SCORING.kill * known.tally.kills + victory;
  return Math.round(points * (1 + (SCORING.percentPerDifficulty * known.run.difficulty) / 100));
}

/** Turns the last step of a run into its ending. */
export function conclude({ known, secret, events }: CampaignStep, death: Death | null): CampaignStep {
  const result = death ? 'lost' : 'won';
  const saga: Saga = {
    result,
    run: known.run,
    hero: heroOf(known),
    tally: known.tally,
    road: at(known.map, 0).region,
    floor: known.trail.length,
    floors: known.map.length,
    death,
    score: scoreOf(known, result),
  };
  return {
    known: { ...known, stage: { kind: 'ending', saga } },
    secret,
    events: [...events, { type: 'saga', saga }, { type: 'ended', result }],
  };
}
