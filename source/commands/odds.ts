import { MASHER_HORIZON } from '../coach/horizons.ts';
import { adventureOdds, masherOdds } from '../coach/odds.ts';
import { refuseMisfits, settleSetup } from '../config/setup.ts';
import { Refusal } from '../engine/refusal.ts';
import { PATHS } from '../modes/adventure/content.ts';
import { heroName } from '../modes/start-options.ts';
import { bar } from '../report/charts.ts';
import { counted, percent, tabulate } from '../text/figures.ts';
import { clock } from './machine.ts';
import { print, printJson, progressLine } from './output.ts';
import { chartGlyphs, configOf, type Request } from './request.ts';

const BAR_WIDTH = 40;

function adventure(request: Request): void {
  const idle = ['seed', 'dice', 'config'].find((option) => option in request.flags);
  if (idle) throw new Refusal(`--${idle} belongs to odds masher: the Adventure's odds cover every seed`);
  const table = adventureOdds();
  if (request.flags.json) {
    printJson(table);
    return;
  }
  const rows = table.map(({ hero, path, winChance }) => [
    heroName(hero),
    PATHS[path].name,
    percent(winChance, 2).padStart(6),
    bar(winChance, BAR_WIDTH, chartGlyphs(request)),
  ]);
  print(['The exact chance of winning The Adventure, with best play:', '', ...tabulate(rows)]);
}

function masher(request: Request): void {
  const setup = settleSetup('masher', request.flags, () => configOf(request), clock());
  if ((setup.monsters ?? 0) > MASHER_HORIZON) {
    throw new Refusal(`odds are worked out for at most ${MASHER_HORIZON} monsters, found ${setup.monsters}`);
  }
  const progress = progressLine();
  const { monsters, winChance } = masherOdds(setup, (positions) =>
    progress.show(`Solving: ${positions} positions`),
  );
  progress.clear();
  const { seed, dice } = setup;
  if (request.flags.json) {
    printJson({ seed, dice, monsters: monsters.map(([health, attack]) => ({ health, attack })), winChance });
    return;
  }
  print([
    `Monster Masher with ${counted(monsters.length, 'monster')}, seed ${seed}, ${dice} dice:`,
    ...tabulate(
      monsters.map(([health, attack], index) => [
        '',
        `Monster ${index + 1}`,
        `health ${health}`,
        `attack ${attack}`,
      ]),
    ),
    `The exact chance of winning before the first hint, with best play: ${percent(winChance, 4)}`,
  ]);
}

export function odds(mode: 'masher' | 'adventure', request: Request): void {
  refuseMisfits(mode, request.flags);
  ({ masher, adventure })[mode](request);
}
