import { EventEmitter } from 'node:events';
import type { Size } from './app-terminal.ts';

/** A stand-in for Ink's stdin, which hands over one key at a time and leaves the real terminal's modes alone. */
export class KeyFeed extends EventEmitter {
  readonly isTTY = true;
  private key: string | null = null;

  /** Whether an app is running. Ink listens from the first frame, and stops listening the moment that the app exits. */
  get isHeard(): boolean {
    return this.listenerCount('readable') > 0;
  }

  press(key: string): void {
    this.key = key;
    this.emit('readable');
  }

  read(): string | null {
    const { key } = this;
    this.key = null;
    return key;
  }

  setRawMode(): void {}
  setEncoding(): void {}
  ref(): void {}
  unref(): void {}
}

/** A stand-in for Ink's stdout. In Ink's debug mode, each write is one whole frame with no cursor codes. */
export class FrameSink extends EventEmitter {
  readonly write: (frame: string) => void;
  private readonly size: () => Size;

  constructor(size: () => Size, write: (frame: string) => void) {
    super();
    this.size = size;
    this.write = write;
  }

  get columns(): number {
    return this.size().columns;
  }
}
