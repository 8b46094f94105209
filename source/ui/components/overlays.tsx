import { type ReactElement, type ReactNode, useState } from 'react';
import { useKeys } from '../hooks/use-keys.ts';
import { Layer } from './layer.tsx';
import { Pager, type TextPage } from './pager.tsx';

/** What there is to read, by the key that opens it. Each is made only when it is opened. */
export type TextPages = Readonly<Record<string, (() => TextPage) | undefined>>;

interface Props {
  readonly pages: TextPages;
  readonly children: ReactNode;
}

/** Opens help, the log and their like over a screen. The same key or Esc closes them. */
export function Overlays({ pages, children }: Props): ReactElement {
  const [open, setOpen] = useState<{ readonly key: string; readonly page: TextPage }>();
  useKeys({}, (key) => {
    const read = pages[key];
    if (open && (key === open.key || key === 'escape')) setOpen(undefined);
    else if (read) setOpen({ key, page: read() });
  });
  return (
    <>
      <Layer hidden={open !== undefined}>{children}</Layer>
      {open && <Pager key={open.key} page={open.page} />}
    </>
  );
}
