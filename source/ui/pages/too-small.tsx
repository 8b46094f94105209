import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Size } from '../../terminal/app-terminal.ts';
import { Rows } from '../components/words.tsx';
import { useAppContext } from '../hooks/use-app-context.ts';
import { NARROWEST, SMALLEST } from '../layout.ts';
import { wrapLines } from '../spans/span.ts';

export function TooSmall({ size }: { readonly size: Size }): ReactElement {
  const { page } = useAppContext().host;
  const lines = [
    {
      text: `Needs ${SMALLEST.columns}x${SMALLEST.rows} or ${NARROWEST.columns}x${NARROWEST.rows}`,
      tone: 'heading',
    } as const,
    `This ${page ? 'window' : 'terminal'} is too small (${size.columns}x${size.rows}). Enlarge it to go on${page ? '' : ', or press q to quit'}.`,
  ];
  return (
    <Box flexDirection="column">
      <Rows lines={wrapLines(lines, Math.max(1, size.columns - 1)).slice(0, size.rows)} />
    </Box>
  );
}
