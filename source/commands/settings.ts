import { attempt, Refusal } from '../engine/refusal.ts';
import type { Dialogue } from '../plain/dialogue.ts';
import { SETTINGS, stepped, valueWord } from '../report/settings.ts';
import { SETTING_NAMES, type SettingName, type Settings } from '../storage/settings.ts';
import { tabulate } from '../text/figures.ts';
import { quote } from '../text/outside.ts';
import { machine } from './machine.ts';
import { print, warn } from './output.ts';
import type { Request } from './request.ts';

function settingNamed(text: string): SettingName {
  const name = SETTING_NAMES.find((candidate) => candidate === text.trim().toLowerCase());
  if (name) return name;
  throw new Refusal(`unknown setting ${quote(text)}, expected one of: ${SETTING_NAMES.join(', ')}`);
}

function changeTo(name: SettingName, word: string): Partial<Settings> {
  const { values } = SETTINGS[name];
  const value = values.find((candidate) => valueWord(candidate) === word.trim().toLowerCase());
  if (value !== undefined) return { [name]: value };
  throw new Refusal(`${name} cannot be ${quote(word)}, expected one of: ${values.map(valueWord).join(', ')}`);
}

function sentence(name: SettingName, stored: Settings): string {
  return `${name} is ${valueWord(stored[name])}. ${SETTINGS[name].detail}.`;
}

/** Shows every setting or one, or changes one. The stored values are shown, whatever this run's flags. */
export function settings(named: string | undefined, word: string | undefined, { flags }: Request): void {
  const name = named === undefined ? undefined : settingNamed(named);
  if (name && word !== undefined) machine().store.changeSettings(changeTo(name, word));
  const { settings: stored, problem } = machine().store.settings();
  const names = name ? [name] : SETTING_NAMES;
  print(
    flags.plain
      ? names.map((shown) => sentence(shown, stored))
      : tabulate(names.map((shown) => [shown, valueWord(stored[shown]), SETTINGS[shown].detail])),
  );
  if (problem) warn([problem]);
}

/** The plain title's Settings. A name alone steps its setting on, as Enter does on the screen. */
export async function askForSettings(dialogue: Dialogue): Promise<void> {
  const { settings: stored, problem } = machine().store.settings();
  if (problem) warn([problem]);
  dialogue.say(SETTING_NAMES.map((name) => sentence(name, stored)));
  for (;;) {
    const answer = await dialogue.askText('Which change, such as "coach on", or a blank line to go back?');
    if (answer === undefined) return;
    const [named = '', ...words] = answer.split(/\s+/);
    const said = attempt(() => {
      const name = settingNamed(named);
      const { settings: before } = machine().store.settings();
      const change = words.length > 0 ? changeTo(name, words.join(' ')) : stepped(name, before);
      machine().store.changeSettings(change);
      return sentence(name, { ...before, ...change });
    });
    dialogue.say([said instanceof Refusal ? `Nothing changed: ${said.message}` : said]);
  }
}
