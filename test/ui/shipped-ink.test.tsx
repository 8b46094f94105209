import { Box, Text } from 'ink';
import { expect, test } from 'vitest';
import { CLIPPED, clippedFrame, frameOf } from '../support/clipped.tsx';

test('frames are tested on the Ink that ships, which cuts short what stock Ink would wrap', () =>
  expect(
    frameOf(
      <Box width={6}>
        <Text>one two three</Text>
      </Box>,
    ),
  ).toBe('one t…'));

test('it clips a box as stock Ink does', () => expect(clippedFrame()).toBe(CLIPPED));
