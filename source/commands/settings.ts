import { changeTo, settingNamed, settingSentence } from '../plain/title/settings.ts';
import { SETTINGS, valueWord } from '../report/settings.ts';
import { SETTING_NAMES } from '../storage/settings.ts';
import { tabulate } from '../text/figures.ts';
import { machine } from './machine.ts';
import { print, warn } from './output.ts';
import type { Request } from './request.ts';

/** Shows every setting or one, or changes one. The stored values are shown, whatever this run's flags. */
export function settings(named: string | undefined, word: string | undefined, { flags }: Request): void {
  const name = named === undefined ? undefined : settingNamed(named, SETTING_NAMES);
  if (name && word !== undefined) machine().store.changeSettings(changeTo(name, word));
  const { settings: stored, problem } = machine().store.settings();
  const names = name ? [name] : SETTING_NAMES;
  print(
    flags.plain
      ? names.map((shown) => settingSentence(shown, stored))
      : tabulate(names.map((shown) => [shown, valueWord(stored[shown]), SETTINGS[shown].detail])),
  );
  if (problem) warn([problem]);
}
