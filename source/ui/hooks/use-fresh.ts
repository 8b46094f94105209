import { useContext, useState } from 'react';
import { ListeningContext } from './use-keys.ts';

/**
 * Something that a page reads from the store. It is read again when `day` changes, and when the page comes back
 * from beneath another, where a game may have been played. The setter replaces it until then.
 */
export function useFresh<Value>(read: () => Value, day = ''): [Value, (value: Value) => void] {
  const shown = useContext(ListeningContext);
  const [held, setHeld] = useState(() => ({ value: read(), shown, day }));
  if (held.shown !== shown || held.day !== day) setHeld({ value: shown ? read() : held.value, shown, day });
  return [held.value, (value): void => setHeld({ value, shown, day })];
}
