import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { knownAfter } from '../../source/engine/game.ts';
import { parseJournal } from '../../source/storage/journal/reader.ts';

test("revision 2's first hint named the idea, so each hint after it counts as one move given", () => {
  const text = readFileSync('test/fixtures/revision-2-replays/puzzle-solved.jsonl', 'utf8');
  const states = parseJournal(text, 'puzzle-solved').turns.map(knownAfter);
  expect(Object.fromEntries(states.map(({ hints, movesHinted }) => [hints, movesHinted]))).toEqual({
    0: 0,
    1: 0,
    2: 1,
  });
});
