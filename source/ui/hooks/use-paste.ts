import { useContext, useEffectEvent, useLayoutEffect } from 'react';
import { useAppContext } from './use-app-context.ts';
import { ListeningContext } from './use-keys.ts';

/** Calls `onPaste` with pasted text, but only while the component is listening for keys. */
export function usePaste(onPaste: (text: string) => void): void {
  const { watchPaste } = useAppContext().terminal;
  const listening = useContext(ListeningContext);
  const hear = useEffectEvent(onPaste);
  useLayoutEffect(() => (listening ? watchPaste(hear) : undefined), [watchPaste, listening]);
}
