/** More than a frame's worth of each. Scenery is few texts, but long ones. */
const MOST = { texts: 500, characters: 300_000 };

/** Most of a frame's texts were in the last one too, so what is worked out from them is kept for a while. */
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
