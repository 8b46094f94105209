import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { useAppContext } from '../hooks/use-app-context.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { Chrome, type KeyHint } from './chrome.tsx';
import { Menu } from './menu.tsx';

interface Props {
  readonly keys: readonly KeyHint[];
  /** With the key that was picked, if any. */
  onClose(key?: string): void;
}

/** The keys that a footer has no room for, as a menu, so that a finger can reach them. */
export function KeyList({ keys, onClose }: Props): ReactElement {
  const { width } = useAppContext().layout;
  const [cursor, setCursor] = useState<string>();
  useKeys({ escape: onClose });
  const items = keys.map(([id, text]) => ({ id, cells: [{ text }] }));
  return (
    <Chrome heading="More" keys={[['Esc', 'back']]}>
      <Box paddingY={1} width={width}>
        <Menu items={items} cursor={cursor} onMove={setCursor} onChoose={onClose} />
      </Box>
    </Chrome>
  );
}
