import { useInput } from 'ink';
import { useContext, useLayoutEffect } from 'react';
import { useAppContext } from './use-app-context.ts';
import { ListeningContext } from './use-keys.ts';

/** What names and codes are made of. Other marks stay keys, as `?` does. */
const TEXT = /^[\w '+.~-]$/;

/** Edits a line of text. While it listens, letters such as q and t are text and no longer keys. */
export function useTyping(text: string, most: number, onChange: (text: string) => void): void {
  const listening = useContext(ListeningContext);
  const { setTyping } = useAppContext();
  useLayoutEffect(() => {
    if (!listening) return undefined;
    setTyping(true);
    return (): void => setTyping(false);
  }, [listening, setTyping]);
  useInput(
    (input, key) => {
      // Ink calls the Backspace of most terminals Delete.
      if (key.backspace || key.delete) onChange(text.slice(0, -1));
      else if (key.ctrl) onChange(input === 'u' ? '' : text);
      else if (TEXT.test(input) && text.length < most) onChange((text + input).trimStart());
    },
    { isActive: listening },
  );
}
