// A pasted code reaches the command line in whatever shape a chat program and a shell have left it.
import { Refusal } from '../engine/refusal.ts';
import { holdsCode } from '../share/envelope.ts';

/** Matches a list's dash, followed by a space or by the code itself. No option begins like this. */
const LEADING_DASHES = /^-+(?=\s|MM\d)/i;

/** Takes the dash off a code that was copied from a list, which Commander would refuse as an unknown option. */
export function withoutListDashes(args: readonly string[]): readonly string[] {
  return holdsCode(args.join(' ')) ? args.map((arg) => arg.replace(LEADING_DASHES, '')) : args;
}

/** Joins the words that a shell has made of a wrapped code. An id or a file must be a single word. */
export function gameNamedBy(words: readonly string[]): string | undefined {
  const text = words.join(' ');
  if (words.length > 1 && !holdsCode(text))
    throw new Refusal(`too many arguments: expected one game's id, file or code, found ${words.length}`);
  return words.length > 0 ? text : undefined;
}
