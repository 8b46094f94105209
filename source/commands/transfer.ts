import { Refusal } from '../engine/refusal.ts';
import { attemptSoon } from '../engine/soon.ts';
import { importLines } from '../report/transfer.ts';
import { type OnProgress, SIZE_LIMIT } from '../storage/archive/format.ts';
import { compareGames, mergeGames } from '../storage/archive/merge.ts';
import { mergeSettings } from '../storage/archive/merge-settings.ts';
import { fitsOneArchive, packArchive, unpackedSize } from '../storage/archive/pack.ts';
import { type Archive, unpackArchive } from '../storage/archive/unpack.ts';
import { SETTING_NAMES } from '../storage/settings.ts';
import type { InventoryGame } from '../storage/store.ts';
import { counted } from '../text/figures.ts';
import { readBytes } from '../text/files.ts';
import { printable, refuseFile } from '../text/outside.ts';
import { machine } from './machine.ts';
import { checkOutFile, streamOutFile } from './out-file.ts';
import { print, progressLine, warn } from './output.ts';

/** Runs `work` under a line such as `Exporting game 12 of 900`, and then clears that line. */
async function withProgress<Value>(
  work: (progressOf: (verb: string) => OnProgress) => Promise<Value>,
): Promise<Value> {
  const line = progressLine();
  try {
    return await work((verb) => (done, total) => line.show(`${verb} game ${done + 1} of ${total}`));
  } finally {
    line.clear();
  }
}

function openArchive(file: string, onProgress: OnProgress): Promise<Archive> {
  if (file.trim() === '') throw new Refusal("expected a file's name, found an empty argument");
  return unpackArchive(new Uint8Array(readBytes(file, SIZE_LIMIT)), file, onProgress);
}

/** How many of the games in an export have turns that the `stored` games lack. */
function countMissing(file: string, stored: readonly InventoryGame[]): Promise<number> {
  return withProgress(async (progressOf) => {
    const archive = await openArchive(file, progressOf('Checking the earlier export:'));
    let missing = 0;
    for await (const [, { kind }] of compareGames(stored, archive)) if (kind !== 'known') missing++;
    return missing;
  });
}

/** Refuses to overwrite a file that may hold the only copy of a game, as when `export` is typed for `import`. */
async function refuseToLose(file: string, stored: readonly InventoryGame[]): Promise<void> {
  const missing = await attemptSoon(() => countMissing(file, stored));
  if (missing instanceof Refusal)
    throw refuseFile(file, 'exists, and is no earlier export: name another file');
  if (missing > 0)
    throw refuseFile(
      file,
      `holds turns of ${counted(missing, 'game')} that are not here: import it first, or name another file`,
    );
}

function refuseTooMany(games: readonly InventoryGame[], folder: string): void {
  if (fitsOneArchive(games)) return;
  const megabytes = Math.ceil(unpackedSize(games) / 2 ** 20);
  throw new Refusal(
    `the games take ${megabytes} MB, and an export holds less than ${SIZE_LIMIT >> 20} MB. ` +
      `Copy the data folder instead, which has all games and settings: ${printable(folder)}`,
  );
}

export async function exportSaves(file: string): Promise<void> {
  const { store } = machine();
  const { games, problems } = store.inventory();
  refuseTooMany(games, store.place);
  await checkOutFile(file, () => refuseToLose(file, games));

  const settings = store.settings();
  const packed = await withProgress((progressOf) =>
    packArchive(games, settings, (pieces) => streamOutFile(file, pieces), progressOf('Exporting')),
  );
  const leftOut = [...problems, ...packed.problems, ...(settings.problem ? [settings.problem] : [])];
  warn(leftOut.map((problem) => `left out: ${problem}`));
  const andSettings = settings.problem ? '' : ' and the settings';
  print([`Exported ${counted(packed.games, 'game')}${andSettings} to ${printable(file)}`]);
}

export async function importSaves(file: string): Promise<void> {
  const { store } = machine();
  const { games, settings } = await withProgress(async (progressOf) => {
    const archive = await openArchive(file, progressOf('Checking'));
    return {
      games: await mergeGames(store, archive, progressOf('Importing')),
      settings: await mergeSettings(store, archive.settings ?? {}, SETTING_NAMES),
    };
  });
  if (settings.problem) warn([`the settings were not imported: ${settings.problem}`]);
  print(importLines(games, settings));
}
