import { Box, Text } from 'ink';
import { render } from 'ink-testing-library';
import { act } from './react.ts';

export function frameOf(tree): string {
  let ink: ReturnType<typeof render>;
  act(() => {
    ink = render(tree);
  });
  const frame = ink.lastFrame();
  act(() => ink.unmount());
  return frame;
}

/** Text that overflows its box on every side. */
export const clippedFrame = () =>
  frameOf(
    <Box padding={1}>
      <Box width={3} height={2} overflow="hidden">
        <Box marginLeft={-1} marginTop={-1} width={5} height={4} flexShrink={0}>
          <Text>{'abcde\nfghij\nklmno\npqrst'}</Text>
        </Box>
      </Box>
      <Text>|</Text>
    </Box>,
  );

export const CLIPPED = '\n ghi|\n lmn\n';
