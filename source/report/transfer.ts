import type { Merged } from '../storage/archive/merge.ts';
import type { MergedSettings } from '../storage/archive/merge-settings.ts';
import { SETTING_NAMES, type Settings } from '../storage/settings.ts';
import { counted, listed } from '../text/figures.ts';
import { valueWord } from './settings.ts';

function gamesSentence(merged: Merged): string {
  const parts = [
    merged.new > 0 && `${merged.new} new`,
    merged.continues > 0 && `${merged.continues} played further`,
    merged.forked > 0 && `${merged.forked} kept beside a copy that went another way`,
    merged.known > 0 && `${merged.known} already here`,
  ].filter(Boolean);
  const imported = counted(merged.new + merged.continues + merged.forked, 'game');
  return `Imported ${imported}${parts.length > 0 ? `: ${parts.join(', ')}` : ''}.`;
}

/** A sentence such as `Settings changed: coach is now on.`, or none if there are no `settings`. */
function settingsSentence(opening: string, verb: string, settings: Partial<Settings>): string[] {
  const parts = SETTING_NAMES.flatMap((name) => {
    const value = settings[name];
    return value === undefined ? [] : `${name} ${verb} ${valueWord(value)}`;
  });
  return parts.length > 0 ? [`${opening}: ${listed(parts)}.`] : [];
}

/** What an import did, a sentence to a line. */
export function importLines(games: Merged, { changed, kept }: MergedSettings): string[] {
  return [
    gamesSentence(games),
    ...settingsSentence('Settings changed', 'is now', changed),
    ...settingsSentence('Settings kept as they were set here', 'stays', kept),
  ];
}
