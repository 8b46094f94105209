import { dailySeed } from '../clock.ts';
import { Refusal } from '../engine/refusal.ts';
import { attemptSoon } from '../engine/soon.ts';
import { packArchive, refuseLargeArchive, unpackArchive } from '../storage/archive/format.ts';
import { gather } from '../storage/archive/gather.ts';
import { merge, mergedText } from '../storage/archive/merge.ts';
import type { Keeper } from '../storage/store.ts';
import { counted } from '../text/figures.ts';
import { refuseFile } from '../text/outside.ts';

/** A browser may ask where to save a file before it reads it. */
const DOWNLOAD_MS = 600_000;

function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

function pickFile(): Promise<File | undefined> {
  const picker = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  // Safari forgets one that is not in the page.
  document.body.append(picker);
  return new Promise<File | undefined>((resolve) => {
    picker.onchange = picker.oncancel = (): void => resolve(picker.files?.[0]);
    picker.click();
  }).finally(() => picker.remove());
}

export async function exportSaves({ store, clock }: Keeper): Promise<string> {
  const all = await gather(store);
  const bytes = await attemptSoon(() => packArchive(all));
  if (bytes instanceof Refusal) return `Not exported: ${bytes.message}`;
  download(new Blob([bytes], { type: 'application/gzip' }), `monster-masher-${dailySeed(clock())}.gz`);
  const { games, problems } = store.list('history');
  const unread = problems.length + games.length - all.games.length;
  return `Exported ${counted(all.games.length, 'game')}${unread > 0 ? `, and not ${unread} that cannot be read` : ''}.`;
}

export async function importSaves({ store }: Keeper): Promise<string> {
  const file = await pickFile();
  if (!file) return 'No file was chosen.';
  const merged = await attemptSoon(async () => {
    refuseLargeArchive(file.size, file.name);
    const bytes = await file.arrayBuffer().catch(() => {
      throw refuseFile(file.name, 'cannot be read');
    });
    return merge(store, await unpackArchive(new Uint8Array(bytes), file.name));
  });
  if (merged instanceof Refusal) return `Not imported: ${merged.message}`;
  return mergedText(merged) + (merged.problem ? ` The settings are not saved: ${merged.problem}` : '');
}
