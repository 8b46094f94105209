import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { attempt, Refusal } from '../../engine/refusal.ts';
import { cause, decode, readBytes } from '../../text/files.ts';
import { refuseFile } from '../../text/outside.ts';
import { NOTHING_CHOSEN, type Settings, STORED, type StoredSettings, withDefaults } from '../settings.ts';
import { writeWhole } from './write-whole.ts';

const SIZE_LIMIT = 64 * 1024;

function settingsFile(home: string): string {
  return join(home, 'settings.json');
}

function read(file: string): Partial<Settings> {
  const text = existsSync(file) ? decode(readBytes(file, SIZE_LIMIT)) : '{}';
  try {
    return v.parse(STORED, JSON.parse(text));
  } catch {
    throw refuseFile(file, 'is damaged or from a newer version; mend or delete it');
  }
}

export function loadSettings(home: string): StoredSettings {
  const chosen = attempt(() => read(settingsFile(home)));
  return chosen instanceof Refusal ? withDefaults(NOTHING_CHOSEN, chosen.message) : withDefaults(chosen);
}

/** Applies a change to what is on disk now, so that two open games do not undo each other's changes. */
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
