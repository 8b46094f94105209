// Packs and unpacks gzip with the compression streams that both Node and browsers have.
import { refuseFile } from '../../text/outside.ts';

const MAGIC = [0x1f, 0x8b];
/** How many packed bytes are unpacked at a time. The slice is small because gzip can unpack to a thousand times its size. */
const SLICE = 1 << 14;

export type Bytes = Uint8Array<ArrayBuffer>;

async function* partsOf(stream: ReadableStream<Bytes>): AsyncGenerator<Bytes> {
  const reader = stream.getReader();
  try {
    for (let part = await reader.read(); !part.done; part = await reader.read()) yield part.value;
  } finally {
    // If the caller stopped early, a fault in the rest of the stream no longer matters.
    await reader.cancel().catch(() => {});
  }
}

/** Packs each text before asking for the next, so memory holds only one text however many there are. */
export async function* gzip(texts: AsyncIterable<string>): AsyncGenerator<Bytes> {
  const { readable, writable } = new CompressionStream('gzip');
  const writer = writable.getWriter();
  async function feed(): Promise<void> {
    const encoder = new TextEncoder();
    for await (const text of texts) await writer.write(encoder.encode(text));
    await writer.close();
  }
  // Aborting hands the failure to the reader below, which would otherwise wait for ever.
  void feed().catch((error: unknown) => writer.abort(error).catch(() => {}));
  yield* partsOf(readable);
}

function slicesOf(bytes: Bytes): ReadableStream<Bytes> {
  let from = 0;
  return new ReadableStream({
    pull(stream): void {
      if (from < bytes.length) stream.enqueue(bytes.subarray(from, from + SLICE));
      else stream.close();
      from += SLICE;
    },
  });
}

/** A file's contents in pieces. A file that is not gzip is taken as it is, since a browser may have unpacked it. */
export async function* gunzip(bytes: Bytes, file: string): AsyncGenerator<Bytes> {
  const packed = MAGIC.every((byte, place) => bytes[place] === byte);
  const slices = slicesOf(bytes);
  try {
    yield* partsOf(packed ? slices.pipeThrough(new DecompressionStream('gzip')) : slices);
  } catch {
    throw refuseFile(file, 'is damaged or cut short (it cannot be unpacked)');
  }
}
