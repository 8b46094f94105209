import { SETTING_NAMES, type SettingName, type Settings } from '../storage/settings.ts';

interface Setting<Value> {
  readonly label: string;
  readonly detail: string;
  /** The setting's values, in the order in which the Settings screen steps through them. */
  readonly values: readonly Value[];
}

/** The Settings screen, the plain title and the `settings` command are all made from this table. */
export const SETTINGS: { readonly [Name in SettingName]: Setting<Settings[Name]> } = {
  animation: { label: 'Animation', detail: 'Bars drain and blows flash', values: [true, false] },
  ascii: {
    label: 'ASCII only',
    detail: 'Auto turns it on outside a UTF-8 locale',
    values: [null, true, false],
  },
  coach: { label: 'Coach', detail: 'Shows what each choice is worth', values: [true, false] },
  brief: { label: 'Brief', detail: 'Plain mode says only what has changed', values: [true, false] },
  mouse: { label: 'Mouse', detail: 'While it is on, hold Shift to select text', values: [true, false] },
  kits: { label: 'All kits', detail: 'Opens every kit without its feat', values: [true, false] },
};

/** The settings of the web page's full screen, which has no locale and cannot do without the mouse. */
export const WEB_SETTING_NAMES: readonly SettingName[] = SETTING_NAMES.filter(
  (name) => name !== 'brief' && name !== 'ascii' && name !== 'mouse',
);

export function valueWord(value: Settings[SettingName]): string {
  if (value === null) return 'auto';
  return value ? 'on' : 'off';
}

/** The change that steps a setting on to its next value. */
export function stepped(name: SettingName, settings: Settings): Partial<Settings> {
  const values: readonly Settings[SettingName][] = SETTINGS[name].values;
  return { [name]: values[(values.indexOf(settings[name]) + 1) % values.length] };
}
