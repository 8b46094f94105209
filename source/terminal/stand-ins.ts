import { EventEmitter } from 'node:events';
import type { Size } from './app-terminal.ts';

/** Ink's stdin. It hands over one key at a time, and leaves the real terminal's modes alone. */
export class KeyFeed extends EventEmitter {
  readonly isTTY = true;
  private key: string | null = null;

  /** An app listens from its first frame, and Ink lets go the moment that it exits. */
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

/** Ink's stdout. In debug mode, each write is one whole frame with no cursor codes. */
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
