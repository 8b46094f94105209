import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game } from '../../source/engine/game.ts';
import { MODES } from '../../source/modes/index.ts';
import { FolderStore } from '../../source/storage/folder/folder-store.ts';
import { findGame, gameFile, type Shelf } from '../../source/storage/folder/folders.ts';
import { entryLine, headerLine } from '../../source/storage/journal/writer.ts';
import { bundle, rehearse } from '../build.js';
import { findSituation, isFullBoard, isOver, store } from '../lib/situations.ts';
import { median, type Row, ratio, sideBySide } from './figures.ts';
import { Subject, timeTo } from './subject.ts';

/** Five monsters last ten rounds of Defend, and the last would end the game. */
const ROUNDS = 9;

export async function autosave(home: string): Promise<Row[]> {
  writeFileSync(join(home, 'masher.config'), '5\n5\n');
  await bundle({ cli: 'scripts/bench/unsaved-cli.ts' }, join(home, 'unsaved'));
  await rehearse(join(home, 'unsaved', 'cli.js'));
  const rows: Row[] = [];
  for (const monsters of [5, 100_000]) {
    const rounds = (cli?: string) => async (): Promise<number> => {
      const game = Subject.game(['masher', '--no-animation', '--monsters', `${monsters}`], home, cli);
      await game.shows('quit');
      const times: number[] = [];
      while (times.length < ROUNDS) times.push((await game.press('2')).ms);
      await game.end();
      return median(times);
    };
    const key = await sideBySide(11, { on: rounds(), off: rounds(join(home, 'unsaved', 'cli.js')) });
    rows.push([
      `A round with autosave against one without, ${monsters.toLocaleString('en')} monsters`,
      ratio(key.on, key.off),
      '1.3x',
    ]);
  }
  return rows;
}

/** A data folder of copies of one campaign, a tenth of them unfinished. */
function stock(home: string, games: number): string {
  const folder = join(home, `${games}`);
  const sample = (shelf: Shelf): string => {
    mkdirSync(join(folder, shelf), { recursive: true });
    const situation = findSituation(shelf === 'finished' ? isOver : isFullBoard, 'reader');
    return findGame(home, store(home, situation)) ?? '';
  };
  const samples = { finished: sample('finished'), unfinished: sample('unfinished') };
  for (let game = 0; game < games; game++) {
    const shelf = game % 10 === 0 ? 'unfinished' : 'finished';
    copyFileSync(samples[shelf], gameFile(folder, shelf, `copy-${game}`));
  }
  return folder;
}

export async function manyGames(home: string): Promise<Row[]> {
  const [none = '', some = '', many = ''] = [0, 1000, 10_000].map((games) => stock(home, games));
  const title = (folder: string) => (): Promise<number> => timeTo(Subject.game([], folder), 'quit');
  const history = (folder: string) => async (): Promise<number> => {
    const game = Subject.game([], folder);
    await game.shows('quit');
    // The last digit is the group that begins with the history. Continue is selected.
    for (const key of 'k\r') await game.press(key);
    const { ms } = await game.press('1');
    await game.end();
    return ms;
  };
  const titles = await sideBySide(15, { none: title(none), many: title(many) });
  const compendium = (folder: string) => (): Promise<number> =>
    timeTo(Subject.game(['compendium'], folder), 'quit');
  // The first look makes the index.
  await compendium(many)();
  const compendiums = await sideBySide(7, { none: compendium(none), many: compendium(many) });
  const select = (folder: string) => (): Promise<number> =>
    timeTo(Subject.game(['campaign', '--plain'], folder), 'do you choose');
  // So does this, which reads every game through.
  new FolderStore(many).feats();
  const selects = await sideBySide(7, { none: select(none), many: select(many) });
  const histories = await sideBySide(5, { some: history(some), many: history(many) });
  return [
    ['The title with 10,000 stored games, against none', ratio(titles.many, titles.none), '1.3x'],
    [
      'The compendium with 10,000 stored games, against none',
      ratio(compendiums.many, compendiums.none),
      '8x',
    ],
    [
      'Character select in plain mode with 10,000 stored games, against none',
      ratio(selects.many, selects.none),
      '3x',
    ],
    [
      'Opening the history from the title with 10,000 games, against 1,000',
      ratio(histories.many, histories.some),
      '10x',
    ],
  ];
}

/** Stores a Masher game that is won by Defend alone. */
function storeMasher(folder: string, id: string, monsters: number): void {
  const game = new Game(MODES.masher, { mode: 'masher', seed: '5', dice: 'seedrandom', monsters });
  const lines = [headerLine(id, game, new Date()), entryLine(game, new Date())];
  while (!game.result) {
    game.choose('defend');
    lines.push(entryLine(game, new Date()));
  }
  mkdirSync(join(folder, 'finished'), { recursive: true });
  writeFileSync(gameFile(folder, 'finished', id), lines.join(''));
}

export async function longGame(home: string): Promise<Row[]> {
  const [without, beside] = [join(home, 'without'), join(home, 'beside')];
  for (const folder of [without, beside]) storeMasher(folder, 'short', 5);
  storeMasher(beside, 'long', 100_000);
  const history = (folder: string, figure: 'ms' | 'megabytes') => async (): Promise<number> =>
    (await Subject.game(['history'], folder).lifetime())[figure];
  const [time, memory] = [
    await sideBySide(7, { without: history(without, 'ms'), beside: history(beside, 'ms') }),
    await sideBySide(3, { without: history(without, 'megabytes'), beside: history(beside, 'megabytes') }),
  ];
  return [
    [
      '`history` beside a game of 100,000 monsters, against `history` without it',
      ratio(time.beside, time.without),
      '2x',
    ],
    ['The peak memory of that', ratio(memory.beside, memory.without, 'MB'), '2x'],
  ];
}
