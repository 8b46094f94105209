// Prints the campaign's balance tables as Markdown: npm run balance -- [runs for each hero and bot]
import { BOT_NAMES, type BotName } from '../source/coach/bot.ts';
import { at, type Range } from '../source/engine/dice.ts';
import { HERO_IDS } from '../source/engine/mode.ts';
import { DIFFICULTIES } from '../source/modes/campaign/content/difficulties.ts';
import { HEROES } from '../source/modes/campaign/content/heroes.ts';
import { REGIONS, ROAD_IDS } from '../source/modes/campaign/content/regions.ts';
import { RELIC_IDS, RELICS } from '../source/modes/campaign/content/relics.ts';
import { percent, points, verdict } from './balance/figures.ts';
import { type Outcome, playRuns, type Trial, winRate } from './balance/trial.ts';
import { table } from './lib/markdown.ts';

const RUNS = Number(process.argv[2] ?? 1000);
/** Tuning and the tests use seeds far below this. */
const FIRST_SEED = 10_000_000;
const HERO_NAMES = HERO_IDS.map((id) => HEROES[id].name);

const WIN_TARGETS: Record<BotName, Range> = {
  random: { min: 0, max: 2 },
  attack: { min: 0, max: 5 },
  reader: { min: 25, max: 50 },
  planner: { min: 75, max: 95 },
};
const TOP_DIFFICULTY_TARGET: Range = { min: 10, max: 35 };
const LENGTH_TARGET: Range = { min: 100, max: 180 };
const WIDEST_GAP = 10;
const LEAST_SHARE = 10;
const GREATEST_RELIC = 20;

/** The runs of each hero. Heroes get seeds of their own, so that pooling them is fair. */
type Batch = readonly (readonly Outcome[])[];

const batches = new Map<string, Batch>();

function batch(trial: Omit<Trial, 'hero'>, runs = RUNS): Batch {
  const key = JSON.stringify({ difficulty: 0, ...trial });
  const played =
    batches.get(key) ??
    HERO_IDS.map((hero, index) => playRuns({ ...trial, hero }, FIRST_SEED * (index + 1), runs));
  if (!trial.relic) batches.set(key, played);
  return played;
}

function within({ min, max }: Range, values: readonly number[]): string {
  return verdict(values.every((value) => value >= min && value <= max));
}

function gap(values: readonly number[]): number {
  return Math.max(...values) - Math.min(...values);
}

function bots(): string {
  const rows = BOT_NAMES.map((bot) => {
    const rates = batch({ bot }).map(winRate);
    const { min, max } = WIN_TARGETS[bot];
    const target = min === 0 ? `under ${max}%` : `${min}% to ${max}%`;
    return [`\`${bot}\``, ...rates.map(percent), target, within(WIN_TARGETS[bot], rates)];
  });
  return table(['Bot', ...HERO_NAMES, 'Target', 'Result'], rows);
}

function planner(): string {
  const heroes = batch({ bot: 'planner' });
  const all = heroes.flat();
  const heroGap = gap(heroes.map(winRate));
  const roads = ROAD_IDS.map((road) => winRate(all.filter((run) => run.road === road)));
  const moves = all.flatMap((run) => run.moves);
  const shares = ['attack', 'defend', 'skill'].map(
    (move) => (100 * moves.filter((made) => made === move).length) / moves.length,
  );
  const length = (runs: readonly Outcome[]): number => {
    const won = runs.filter((run) => run.won);
    return Math.round(won.reduce((sum, run) => sum + run.choices, 0) / won.length);
  };
  const steel = batch({ bot: 'planner', steelOnly: true }, Math.ceil(RUNS / 10)).map(winRate);
  const gapTarget = `within ${WIDEST_GAP} points`;
  return table(
    ['Measure', 'Figure', 'Target', 'Result'],
    [
      ['Best hero less worst', `${heroGap.toFixed(1)} points`, gapTarget, verdict(heroGap <= WIDEST_GAP)],
      [
        ROAD_IDS.map((id) => REGIONS[id].name).join(', '),
        roads.map(percent).join(', '),
        gapTarget,
        verdict(gap(roads) <= WIDEST_GAP),
      ],
      [
        'Turns of Attack, Defend, the skill',
        shares.map(percent).join(', '),
        `${LEAST_SHARE}% each`,
        within({ min: LEAST_SHARE, max: 100 }, shares),
      ],
      [
        'Mean choices in a won run, by hero',
        `${heroes.map(length).join(', ')} (all: ${length(all)})`,
        `${LENGTH_TARGET.min} to ${LENGTH_TARGET.max}`,
        within(LENGTH_TARGET, heroes.map(length)),
      ],
      [
        'Wins with no rune guessed, by hero',
        steel.map(percent).join(', '),
        'some',
        verdict(steel.every((rate) => rate > 0)),
      ],
    ],
  );
}

function difficulties(): string {
  const top = DIFFICULTIES.length - 1;
  let above = Infinity;
  const rows = DIFFICULTIES.map(({ name }, difficulty) => {
    const heroes = batch({ bot: 'planner', difficulty }, difficulty === top ? RUNS : Math.ceil(RUNS / 3));
    const rates = heroes.map(winRate);
    const pooled = winRate(heroes.flat());
    const harder = pooled < above;
    above = pooled;
    const target =
      difficulty === top
        ? [
            `${TOP_DIFFICULTY_TARGET.min}% to ${TOP_DIFFICULTY_TARGET.max}%`,
            within(TOP_DIFFICULTY_TARGET, rates),
          ]
        : difficulty > 0
          ? ['below the level before', verdict(harder)]
          : ['', ''];
    return [`${difficulty} ${name}`, ...rates.map(percent), percent(pooled), ...target];
  });
  return table(['Difficulty', ...HERO_NAMES, 'All', 'Target', 'Result'], rows);
}

function relics(): string {
  const without = batch({ bot: 'reader' }).map(winRate);
  const rows = RELIC_IDS.map((relic) => {
    const gains = batch({ bot: 'reader', relic }).map((runs, hero) => winRate(runs) - at(without, hero));
    const best = Math.max(...gains);
    return [RELICS[relic].name, ...gains.map(points), verdict(best > 0 && best <= GREATEST_RELIC)];
  });
  return table(['Relic', ...HERO_NAMES, 'Result'], rows);
}

const SECTIONS: readonly (readonly [string, () => string])[] = [
  ['Wins at difficulty 0', bots],
  ['Under `planner`', planner],
  ['Wins by difficulty, under `planner`', difficulties],
  ['Points of win rate that a starting relic adds for `reader`', relics],
];

if (Number.isInteger(RUNS) && RUNS > 0 && RUNS <= FIRST_SEED) {
  for (const [title, measure] of SECTIONS) console.log(`## ${title}\n\n${measure()}\n`);
} else {
  console.error(`The number of runs must be a whole number from 1 to ${FIRST_SEED}.`);
  process.exitCode = 2;
}
