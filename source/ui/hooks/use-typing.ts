import { useInput } from 'ink';
import { useContext, useLayoutEffect } from 'react';
import { useAppContext } from './use-app-context.ts';
import { ListeningContext } from './use-keys.ts';

/** The characters that names and codes are made of. Other characters, such as `?`, still act as shortcuts. */
const TEXT = /^[\w '+.~-]$/;

/**
 * Edits a line of text. While the hook is listening, letters such as q and t are typed and are not shortcuts.
 */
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
      // Ink reports the Backspace key of most terminals as Delete.
      if (key.backspace || key.delete) onChange(text.slice(0, -1));
      else if (key.ctrl) onChange(input === 'u' ? '' : text);
      else if (TEXT.test(input) && text.length < most) onChange((text + input).trimStart());
    },
    { isActive: listening },
  );
}
