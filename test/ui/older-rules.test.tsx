import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { knownAfter } from '../../source/engine/game.ts';
import { modeAsPlayed } from '../../source/report/as-played.ts';
import { parseJournal } from '../../source/storage/journal/reader.ts';
import { looksAt } from '../../source/ui/board/looks.ts';
import { announcementLines } from '../../source/words/fighters.ts';
import { mount } from '../support/app.tsx';

const recording = parseJournal(readFileSync('test/fixtures/revision-2-replays/won.jsonl', 'utf8'), 'won');
const mode = modeAsPlayed(recording);
const views = recording.turns.map((turn) => mode.view(knownAfter(turn)));
const battles = views.filter((view) => view.screen === 'battle');

test("the board of a past revision's replay foretells no blow by today's rules", () => {
  const turn = views.indexOf(battles[0]);
  const { frame } = mount({ route: { page: 'replay', recording, turn } });
  expect(frame).toContain(battles[0].foes[0].name);
  expect(frame).not.toMatch(/hits \d|After that| in \d/);
});

test("nor does a look, a boss's entrance or the build tell any of today's rules", () => {
  const lines = battles
    .flatMap((view) => looksAt(view, undefined))
    .flatMap(({ id, lines }) => (id === 'focus' ? [] : lines));
  expect(new Set(lines.filter((line) => !line.endsWith('out of sight.')))).toEqual(
    new Set(['This turn was played under older rules.']),
  );
  expect(battles.flatMap(({ foes }) => foes).flatMap(announcementLines)).toEqual([]);
  expect(views.filter(({ build }) => build)).toEqual([]);
});
