import { Refusal } from '../engine/refusal.ts';
import { cause, errorCode } from '../text/files.ts';

/**
 * The longest answer, in characters. Nobody can type a line this long, so only a wrong input stream reaches
 * it.
 */
export const ANSWER_LIMIT = 65_536;

/** Picks a decoder by the input's first two bytes, because Windows PowerShell's `>` writes UTF-16. */
function decoderFor([first, second]: Buffer): InstanceType<typeof TextDecoder> {
  if (first === 0xff && second === 0xfe) return new TextDecoder('utf-16le');
  return new TextDecoder(first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8');
}

async function* textOf(input: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for await (const bytes of input) {
      decoder ??= decoderFor(bytes);
      yield decoder.decode(bytes, { stream: true });
    }
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
    throw new Refusal(`the input cannot be read (${cause(error)})`);
  }
}

function withinLimit(line: string): string {
  if (line.length <= ANSWER_LIMIT) return line;
  throw new Refusal(`an answer is too long, expected a line of at most ${ANSWER_LIMIT} characters`);
}

/**
 * The input's lines, read only as they are asked for. Node's readline is not used, because it would buffer an
 * endless line without limit.
 */
export async function* answersFrom(input: AsyncIterable<Buffer>): AsyncGenerator<string, undefined> {
  let unfinished = '';
  let afterReturn = false;
  for await (const text of textOf(input)) {
    if (text === '') continue;
    // A CRLF may arrive in two reads.
    const lines = (unfinished + (afterReturn ? text.replace(/^\n/, '') : text)).split(/\r\n|\r|\n/);
    afterReturn = text.endsWith('\r');
    unfinished = lines.pop() ?? '';
    for (const line of lines) yield withinLimit(line);
    withinLimit(unfinished);
  }
  if (unfinished !== '') yield unfinished;
}
