import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { attempt, Refusal } from '../engine/refusal.ts';
import { cause, decode, readBytes, refuseFile } from '../text/files.ts';
import { writeWhole } from './folders.ts';

export interface Settings {
  readonly animation: boolean;
  /** Null follows the locale. */
  readonly ascii: boolean | null;
  readonly coach: boolean;
  /** Plain mode says the threat, and then only what has changed. */
  readonly brief: boolean;
}

const VERSION = 1;
const SIZE_LIMIT = 64 * 1024;

// Loose, so that a setting from a later release survives a change made by this one.
const STORED = v.looseObject({
  version: v.optional(v.literal(VERSION), VERSION),
  animation: v.optional(v.boolean(), true),
  ascii: v.optional(v.nullable(v.boolean()), null),
  coach: v.optional(v.boolean(), false),
  brief: v.optional(v.boolean(), false),
});

function settingsFile(home: string): string {
  return join(home, 'settings.json');
}

function read(file: string): Settings {
  const text = existsSync(file) ? decode(readBytes(file, SIZE_LIMIT)) : '{}';
  try {
    return v.parse(STORED, JSON.parse(text));
  } catch {
    throw refuseFile(file, 'is damaged or from a newer version; mend or delete it');
  }
}

export function loadSettings(home: string): { readonly settings: Settings; readonly problem?: string } {
  const settings = attempt(() => read(settingsFile(home)));
  return settings instanceof Refusal
    ? { settings: v.parse(STORED, {}), problem: settings.message }
    : { settings };
}

/** Stores one change over what is on disk now, so that two open games keep each other's. */
export function storeSettings(home: string, change: Partial<Settings>): void {
  const file = settingsFile(home);
  const settings = { ...read(file), ...change };
  try {
    mkdirSync(home, { recursive: true });
    writeWhole(file, `${JSON.stringify(settings, null, 2)}\n`);
  } catch (error) {
    throw refuseFile(file, `cannot be written (${cause(error)})`);
  }
}
