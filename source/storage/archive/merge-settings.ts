import { Refusal } from '../../engine/refusal.ts';
import { attemptSoon } from '../../engine/soon.ts';
import { DEFAULT_SETTINGS, type SettingName, type Settings } from '../settings.ts';
import type { Store } from '../store.ts';

export interface MergedSettings {
  /** The settings that the import changed, with their new values. */
  readonly changed: Partial<Settings>;
  /** The settings that differ in the file but were chosen on this machine, each with the value that it keeps. */
  readonly kept: Partial<Settings>;
  /** Why no setting could be imported. */
  readonly problem?: string;
}

function only(names: readonly SettingName[], settings: Partial<Settings>): Partial<Settings> {
  return Object.fromEntries(names.map((name) => [name, settings[name]]));
}

/** Takes a file's value for each of the `importable` settings that has never been chosen here. */
export async function mergeSettings(
  store: Store,
  theirs: Partial<Settings>,
  importable: readonly SettingName[],
): Promise<MergedSettings> {
  const { settings, chosen, problem } = store.settings();
  // A default value in the file is ignored. Older exports list every setting, so it may never have been chosen.
  const differing = importable.filter(
    (name) =>
      theirs[name] !== undefined &&
      theirs[name] !== DEFAULT_SETTINGS[name] &&
      theirs[name] !== settings[name],
  );
  if (differing.length === 0) return { changed: {}, kept: {} };
  if (problem) return { changed: {}, kept: {}, problem };
  const open = differing.filter((name) => chosen[name] === undefined);
  const closed = differing.filter((name) => chosen[name] !== undefined);
  const changed = only(open, theirs);
  const kept = only(closed, settings);
  if (open.length === 0) return { changed, kept };
  const outcome = await attemptSoon(() => store.changeSettings(changed));
  return outcome instanceof Refusal ? { changed: {}, kept, problem: outcome.message } : { changed, kept };
}
