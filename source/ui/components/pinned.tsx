import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';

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
