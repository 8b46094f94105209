// Prints the tables of docs/balance.md. `npm run balance -- 60 1` plays 60% of the usual runs, from seed 1, for tuning.

import { at } from '../../source/engine/lists.ts';
import { HERO_IDS } from '../../source/game-setup.ts';
import { kitsOf } from '../../source/modes/campaign/content/kits.ts';
import { table } from '../lib/markdown.ts';
import { fightMeasures, ladderMeasures } from './fight-measures.ts';
import {
  battleMeasures,
  decisionMeasure,
  handicapMeasure,
  kitMeasure,
  type Measure,
  runMeasures,
  turnMeasures,
  WIN_TARGETS,
  winMeasure,
} from './measures.ts';
import { withPool } from './pool.ts';
import type { Outcome, Trial } from './trial.ts';

/** The usual first seed is far from any that tuning uses. */
const [RUNS = 100, FIRST_SEED = 800_000] = process.argv.slice(2).map(Number);
/**
 * The difficulty that is looked at closely, with this many times the runs. With 75 runs each, twelve equal kits would
 * usually come out more than 15 points apart by chance alone, so each kit gets 200.
 */
const CLOSE_LOOK = { difficulty: 5, times: 8 } as const;
/** The bots that do not search are cheap, so they play this many times the runs. */
const QUICK_BOT_TIMES = 5;
/** This share of its runs have their fights played again by both bots. */
const DUELS_EVERY = 25;
/** Of `planner`'s runs at each of these difficulties, this many have every turn studied. Each has its target for decisions. */
const STUDIED = {
  runs: 160,
  targets: new Map([
    [5, 36],
    [0, 25],
  ]),
} as const;

/** The heroes take turns, on the same seeds. */
function cell(bot: Trial['bot'], difficulty: number, runs: number, handicap?: Trial['handicap']): Trial[] {
  const close = bot === 'planner' && difficulty === CLOSE_LOOK.difficulty && !handicap;
  const times = close ? CLOSE_LOOK.times : bot === 'planner' ? 1 : QUICK_BOT_TIMES;
  return Array.from({ length: runs * times }, (_, index) => {
    const seed = FIRST_SEED + Math.floor(index / HERO_IDS.length);
    const hero = at(HERO_IDS, index % HERO_IDS.length);
    const studied = bot === 'planner' && !handicap && STUDIED.targets.has(difficulty) && index < STUDIED.runs;
    return { bot, difficulty, handicap, seed, hero, studied, duels: close && seed % DUELS_EVERY === 0 };
  });
}

/** Each other kit plays the seeds that its hero's first does in the close look. */
function otherKits(): Trial[] {
  return cell('planner', CLOSE_LOOK.difficulty, RUNS).flatMap(({ bot, difficulty, seed, hero }) =>
    kitsOf(hero)
      .slice(1)
      .map(({ id }) => ({ bot, difficulty, seed, hero, kit: id })),
  );
}

function print(heading: string, measures: readonly Measure[]): void {
  const rows = measures.map(({ name, target, found, met }) => [
    name,
    target,
    met ? found : `**missed:** ${found}`,
  ]);
  console.log(`${table([heading, 'Target', 'Simulated'], rows)}\n`);
}

const started = performance.now();
const outcomes = await withPool((pool) =>
  pool.play([
    ...WIN_TARGETS.flatMap(([bot, difficulty]) => cell(bot, difficulty, RUNS)),
    ...cell('planner', CLOSE_LOOK.difficulty, RUNS, 'no reordering'),
    ...cell('planner', CLOSE_LOOK.difficulty, RUNS, 'random drafting'),
    ...otherKits(),
  ]),
);
const runsOf = (bot: Trial['bot'], difficulty: number, handicap?: Trial['handicap']): Outcome[] =>
  outcomes.filter(
    ({ trial }) =>
      trial.bot === bot && trial.difficulty === difficulty && trial.handicap === handicap && !trial.kit,
  );

const close = runsOf('planner', CLOSE_LOOK.difficulty);
print('Wins', [
  ...WIN_TARGETS.map((target) => winMeasure(runsOf(target[0], target[1]), target)),
  ...ladderMeasures(
    runsOf('row reader', 0),
    Array.from({ length: CLOSE_LOOK.difficulty + 1 }, (_, level) => runsOf('greedy', level)),
  ),
]);
print(`\`planner\` at ${CLOSE_LOOK.difficulty}`, [
  ...[...STUDIED.targets].map(([level, least]) => decisionMeasure(runsOf('planner', level), level, least)),
  ...turnMeasures(close),
  ...battleMeasures(close),
  ...fightMeasures(close),
  handicapMeasure(
    'if the hero cannot reorder the queue',
    8,
    close,
    runsOf('planner', CLOSE_LOOK.difficulty, 'no reordering'),
  ),
  handicapMeasure(
    'if rewards are picked at random',
    15,
    close,
    runsOf('planner', CLOSE_LOOK.difficulty, 'random drafting'),
  ),
  ...runMeasures(close),
  kitMeasure([...close, ...outcomes.filter(({ trial }) => trial.kit)]),
]);
console.log(`${outcomes.length} runs took ${((performance.now() - started) / 60_000).toFixed(1)} minutes.`);
