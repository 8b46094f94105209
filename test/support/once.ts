import { played } from '../../scripts/lib/played.ts';

/** Makes each value once for all the files that share a process, so no test may change one. */
export function once<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<string, Value>();
  return (key) => {
    const name = JSON.stringify(key);
    if (!made.has(name)) made.set(name, make(key));
    return made.get(name);
  };
}

export const playedOnce = once(played);
