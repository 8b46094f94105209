import { type Plan, simulate as runPlan } from '../coach/simulation-pool.ts';
import {
  confidence,
  type Defeats,
  defeatsInOrder,
  type SimulationResults,
} from '../coach/simulation-results.ts';
import type { MasherConfig } from '../config/setup.ts';
import { refuseMisfits, settleSetup } from '../config/setup.ts';
import { at } from '../engine/lists.ts';
import type { RunModeId, Setup } from '../game-setup.ts';
import { findKit, twistName } from '../modes/start-options.ts';
import { bar, type ChartGlyphs } from '../report/charts.ts';
import { gameName, setupText } from '../report/games.ts';
import { counted, percent, tabulate } from '../text/figures.ts';
import { clock } from './machine.ts';
import { print, printJson, progressLine } from './output.ts';
import { chartGlyphs, configOf, type Request } from './request.ts';

const BAR_WIDTH = 30;
const CHART_ROWS = 20;

type Place = Omit<Defeats, 'depth'>;

/** A long queue has more places to die than a chart has rows, so neighbouring places share a row. */
function grouped(defeats: readonly Place[]): Place[] {
  const size = Math.ceil(defeats.length / CHART_ROWS);
  return Array.from({ length: Math.ceil(defeats.length / size) }, (_, row) => {
    const group = defeats.slice(row * size, (row + 1) * size);
    const place = [...new Set([at(group, 0).place, at(group, -1).place])].join(' to ');
    return { place, games: group.reduce((sum, { games }) => sum + games, 0) };
  });
}

function startLines({ kit, twists = [] }: Setup): string[] {
  return [
    ...(kit ? [`Kit: ${findKit(kit)?.name}`] : []),
    ...(twists.length > 0 ? [`Twists: ${twists.map(twistName).join(', ')}`] : []),
  ];
}

function report({ setup, bot }: Plan, results: SimulationResults, glyphs: ChartGlyphs | undefined): string[] {
  const { games, wins } = results;
  const { min, max } = confidence(results);
  const places = [...grouped(defeatsInOrder(results)), { place: 'Victory', games: wins }];
  const most = Math.max(...places.map((place) => place.games));
  return [
    `${gameName({ mode: setup.mode, hero: setup.hero ?? null })}: ${counted(games, 'game')} simulated by ${bot} (${setupText(setup)} and up)`,
    ...startLines(setup),
    `Won ${wins}: ${percent(wins / games)} (95% confidence interval ${percent(min)} to ${percent(max)})`,
    '',
    'Where the games ended:',
    ...tabulate(
      places.map((place) => [
        place.place,
        bar(place.games / most, BAR_WIDTH, glyphs),
        `${place.games}`.padStart(`${most}`.length),
        percent(place.games / games).padStart(6),
      ]),
    ),
  ];
}

export async function simulate(mode: RunModeId, request: Request): Promise<void> {
  refuseMisfits(mode, request.flags);
  const { seed = '1', bot = 'reader', games = 1000, workers, json } = request.flags;
  // A simulation takes only Monster Masher's count of monsters from masher.config, and never the seed.
  const config = (): MasherConfig => (mode === 'masher' ? configOf(request) : { monsters: 0 });
  const plan: Plan = {
    setup: settleSetup(mode, { ...request.flags, seed }, config, clock()),
    bot,
    games,
    workers,
  };
  const glyphs = chartGlyphs(request);

  const progress = progressLine();
  const results = await runPlan(plan, request.installation.simulationThread, (done) =>
    progress.show(`${bar(done / games, BAR_WIDTH, glyphs)} ${done} of ${games}`),
  );
  progress.clear();

  if (!json) return print(report(plan, results, glyphs));
  const { min, max } = confidence(results);
  const defeats = defeatsInOrder(results).map((entry): Place => ({ place: entry.place, games: entry.games }));
  const { hero = null, kit = null, twists = [], difficulty = null, monsters = null } = plan.setup;
  const { wins } = results;
  printJson({
    mode,
    bot,
    seed,
    hero,
    kit,
    twists,
    difficulty,
    monsters,
    games,
    wins,
    winRate: wins / games,
    confidence95: [min, max],
    defeats,
  });
}
