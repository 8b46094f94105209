import { dequal } from 'dequal';
import { Box } from 'ink';
import { memo, type ReactElement, type ReactNode } from 'react';
import type { Span } from '../spans/span.ts';
import { Rows } from './words.tsx';

interface Props {
  readonly left: number;
  readonly top: number;
  /** If a width is given, the children are centred in it. */
  readonly width?: number;
  readonly children: ReactNode;
}

/** Draws its children at a fixed place in the parent box, over whatever was drawn there before. */
export function Pinned({ left, top, width, children }: Props): ReactElement {
  return (
    <Box
      position="absolute"
      flexDirection="column"
      alignItems={width === undefined ? 'flex-start' : 'center'}
      marginLeft={left}
      marginTop={top}
      width={width}
    >
      {children}
    </Box>
  );
}

/** Lines of text at a fixed place. They are memoised, because most keys change none of them. */
export const PinnedText = memo(function PinnedText({
  lines,
  ...place
}: Omit<Props, 'children'> & { readonly lines: readonly Span[] }): ReactElement {
  return (
    <Pinned {...place}>
      <Rows lines={lines} />
    </Pinned>
  );
}, dequal);
