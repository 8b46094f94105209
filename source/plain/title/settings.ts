import { Refusal } from '../../engine/refusal.ts';
import { attemptSoon } from '../../engine/soon.ts';
import { SETTINGS, stepped, valueWord } from '../../report/settings.ts';
import type { SettingName, Settings } from '../../storage/settings.ts';
import { quote } from '../../text/outside.ts';
import type { PlainHost } from '../host.ts';

export function settingNamed(text: string, names: readonly SettingName[]): SettingName {
  const name = names.find((candidate) => candidate === text.trim().toLowerCase());
  if (name) return name;
  throw new Refusal(`unknown setting ${quote(text)}, expected one of: ${names.join(', ')}`);
}

export function changeTo(name: SettingName, word: string): Partial<Settings> {
  const { values } = SETTINGS[name];
  const value = values.find((candidate) => valueWord(candidate) === word.trim().toLowerCase());
  if (value !== undefined) return { [name]: value };
  throw new Refusal(`${name} cannot be ${quote(word)}, expected one of: ${values.map(valueWord).join(', ')}`);
}

export function settingSentence(name: SettingName, stored: Settings): string {
  return `${name} is ${valueWord(stored[name])}. ${SETTINGS[name].detail}.`;
}

/** The plain title's Settings. A name alone steps its setting on, as Enter does on the screen. */
export async function askForSettings({ dialogue, store, settingNames, warn }: PlainHost): Promise<void> {
  const { settings: stored, problem } = store.settings();
  if (problem) warn([problem]);
  dialogue.say(settingNames.map((name) => settingSentence(name, stored)));
  for (;;) {
    const answer = await dialogue.askText('Which change, such as "coach on", or a blank line to go back?');
    if (answer === undefined) return;
    const [named = '', ...words] = answer.split(/\s+/);
    const said = await attemptSoon(async () => {
      const name = settingNamed(named, settingNames);
      const { settings: before } = store.settings();
      const change = words.length > 0 ? changeTo(name, words.join(' ')) : stepped(name, before);
      await store.changeSettings(change);
      return settingSentence(name, { ...before, ...change });
    });
    dialogue.say([said instanceof Refusal ? `Nothing changed: ${said.message}` : said]);
  }
}
