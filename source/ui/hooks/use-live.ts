import { createContext, useContext } from 'react';
import type { Live } from '../../terminal/full-screen.ts';

export const LiveContext = createContext<Live | undefined>(undefined);

/** The real terminal's services, which an app on stock Ink does without. */
export function useLive(): Live | undefined {
  return useContext(LiveContext);
}
