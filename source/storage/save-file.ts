import { closeSync, mkdirSync, openSync, renameSync, rmSync, statSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { Refusal } from '../engine/refusal.ts';
import { cause, errorCode, readBytes } from '../text/files.ts';
import { printable } from '../text/outside.ts';
import { gameFile, type Shelf, writeWhole } from './folders.ts';
import { OWN_SIZE_LIMIT } from './format.ts';
import { Lock } from './lock.ts';

/** One game's file. What cannot be written is kept, and tried again with the next turn. */
export class SaveFile {
  readonly lock: Lock;
  /** Why the file is behind the game, if it is. */
  warning: string | undefined;
  private readonly home: string;
  private readonly id: string;
  private file: string;
  private unwritten = '';
  /** How many of the file's bytes are whole lines of this game. With none, it is written afresh. */
  private written = 0;
  /** The most that the file may hold without someone else having written to it. */
  private ours = 0;

  constructor(home: string, id: string) {
    this.home = home;
    this.id = id;
    this.file = gameFile(home, 'unfinished', id);
    this.lock = new Lock(home, id);
  }

  /** Goes on with a file that holds `bytes`, of which `text` is the part that can be read. */
  adopt(file: string, bytes: Buffer, text: string): void {
    this.file = file;
    this.ours = bytes.length;
    if (bytes.equals(Buffer.from(text))) this.written = bytes.length;
    else this.unwritten = text;
  }

  add(lines: string): void {
    this.unwritten += lines;
  }

  /** Writes what is owed, and puts the file on its shelf. */
  flush(shelf: Shelf): void {
    try {
      this.lock.claim();
      this.write();
      this.moveTo(gameFile(this.home, shelf, this.id));
      this.warning = undefined;
    } catch (error) {
      if (!(error instanceof Refusal) && errorCode(error) === undefined) throw error;
      this.warning = `Not saved: ${cause(error)} (${printable(this.home)})`;
    }
  }

  /** The whole game, on disk or not. */
  text(): string {
    const saved =
      this.written > 0 ? readBytes(this.file, OWN_SIZE_LIMIT).toString('utf8', 0, this.written) : '';
    return saved + this.unwritten;
  }

  erase(): void {
    try {
      if (this.written > 0) rmSync(this.file);
    } catch {
      // It stays in the history as an unfinished game, which harms nothing.
    }
  }

  private write(): void {
    if (this.unwritten === '') return;
    const size = statSync(this.file, { throwIfNoEntry: false })?.size ?? 0;
    if (size < this.written || size > this.ours) throw new Refusal('the file was changed elsewhere');
    const bytes = Buffer.from(this.unwritten);
    if (this.written > 0) {
      this.append(bytes);
    } else {
      mkdirSync(dirname(this.file), { recursive: true });
      writeWhole(this.file, this.unwritten);
    }
    this.written += bytes.length;
    this.ours = this.written;
    this.unwritten = '';
  }

  /** Writing at a position, not at the end, covers the half line that a full disk left behind. */
  private append(bytes: Buffer): void {
    const handle = openSync(this.file, 'r+');
    try {
      for (let done = 0; done < bytes.length; ) {
        done += writeSync(handle, bytes, done, bytes.length - done, this.written + done);
        this.ours = Math.max(this.ours, this.written + done);
      }
    } finally {
      closeSync(handle);
    }
  }

  private moveTo(file: string): void {
    if (file === this.file) return;
    mkdirSync(dirname(file), { recursive: true });
    renameSync(this.file, file);
    this.file = file;
  }
}
