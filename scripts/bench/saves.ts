import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BOTS } from '../../source/coach/bots.ts';
import { seededDice } from '../../source/engine/seeded-dice.ts';
import { findGame, gameFile, type Shelf } from '../../source/storage/folders.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { bundle } from '../build.js';
import { median, type Row, ratio, sideBySide } from './figures.ts';
import { Subject, timeTo } from './subject.ts';

/** Five monsters last ten rounds of Defend, and the last would end the game. */
const ROUNDS = 9;

export async function autosave(home: string): Promise<Row[]> {
  writeFileSync(join(home, 'package.json'), '{"type":"module"}');
  writeFileSync(join(home, 'masher.config'), '5\n5\n');
  await bundle({ cli: 'scripts/bench/unsaved-cli.ts' }, join(home, 'unsaved'));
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
    const saved = SavedGame.begin(home, { mode: 'campaign', seed: '5', dice: 'seedrandom', hero: 'rogue' });
    const botDice = seededDice('seedrandom', 'whim').dice;
    while (!saved.game.result && (shelf === 'finished' || saved.game.count < 10)) {
      saved.choose(BOTS.campaign.reader(saved.game.known, botDice));
    }
    saved.close();
    mkdirSync(join(folder, shelf), { recursive: true });
    return findGame(home, saved.id) ?? '';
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
  const histories = await sideBySide(5, { some: history(some), many: history(many) });
  return [
    ['The title with 10,000 stored games, against none', ratio(titles.many, titles.none), '1.3x'],
    [
      'The compendium with 10,000 stored games, against none',
      ratio(compendiums.many, compendiums.none),
      '8x',
    ],
    ['The history with 10,000 games, against 1,000', ratio(histories.many, histories.some), '10x'],
  ];
}
