import { dailySeed } from '../clock.ts';
import { Refusal } from '../engine/refusal.ts';
import { attemptSoon } from '../engine/soon.ts';
import { WEB_SETTING_NAMES } from '../report/settings.ts';
import { importLines } from '../report/transfer.ts';
import { mergeGames } from '../storage/archive/merge.ts';
import { mergeSettings } from '../storage/archive/merge-settings.ts';
import { batchesOf, packArchive, toBlob } from '../storage/archive/pack.ts';
import { refuseLargeArchive, unpackArchive } from '../storage/archive/unpack.ts';
import type { Keeper, Store } from '../storage/store.ts';
import { counted } from '../text/figures.ts';
import { refuseFile } from '../text/outside.ts';

/** How long a download's address stays valid. A browser may wait for the player to pick a folder first. */
const DOWNLOAD_MS = 600_000;

function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

function pickFile(): Promise<File | undefined> {
  const picker = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  // Safari may discard a file input that is not in the page before a file has been picked.
  document.body.append(picker);
  return new Promise<File | undefined>((resolve) => {
    picker.onchange = picker.oncancel = (): void => resolve(picker.files?.[0]);
    picker.click();
  }).finally(() => picker.remove());
}

/** A page has no data folder to copy, so games that are too large for one file are downloaded as several. */
export async function exportSaves({ store, clock }: Keeper): Promise<string> {
  const { games, problems } = store.inventory();
  const batches = batchesOf(games);
  let exported = 0;
  for (const [index, batch] of batches.entries()) {
    const packed = await packArchive(batch, store.settings(), toBlob);
    const part = batches.length > 1 ? `-part-${index + 1}` : '';
    download(packed.file, `monster-masher-${dailySeed(clock())}${part}.gz`);
    exported += packed.games;
  }
  const unread = problems.length + games.length - exported;
  const sentences = [
    `Exported ${counted(exported, 'game')}.`,
    batches.length > 1 && `They are in ${batches.length} files: import each of them.`,
    unread > 0 && `Left out ${counted(unread, 'game')} that cannot be read.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

async function importFile(store: Store, file: File): Promise<string> {
  refuseLargeArchive(file.size, file.name);
  const bytes = await file.arrayBuffer().catch(() => {
    throw refuseFile(file.name, 'cannot be read');
  });
  const archive = await unpackArchive(new Uint8Array(bytes), file.name);
  const games = await mergeGames(store, archive);
  // A setting that the page does not offer could never be changed back.
  const settings = await mergeSettings(store, archive.settings ?? {}, WEB_SETTING_NAMES);
  const problem = settings.problem ? [`The settings are not saved: ${settings.problem}`] : [];
  return [...importLines(games, settings), ...problem].join(' ');
}

export async function importSaves({ store }: Keeper): Promise<string> {
  const file = await pickFile();
  if (!file) return 'No file was chosen.';
  const outcome = await attemptSoon(() => importFile(store, file));
  return outcome instanceof Refusal ? `Not imported: ${outcome.message}` : outcome;
}
