import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  unlinkSync,
  writeSync,
} from 'node:fs';
import { dirname } from 'node:path';
import type { Game } from '../../engine/game.ts';
import { Refusal } from '../../engine/refusal.ts';
import { cause, errorCode } from '../../text/files.ts';
import { printable } from '../../text/outside.ts';
import { splitLines } from '../journal/lines.ts';
import type { Save } from '../store.ts';
import { isPartOf } from './copies.ts';
import { gameFile, type Shelf, shelfOf } from './folders.ts';
import { takeHelpNote } from './help-notes.ts';
import { Lock } from './lock.ts';
import { writeWhole } from './write-whole.ts';

/**
 * A game's file. The whole game is also kept in memory, so that a file which cannot be written, or is
 * deleted or replaced during play, is put right with the next turn.
 */
export class SaveFile implements Save {
  readonly id: string;
  readonly lock: Lock;
  private readonly home: string;
  private file: string | undefined;
  private shelf: Shelf | undefined;
  /** A buffer whose first `length` bytes are the game's text. The rest is room for later turns. */
  private bytes = Buffer.alloc(0);
  private length = 0;
  /** How many bytes of the game the file was last known to hold. */
  private written = 0;

  constructor(home: string, id: string) {
    this.home = home;
    this.id = id;
    this.lock = new Lock(home, id);
  }

  /** Takes over a stored game's file. `text` is its whole lines, without a last line that was cut short. */
  adopt(file: string, text: string): void {
    this.file = file;
    this.add(text);
    this.written = this.length;
  }

  add(lines: string): void {
    const needed = this.length + Buffer.byteLength(lines);
    if (needed > this.bytes.length) this.bytes = Buffer.concat([this.bytes, Buffer.alloc(needed)]);
    this.length += this.bytes.write(lines, this.length);
  }

  /** Writes the lines that the file lacks, and moves the file to the shelf where the game now belongs. */
  flush({ setup, result }: Pick<Game, 'setup' | 'result'>): void {
    const shelf = shelfOf(setup, result);
    try {
      this.lock.claim();
      if (this.file === undefined || !this.append(this.file)) this.writeAfresh(shelf);
      else if (shelf !== this.shelf) this.move(this.file, shelf);
      this.shelf = shelf;
    } catch (error) {
      if (!(error instanceof Refusal) && errorCode(error) === undefined) throw error;
      throw new Refusal(`${cause(error)} (${printable(this.home)})`);
    }
  }

  /** The game's whole text, including lines that are not yet on disk. */
  text(): string {
    return this.bytes.toString('utf8', 0, this.length);
  }

  erase(): void {
    try {
      if (this.file !== undefined && this.mayReplace(this.file)) unlinkSync(this.file);
    } catch {
      // The file then stays in the history as an unfinished game, which harms nothing.
    }
  }

  release(): void {
    this.lock.release();
  }

  takeHelpNote(): boolean {
    return takeHelpNote(this.home, this.id);
  }

  /** Adds the unwritten lines to the file. Returns false if something else has changed or removed the file. */
  private append(file: string): boolean {
    if (!existsSync(file)) return false;
    const handle = openSync(file, this.written < this.length ? 'r+' : 'r');
    try {
      if (!this.isAsLeft(handle)) return false;
      // Writing at a position, not at the end, overwrites any half line that a full disk left behind.
      for (let at = this.written; at < this.length; )
        at += writeSync(handle, this.bytes, at, this.length - at, at);
      this.written = this.length;
      return true;
    } finally {
      closeSync(handle);
    }
  }

  /** Whether the file is as this save left it. Comparing the last line is enough, since a line holds its time. */
  private isAsLeft(handle: number): boolean {
    const { size } = fstatSync(handle);
    if (size < this.written || size > this.length) return false;
    const from = this.bytes.lastIndexOf('\n', this.written - 2) + 1;
    const found = Buffer.alloc(size - from);
    readSync(handle, found, 0, found.length, from);
    return found.equals(this.bytes.subarray(from, size));
  }

  private mayReplace(file: string): boolean {
    return !existsSync(file) || isPartOf(file, splitLines([this.text()]));
  }

  /** The path to write on a shelf: `<id>.jsonl`, or `<id>.2.jsonl` and so on if a different copy has that name. */
  private placeOn(shelf: Shelf): string {
    for (let copy = 1; ; copy++) {
      const file = gameFile(this.home, shelf, copy === 1 ? this.id : `${this.id}.${copy}`);
      if (!this.mayReplace(file)) continue;
      mkdirSync(dirname(file), { recursive: true });
      return file;
    }
  }

  private writeAfresh(shelf: Shelf): void {
    const file = this.placeOn(shelf);
    writeWhole(file, this.bytes.subarray(0, this.length));
    if (file !== this.file) this.erase();
    this.file = file;
    this.written = this.length;
  }

  private move(from: string, shelf: Shelf): void {
    if (from === gameFile(this.home, shelf, this.id)) return;
    const file = this.placeOn(shelf);
    try {
      renameSync(from, file);
      this.file = file;
    } catch {
      // The shelves may be on different disks, or a sync tool may have the file open.
      this.writeAfresh(shelf);
    }
  }
}
