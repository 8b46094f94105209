import { expect, test } from 'vitest';
import {
  battleMeasures,
  healthSaved,
  kitMeasure,
  runMeasures,
  winRate,
} from '../../../scripts/balance/measures.ts';
import { playTrial } from '../../../scripts/balance/trial.ts';
import { HERO_IDS } from '../../../source/game-setup.ts';
import { KITS } from '../../../source/modes/campaign/content/kits.ts';
import { seeds } from '../../modes/campaign/runs.ts';
import { amount } from '../../support/amount.ts';

// A small `npm run balance`. So few runs cannot hold the targets, so the bounds only catch what is broken.

function trials(bot, difficulty, count, duels = false) {
  return seeds(count).map((seed) =>
    playTrial({ bot, difficulty, seed, hero: HERO_IDS[seed % HERO_IDS.length], duels }),
  );
}

/** How many acts a run gets through, on average. */
const reach = (runs) =>
  runs.reduce((sum, { death, roads }) => sum + (death?.act ?? roads.length), 0) / runs.length;
/** The floor of a run's last fight, on average. */
const lastFloor = (runs) => runs.reduce((sum, { fought }) => sum + fought.at(-1).floor, 0) / runs.length;
const found = (measures, name) => Number.parseFloat(measures.find((row) => row.name.startsWith(name)).found);

const PLANNER = trials('planner', 5, amount(2, 8), true);

test('greedy gets further than the bots that do not weigh their moves, and those seldom win', () => {
  const greedy = reach(trials('greedy', 0, amount(3, 9)));
  for (const bot of ['random', 'attack', 'reader']) {
    const runs = trials(bot, 0, amount(3, 9));
    expect(reach(runs), bot).toBeLessThan(greedy - 0.5);
    if (bot !== 'reader') expect(winRate(runs), bot).toBeLessThan(15);
  }
});

test('planner gets further than greedy, halfway up the ladder', () =>
  expect(lastFloor(PLANNER)).toBeGreaterThan(lastFloor(trials('greedy', 5, amount(4, 12))) + 1));

test('planner saves health against greedy in the same fights', () => {
  expect(PLANNER.flatMap((run) => run.fights).length).toBeGreaterThan(15);
  // A planner that sees only one turn saves under 20%, and the target is 35%.
  expect(healthSaved(PLANNER)).toBeGreaterThan(24);
});

test('a turn has several moves, and Attack and Defend are some of the play but not all', () => {
  const measures = battleMeasures(PLANNER);
  expect(found(measures, 'Legal moves')).toBeGreaterThan(3.5);
  expect(found(measures, 'Turns spent on Attack')).toBeGreaterThan(15);
  expect(found(measures, 'Turns spent on Attack')).toBeLessThan(70);
});

test('most steps on the map are forks', () =>
  expect(found(runMeasures(PLANNER), 'Steps on the map')).toBeGreaterThan(80));

test("the kits' row counts a run with no kit as its hero's first, and is missed if one stands apart", () => {
  const runs = KITS.map(({ hero, id }) => ({ trial: { hero, kit: id }, won: true }));
  const lost = { trial: { hero: 'paladin' }, won: false };
  expect(kitMeasure(runs as never).met).toBe(true);
  expect(kitMeasure([...runs, lost] as never)).toMatchObject({
    met: false,
    found: expect.stringContaining('Crusader 50.0%, Bulwark 100.0%'),
  });
});
