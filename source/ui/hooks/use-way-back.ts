import { createContext, useContext, useLayoutEffect } from 'react';

/** A key that leaves a screen: Esc goes back one screen, and `t` goes to the title. */
export type BackKey = 'escape' | 't';

/**
 * Hears that a key now leaves the screen, until the returned function is called. The web page provides this, so that
 * the browser's Back button knows which key to press.
 */
export const WayBackContext = createContext<((key: BackKey) => () => void) | undefined>(undefined);

/** Tells the web page that `key` leaves the screen, for as long as it is `bound`. */
export function useWayBack(key: BackKey, bound: boolean): void {
  const offer = useContext(WayBackContext);
  useLayoutEffect(() => (bound ? offer?.(key) : undefined), [offer, key, bound]);
}
