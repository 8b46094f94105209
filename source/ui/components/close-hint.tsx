import type { ReactElement } from 'react';
import { useAppContext } from '../hooks/use-app-context.ts';
import { Words } from './words.tsx';

/** The words in a card's bottom border that tell a finger how to close the card. */
export function CloseHint(): ReactElement | null {
  const { touch } = useAppContext().terminal.abilities;
  return touch ? <Words spans={[{ text: ' Tap to close ', tone: 'accent' }]} /> : null;
}
