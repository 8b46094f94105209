import * as v from 'valibot';

export interface Settings {
  readonly animation: boolean;
  /** Null follows the locale. */
  readonly ascii: boolean | null;
  readonly coach: boolean;
  /** Plain mode says the threat, and then only what has changed. */
  readonly brief: boolean;
  readonly mouse: boolean;
  /** Every kit is open, whatever has been earned. */
  readonly kits: boolean;
}

const VERSION = 1;

// Loose, so that a setting from a later release survives a change made by this one.
export const STORED = v.looseObject({
  version: v.optional(v.literal(VERSION), VERSION),
  animation: v.optional(v.boolean(), true),
  ascii: v.optional(v.nullable(v.boolean()), null),
  coach: v.optional(v.boolean(), false),
  brief: v.optional(v.boolean(), false),
  mouse: v.optional(v.boolean(), true),
  kits: v.optional(v.boolean(), false),
});

export const DEFAULT_SETTINGS: Settings = v.parse(STORED, {});
