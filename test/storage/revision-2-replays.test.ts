import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { knownAfter, linesOf } from '../../source/engine/game.ts';
import { attempt, Refusal } from '../../source/engine/refusal.ts';
import { relics } from '../../source/modes/campaign/content/catalog.ts';
import { TABLES } from '../../source/modes/campaign/views/tables.ts';
import { MODES } from '../../source/modes/index.ts';
import { solutionOf } from '../../source/modes/puzzle/solution.ts';
import { transcript } from '../../source/plain/transcript.ts';
import { dailyRecord } from '../../source/records/puzzles.ts';
import { winRecords } from '../../source/records/win-records.ts';
import { parseJournal } from '../../source/storage/journal/reader.ts';
import { MemoryStore } from '../../source/storage/memory-store.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { mount } from '../support/app.tsx';
import { wander } from '../support/games.ts';

// Games as release 03ad4ef stored them, each named for where it stops, beside the log that it told then.
// Never edit them or make them again: if one fails, its upgrade is at fault.
const FOLDER = 'test/fixtures/revision-2-replays';
const LOGS = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.log'))
  .sort();
const GAMES = LOGS.map((log) => {
  const name = basename(log, '.log');
  const file = `${log === `${name}.log` ? FOLDER : 'test/fixtures/campaign-revision-2'}/${name}.jsonl`;
  return {
    log,
    text: readFileSync(file, 'utf8'),
    lines: readFileSync(`${FOLDER}/${log}`, 'utf8').split('\n').slice(0, -1),
  };
});
const textOf = (name) => readFileSync(`${FOLDER}/${name}.jsonl`, 'utf8');
const told = ({ setup, turns }) =>
  turns.flatMap(({ beats }) => linesOf(MODES[setup.mode], beats)).map(({ text }) => text);
const shortHash = (texts) => createHash('sha256').update(texts.join('')).digest('hex').slice(0, 16);

function keeperOf(texts) {
  const clock = () => new Date('2026-12-26T23:00Z');
  return {
    store: new MemoryStore(
      clock,
      texts.map((text, index) => [`${index}`, text]),
    ),
    clock,
  };
}

test('the files are those that were stored', () =>
  expect(shortHash(GAMES.flatMap(({ log, text, lines }) => [basename(log), text, ...lines]))).toBe(
    '10e2dc4160a16911',
  ));

test("the past revisions' words are those that were written down", () => {
  const books = [1, 2].map((number) =>
    readFileSync(`source/modes/revisions/revision-${number}.json`, 'utf8'),
  );
  expect(shortHash(books)).toBe('8ec2458ad74f5600');
});

describe.each(GAMES)('$log', ({ text, lines }) => {
  test('tells its old log line for line, and an unfinished one plays on to an ending', () => {
    const keeper = keeperOf([text]);
    const journal = keeper.store.read('0');
    expect(told(journal)).toEqual(lines);
    const mode = MODES[journal.setup.mode];
    expect(JSON.stringify(mode.view(knownAfter(journal.turns.at(-1))))).not.toMatch(
      /undefined|NaN|\[object /,
    );
    if (journal.last.standing.result) return;

    const saved = SavedGame.resume(keeper, '0');
    if (mode.id === 'puzzle') {
      if (saved.game.known.line.length > 0) saved.choose('retry');
      for (const { move } of solutionOf(saved.game.known)) saved.choose(move.choice);
    } else wander(saved, 1, 5000);
    expect(saved.game.result).toMatch(mode.id === 'puzzle' ? 'won' : /won|lost/);
    expect(told(keeper.store.read('0'))).toEqual(saved.game.log.map((line) => line.text));
    expect(saved.game.log.slice(0, lines.length).map((line) => line.text)).toEqual(lines);
  });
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
  expect(before).toContain('1. Attack');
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
  expect(saved.takeNews()[0]).toContain('It is set afresh.');
  for (const { move } of solutionOf(saved.game.known)) saved.choose(move.choice);
  expect(saved.game.result).toBe('won');
});

test.each([
  ['revision-2-replays/lost', 3],
  ['revision-2-replays/puzzle-solved', 1],
  ['campaign-revision-1/lost', 1],
])('a damaged value anywhere in %s is refused or harmless', (name, step) => {
  const text = readFileSync(`test/fixtures/${name}.jsonl`, 'utf8');
  const values = [...text.matchAll(/(?<=:)(?:-?\d+|"[^"]*"|true|false|null|\[\])/g)];
  const nasty = ['null', '{}', '[]', '"\\u001b[2J"', '"__proto__"', '1e99', '{"toString":1}'];
  let refused = 0;
  for (let which = 0; which < values.length; which += 23 * step) {
    const { 0: old, index } = values[which];
    const damaged = text.slice(0, index) + nasty[which % nasty.length] + text.slice(index + old.length);
    const journal = attempt(() => parseJournal(damaged, name));
    if (journal instanceof Refusal) refused++;
    else expect(told(journal).join('')).not.toMatch(/[^ -~]|undefined|NaN|__proto__/);
  }
  expect(refused).toBeGreaterThan(20);
});
