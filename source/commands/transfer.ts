import { Refusal } from '../engine/refusal.ts';
import { attemptSoon } from '../engine/soon.ts';
import { type Archive, PACKED_LIMIT, packArchive, unpackArchive } from '../storage/archive/format.ts';
import { gather } from '../storage/archive/gather.ts';
import { gainsFrom, merge, mergedText } from '../storage/archive/merge.ts';
import { counted } from '../text/figures.ts';
import { readBytes } from '../text/files.ts';
import { printable, refuseFile } from '../text/outside.ts';
import { machine } from './machine.ts';
import { writeOut } from './out-file.ts';
import { print, warn } from './output.ts';

function readArchive(file: string): Promise<Archive> {
  if (file.trim() === '') throw new Refusal("expected a file's name, found an empty argument");
  return unpackArchive(new Uint8Array(readBytes(file, PACKED_LIMIT)), file);
}

/** `export` typed for `import` must not cost the only copy of a game. */
async function refuseToLose(file: string): Promise<void> {
  const old = await attemptSoon(() => readArchive(file));
  if (old instanceof Refusal) throw refuseFile(file, 'exists, and is no earlier export: name another file');
  const { length } = await gainsFrom(machine().store, old);
  if (length > 0)
    throw refuseFile(
      file,
      `holds turns of ${counted(length, 'game')} that are not here: import it first, or name another file`,
    );
}

export async function exportSaves(file: string): Promise<void> {
  const all = await gather(machine().store);
  await writeOut(file, await packArchive(all), () => refuseToLose(file));
  warn(all.problems.map((problem) => `left out: ${problem}`));
  const settings = all.settings ? ' and the settings' : '';
  print([`Exported ${counted(all.games.length, 'game')}${settings} to ${printable(file)}`]);
}

export async function importSaves(file: string): Promise<void> {
  const merged = await merge(machine().store, await readArchive(file));
  if (merged.problem) warn([`the settings were not imported: ${merged.problem}`]);
  print([mergedText(merged)]);
}
