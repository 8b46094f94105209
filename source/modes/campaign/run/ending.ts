import type { Result } from '../../../engine/mode.ts';
import type { Death } from '../battle/state.ts';
import { floorCount } from './map.ts';
import type { Run } from './run.ts';
import type { CampaignKnown, CampaignStep, Epilogue } from './state.ts';

const SCORING = { floor: 50, kill: 10, victory: 500, healthLeft: 5, percentPerDifficulty: 20 } as const;

export function scoreOf({ hero, trail, totals, run }: CampaignKnown, result?: Result): number {
  const victory = result === 'won' ? SCORING.victory + SCORING.healthLeft * (hero?.health ?? 0) : 0;
  const points = SCORING.floor * trail.length + SCORING.kill * totals.kills + victory;
  return Math.round(points * (1 + (SCORING.percentPerDifficulty * run.difficulty) / 100));
}

const SOURCES_NAMED = 4;

function chiefSources(damage: CampaignKnown['damage']): Epilogue['damage'] {
  const all = Object.values(damage).reduce((sum, amount) => sum + amount, 0);
  return Object.entries(damage)
    .sort(([, one], [, other]) => other - one)
    .map(([by, amount]) => ({ by, percent: Math.round((100 * amount) / all) }))
    .filter(({ percent }) => percent > 0)
    .slice(0, SOURCES_NAMED);
}

/** Ends a run and builds its epilogue. A run that is lost with no `death` was abandoned. */
export function endRun(run: Run, death: Death | null, result: Result = death ? 'lost' : 'won'): CampaignStep {
  const { known, hero } = run;
  const epilogue: Epilogue = {
    result,
    run: known.run,
    hero,
    totals: known.totals,
    roads: [...new Set(known.map.map(({ region }) => region))],
    floor: known.trail.length,
    floors: floorCount(known.map),
    damage: chiefSources(known.damage),
    death,
    score: scoreOf({ ...known, hero }, result),
  };
  run.events.push({ type: 'epilogue', epilogue }, { type: 'ended', result });
  return run.arriveAt({ kind: 'ending', epilogue });
}
