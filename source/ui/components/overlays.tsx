import { type ReactElement, type ReactNode, useState } from 'react';
import { useKeys } from '../hooks/use-keys.ts';
import { Layer } from './layer.tsx';
import { Pager, type Reading } from './pager.tsx';

/** What there is to read, by the key that opens it. Each is made only when it is opened. */
export type Readings = Readonly<Record<string, (() => Reading) | undefined>>;

interface Props {
  readonly readings: Readings;
  readonly children: ReactNode;
}

/** Opens help, the log and their like over a screen. The same key or Esc closes them. */
export function Overlays({ readings, children }: Props): ReactElement {
  const [open, setOpen] = useState<{ readonly key: string; readonly reading: Reading }>();
  useKeys({}, (key) => {
    const read = readings[key];
    if (open && (key === open.key || key === 'escape')) setOpen(undefined);
    else if (read) setOpen({ key, reading: read() });
  });
  return (
    <>
      <Layer hidden={open !== undefined}>{children}</Layer>
      {open && <Pager key={open.key} reading={open.reading} />}
    </>
  );
}
