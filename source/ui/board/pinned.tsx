import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';

interface Props {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly children: ReactNode;
}

/** Draws at a spot on the board, over whatever was drawn there before. */
export function Pinned({ left, top, width, children }: Props): ReactElement {
  return (
    <Box position="absolute" flexDirection="column" marginLeft={left} marginTop={top} width={width}>
      {children}
    </Box>
  );
}
