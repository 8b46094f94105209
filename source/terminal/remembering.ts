/**
 * The limits of one cache, both more than a frame needs. Characters are limited too, because rows of scenery are
 * long.
 */
const MOST = { texts: 500, characters: 300_000 };

/** Wraps a function of a text in a small cache, since most of a frame's texts were in the previous frame too. */
export function remembering<Result extends object | string>(
  workOut: (text: string) => Result,
): (text: string) => Result {
  const results = new Map<string, Result>();
  let characters = 0;
  return (text) => {
    const known = results.get(text);
    if (known !== undefined) return known;
    if (results.size >= MOST.texts || characters > MOST.characters) {
      results.clear();
      characters = 0;
    }
    characters += text.length;
    const result = workOut(text);
    results.set(text, result);
    return result;
  };
}
