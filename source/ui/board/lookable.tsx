import type { BoxProps } from 'ink';
import { memo, type ReactElement, type ReactNode, useContext } from 'react';
import { MouseArea } from '../components/mouse-area.tsx';
import { LookContext } from '../hooks/use-look.ts';

type Props = BoxProps & { readonly id: string | undefined; readonly children?: ReactNode };

/** A part of the board that is explained while the pointer is on it. */
export const Lookable = memo(function Lookable({ id, ...props }: Props): ReactElement {
  const { look, lookAt } = useContext(LookContext);
  if (id === undefined) return <MouseArea {...props} />;
  return (
    <MouseArea
      opens={id}
      isOpen={look?.id === id}
      onHover={() => lookAt(id)}
      onLeave={() => lookAt(undefined)}
      {...props}
    />
  );
});
