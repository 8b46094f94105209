import { Box } from 'ink';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { useAppContext } from '../hooks/use-app-context.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { keyAt } from '../key-codes.ts';
import type { KeyHint } from '../key-hints.ts';
import { Chrome } from './chrome.tsx';
import { Layer } from './layer.tsx';
import { ALL_FREE, Menu } from './menu.tsx';

interface Props {
  /** The keys to offer in the menu. An entry is false while its key does not apply. */
  readonly keys: readonly (KeyHint<string> | false)[];
  readonly children: ReactNode;
}

/** The menu that `m` opens. A mouse or a finger reaches every key of a game through it, whatever the footer has room for. */
export function MoreKeys({ keys, children }: Props): ReactElement {
  const { press, abilities } = useAppContext().terminal;
  const [{ open, picked }, setList] = useState<{ readonly open: boolean; readonly picked?: string }>({
    open: false,
  });
  const [cursor, setCursor] = useState<string>();
  useKeys(open ? { escape: () => setList({ open: false }) } : { m: () => setList({ open: true }) });
  // The picked key is pressed in an effect, because the screen beneath takes keys only after the menu has closed.
  useEffect(() => {
    if (picked) press(keyAt(picked, 0));
  }, [picked, press]);
  const items = keys.flatMap((hint) =>
    hint
      ? {
          id: hint[0],
          cells: [{ text: hint[1] }, { text: abilities.touch ? '' : hint[0], tone: 'muted' } as const],
        }
      : [],
  );
  return (
    <>
      <Layer hidden={open}>{children}</Layer>
      {open && (
        <Chrome heading="More" keys={[['Esc', 'back']]}>
          <Box paddingY={1}>
            <Menu
              isFree={ALL_FREE}
              items={items}
              cursor={cursor}
              onMove={setCursor}
              onChoose={(id) => setList({ open: false, picked: id })}
            />
          </Box>
        </Chrome>
      )}
    </>
  );
}
