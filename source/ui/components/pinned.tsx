import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';

interface Props {
  readonly left: number;
  readonly top: number;
  /** With a width, what is pinned stands in the middle of it. */
  readonly width?: number;
  readonly children: ReactNode;
}

/** Draws at a spot in its parent, over whatever was drawn there before. */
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
