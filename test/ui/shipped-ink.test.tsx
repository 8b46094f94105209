import { Box, Text } from 'ink';
import { expect, test } from 'vitest';
import { CLIPPED, clippedFrame, frameOf } from '../support/clipped.tsx';

test('frames are tested on the Ink that ships, which counts a wide glyph as one cell', () =>
  expect(
    frameOf(
      <Box width={3}>
        <Text>一二三四</Text>
      </Box>,
    ),
  ).toBe('一二三\n四'));

test('it clips a box as stock Ink does', () => expect(clippedFrame()).toBe(CLIPPED));
