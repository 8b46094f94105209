import * as v from 'valibot';

export interface Settings {
  readonly animation: boolean;
  /** Whether to draw in ASCII only. Null leaves that to the locale. */
  readonly ascii: boolean | null;
  readonly coach: boolean;
  /** Whether plain mode is short: it says the monsters' threat, and then only what has changed. */
  readonly brief: boolean;
  readonly mouse: boolean;
  /** Whether every kit is open, even those that no feat has unlocked. */
  readonly kits: boolean;
}

/** What the settings' file holds: the settings that were chosen, and the ids of the tips that the player has read. */
export type Chosen = Partial<Settings> & { readonly readTips?: readonly string[] };

export type SettingName = keyof Settings;

export const DEFAULT_SETTINGS: Settings = {
  animation: true,
  ascii: null,
  coach: false,
  brief: false,
  mouse: true,
  kits: false,
};

export const SETTING_NAMES = Object.keys(DEFAULT_SETTINGS) as readonly SettingName[];

const VERSION = 1;

/**
 * Settings as they are stored. Only those that were chosen are present, so that an import can leave them
 * alone. Unknown fields are allowed, so that a setting from a later release survives a change made here.
 */
export const STORED = v.looseObject({
  version: v.optional(v.literal(VERSION), VERSION),
  animation: v.optional(v.boolean()),
  ascii: v.optional(v.nullable(v.boolean())),
  coach: v.optional(v.boolean()),
  brief: v.optional(v.boolean()),
  mouse: v.optional(v.boolean()),
  kits: v.optional(v.boolean()),
  readTips: v.optional(v.array(v.string())),
});

export const NOTHING_CHOSEN: Partial<Settings> = v.parse(STORED, {});

export interface StoredSettings {
  /** The settings in force: the chosen ones, and the defaults for the rest. */
  readonly settings: Settings;
  readonly chosen: Chosen;
  /** Why the stored settings could not be read. The defaults are then in force. */
  readonly problem?: string;
}

export function withDefaults(chosen: Chosen, problem?: string): StoredSettings {
  const { readTips, ...settings } = chosen;
  return { settings: { ...DEFAULT_SETTINGS, ...settings }, chosen, problem };
}
