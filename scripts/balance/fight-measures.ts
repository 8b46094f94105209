// The rows of the tables that are about bosses, Swap and how danger rises.
import { HERO_IDS } from '../../source/game-setup.ts';
import { nameOf } from '../../source/modes/campaign/content/catalog.ts';
import { ACTS } from '../../source/modes/campaign/content/regions.ts';
import { atLeast, bossRounds, type Measure, share, under, winRate } from './measures.ts';
import type { Outcome } from './trial.ts';

type Runs = readonly Outcome[];

const SHORT_BOSS_FIGHT = 5;
/** A choice that costs more than this share of full health is a spike. */
const SPIKE = 0.5;
const STEEPEST_STEP = 22;

function dangerByAct(runs: Runs): Measure {
  const risks = ACTS.map((_, act) => {
    const entrants = runs.filter(({ roads }) => roads.length > act);
    return share(entrants, ({ death }) => death?.act === act);
  });
  return {
    name: 'Chance of dying in an act, for a hero who enters it',
    target: 'rising',
    found: risks.map((risk, act) => `act ${act + 1}: ${risk.toFixed(1)}%`).join(', '),
    met: risks.every((risk, act) => risk > (risks[act - 1] ?? -1)),
  };
}

export function fightMeasures(runs: Runs): Measure[] {
  const fights = runs.flatMap(({ fought }) => fought);
  const signatures = fights.flatMap((fight) => Object.entries(fight.signatures));
  const bosses = [...new Set(signatures.map(([id]) => id))].sort();
  return [
    atLeast(
      'Fights in which the hero reorders the queue',
      75,
      HERO_IDS.map((hero) => {
        const own = runs.filter(({ trial }) => trial.hero === hero).flatMap(({ fought }) => fought);
        return [nameOf(hero), share(own, ({ reordered }) => reordered)];
      }),
    ),
    atLeast(
      'Boss fights in which the special action of the boss matters',
      90,
      bosses.map((boss) => [
        nameOf(boss),
        share(
          signatures.filter(([id]) => id === boss),
          ([, seen]) => seen,
        ),
      ]),
    ),
    under(`Bosses that fall in under ${SHORT_BOSS_FIGHT} rounds`, 5, [
      ['', share(runs.flatMap(bossRounds), (rounds) => rounds < SHORT_BOSS_FIGHT)],
    ]),
    atLeast('Rewards that are not skipped, after the first act', 60, [
      [
        '',
        share(
          runs.flatMap(({ lateRewards }) => lateRewards),
          Boolean,
        ),
      ],
    ]),
    dangerByAct(runs),
    under("First-act fights in which one turn costs over half of the hero's health", 2, [
      [
        '',
        share(
          fights.filter(({ act }) => act === 0),
          ({ worstLoss }) => worstLoss > SPIKE,
        ),
      ],
    ]),
  ];
}

/** `greedyRuns` has `greedy`'s runs at each level from 0 up. */
export function ladderMeasures(beginners: Runs, greedyRuns: readonly Runs[]): Measure[] {
  const rates = greedyRuns.map(winRate);
  const steepest = Math.max(...rates.slice(1).map((rate, level) => (rates[level] ?? rate) - rate));
  return [
    atLeast('The row reader at 0 beats the first boss', 70, [
      ['', share(beginners, (run) => bossRounds(run).length > 0)],
    ]),
    {
      name: `The largest drop in \`greedy\`'s win rate between two neighbouring difficulties, from 0 to ${rates.length - 1}`,
      target: `${STEEPEST_STEP} points or fewer`,
      found: `${steepest.toFixed(1)} percentage points`,
      met: steepest <= STEEPEST_STEP,
    },
  ];
}
