import chalk from 'chalk';
import { expect, onTestFinished, test } from 'vitest';
import { Canvas } from '../../source/ui/pictures/canvas.ts';

const SHAPE = ['.r..', '.r.r'];
const GREY = 240;

test.each([1, 2])(
  'at scale %i, `surround` covers the silhouette shifted every way within its margin',
  (scale) => {
    const { level } = chalk;
    chalk.level = 2;
    onTestFinished(() => void Object.assign(chalk, { level }));
    // The frame touches two edges of the canvas, so that the margin must be cut off there.
    const frame = { left: 0, top: 0, width: 4 * scale, height: 2 * scale };
    const shifted = new Canvas(10, 4);
    for (const x of [-2, -1, 0, 1, 2])
      for (const y of [-1, 0, 1]) shifted.draw(SHAPE, { ...frame, left: x * scale, top: y * scale }, GREY);
    expect(shifted.rows()).not.toEqual(new Canvas(10, 4).rows());
    expect(new Canvas(10, 4).surround(SHAPE, frame, 2 * scale, scale, GREY).rows()).toEqual(shifted.rows());
  },
);
