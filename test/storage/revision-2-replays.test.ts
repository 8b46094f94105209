import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { attempt, Refusal } from '../../source/engine/refusal.ts';
import { relics } from '../../source/modes/campaign/content/catalog.ts';
import { TABLES } from '../../source/modes/campaign/words/tables.ts';
import { solutionOf } from '../../source/modes/puzzle/solution.ts';
import { transcript } from '../../source/plain/transcript.ts';
import { dailyRecord } from '../../source/records/puzzles.ts';
import { winRecords } from '../../source/records/win-records.ts';
import { parseJournal } from '../../source/storage/journal/reader.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { amount } from '../support/amount.ts';
import { mount } from '../support/app.tsx';
import { keeperOf, told } from './replays.ts';

// What only revision 2's games show. replays.test.ts plays every one of them.
const textOf = (name) => readFileSync(`test/fixtures/revision-2-replays/${name}.jsonl`, 'utf8');
const shortHash = (texts) => createHash('sha256').update(texts.join('')).digest('hex').slice(0, 16);

test("the first two revisions' words are those that were written down", () => {
  const books = [1, 2].map((number) =>
    readFileSync(`source/modes/revisions/revision-${number}.json`, 'utf8'),
  );
  expect(shortHash(books)).toBe('8ec2458ad74f5600');
});

test("a change to today's records reaches no word of an old replay", () => {
  const before = transcript(parseJournal(textOf('reward'), 'reward'));
  const pouch = relics.get('herb-pouch');
  const [text, entry] = [pouch.text, TABLES.relic['herb-pouch']];
  const setText = (own, told) => [
    Object.assign(pouch, { text: own }),
    Object.assign(TABLES.relic, { 'herb-pouch': told }),
  ];
  onTestFinished(() => void setText(text, entry));
  setText('Heal 55 after every fight.', 'Herb Pouch: Heal 55 after every fight.');

  const recording = parseJournal(textOf('reward'), 'reward');
  expect(transcript(recording)).toEqual(before);
  expect(before).toContain('Herb Pouch: Heal 3 after every fight.');
  expect(before).toContain('1. Attack.');
  const app = mount({ route: { page: 'replay', recording } });
  for (const _ of recording.turns)
    expect(app.press('right').frame).not.toMatch(/Heal 55|(?:Attack|Defend) +\d/);
});

test('finished games keep their records and their streak', () => {
  const { store, clock } = keeperOf(['won', 'lost', 'puzzle-daily'].map(textOf));
  const { games } = store.list();
  expect(winRecords(games, clock())).toMatchObject([
    { revision: 2, hero: 'rogue', wins: 0 },
    { revision: 2, hero: 'paladin', wins: 1 },
  ]);
  expect(dailyRecord(games, '20261227').streak).toBe(1);
});

test('a puzzle that no line wins any more is set afresh, and says so', () => {
  const hopeless = textOf('puzzle-stuck').replaceAll(/"strength":\d+/g, '"strength":0');
  const saved = SavedGame.resume(keeperOf([hopeless]), '0');
  expect(saved.takeNews()[0]).toContain('so it is set afresh.');
  for (const { move } of solutionOf(saved.game.known)) saved.choose(move.choice);
  expect(saved.game.result).toBe('won');
});

test.each([
  ['revision-2-replays/lost', 3, 3],
  ['revision-2-replays/puzzle-solved', 1, 1],
  ['campaign-revision-1/lost', 1, 6],
])('a damaged value anywhere in %s is refused or harmless', (name, step, sparseness) => {
  const text = readFileSync(`test/fixtures/${name}.jsonl`, 'utf8');
  const values = [...text.matchAll(/(?<=:)(?:-?\d+|"[^"]*"|true|false|null|\[\])/g)];
  const nasty = ['null', '{}', '[]', '"\\u001b[2J"', '"__proto__"', '1e99', '{"toString":1}'];
  let refused = 0;
  for (let which = 0; which < values.length; which += 23 * step * amount(sparseness, 1)) {
    const { 0: old, index } = values[which];
    const damaged = text.slice(0, index) + nasty[which % nasty.length] + text.slice(index + old.length);
    const journal = attempt(() => parseJournal(damaged, name));
    if (journal instanceof Refusal) refused++;
    else expect(told(journal).join('')).not.toMatch(/[^ -~]|undefined|NaN|__proto__/);
  }
  expect(refused).toBeGreaterThan(amount(20 / sparseness, 20));
});
