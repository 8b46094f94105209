import type { ReactElement } from 'react';
import { useAppContext } from '../hooks/use-app-context.ts';
import { Words } from './words.tsx';

/** The button in a card's bottom border that tells a finger how to close the card, or that it has `more` to read. */
export function CloseHint({ more }: { readonly more?: boolean }): ReactElement | null {
  const { touch } = useAppContext().terminal.abilities;
  return touch ? (
    <Words
      spans={[
        { text: more ? ' Tap to read on ' : ' Tap to close ', tone: 'accent', bold: true, inverse: true },
      ]}
    />
  ) : null;
}
