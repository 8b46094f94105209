// Gzip by the streams that Node and browsers both have.
import { refuseFile } from '../../text/outside.ts';

const MAGIC = [0x1f, 0x8b];
/** Gzip can swell a thousand times, so it is fed a little at a time. */
const SLICE = 1 << 14;

export type Bytes = Uint8Array<ArrayBuffer>;

export async function gzip(texts: string[]): Promise<Bytes> {
  const parts: Bytes[] = [];
  const reader = new Blob(texts).stream().pipeThrough(new CompressionStream('gzip')).getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) parts.push(part.value);
  return new Uint8Array(await new Blob(parts).arrayBuffer());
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

/** A file's text in pieces, or undefined if it has over `limit` bytes. A browser may have unpacked it already. */
export async function gunzip(bytes: Bytes, file: string, limit: number): Promise<string[] | undefined> {
  const packed = MAGIC.every((byte, place) => bytes[place] === byte);
  const stream = packed ? slicesOf(bytes).pipeThrough(new DecompressionStream('gzip')) : slicesOf(bytes);
  const reader = stream.getReader();
  const decoder = new TextDecoder();
  const texts: string[] = [];
  for (let size = 0; size <= limit; ) {
    const { done, value } = await reader.read().catch(() => {
      throw refuseFile(file, 'is damaged or cut short (it cannot be unpacked)');
    });
    texts.push(decoder.decode(value, { stream: !done }));
    if (done) return texts;
    size += value.length;
  }
  // Whatever else is wrong with the rest no longer matters.
  await reader.cancel().catch(() => {});
  return undefined;
}
