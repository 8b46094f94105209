import { expect, test } from 'vitest';
import { TIPS, tipFor } from '../../../source/modes/campaign/words/tips.ts';
import { LESSONS } from '../../../source/modes/puzzle/lessons.ts';
import { wrapLines } from '../../../source/ui/spans/span.ts';
import { positions } from '../../support/talk.ts';

/** For each of a few runs, the floors on which each tip was shown. */
const RUNS = [1, 2, 3, 4, 5, 6].map((seed) => {
  const floors = new Map<string | undefined, Set<number>>();
  for (const { known } of positions('campaign', seed, { hero: seed % 2 ? 'paladin' : 'rogue' })) {
    const tip = tipFor(known);
    floors.set(tip, (floors.get(tip) ?? new Set<number>()).add(known.trail.length));
  }
  return floors;
});

test('every tip comes up in play', () => {
  const unseen = Object.entries(TIPS).filter(([, tip]) => !RUNS.some((floors) => floors.has(tip)));
  expect(unseen.map(([name]) => name)).toEqual([]);
});

test.each(['dice', 'swap', 'eliteAhead', 'elite', 'phases', 'charm'])(
  'the %s tip shows on one floor only',
  (name) => {
    expect(Math.max(...RUNS.map((floors) => floors.get(TIPS[name])?.size ?? 0))).toBe(1);
  },
);

test('every tip fits the notice, and the log of a narrow screen', () => {
  const tooLong = Object.values(TIPS).filter((tip) => tip.length > 78 || wrapLines([tip], 40).length > 2);
  expect(tooLong).toEqual([]);
});

test('no tip or lesson assumes a keyboard', () => {
  const lessons = LESSONS.flatMap(({ story, teaching, nudge, moral }) => [...story, teaching, nudge, moral]);
  const texts = [...Object.values(TIPS), ...lessons];
  expect(texts.filter((text) => /\b(?:press|arrows?|keys?|Enter|Tab|pick \d)\b/i.test(text))).toEqual([]);
});
