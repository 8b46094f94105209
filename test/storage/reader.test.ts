import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advise } from '../../source/coach/adviser.ts';
import { ask } from '../../source/coach/question.ts';
import { review } from '../../source/coach/review.ts';
import { Game } from '../../source/engine/game.ts';
import { attempt, Refusal } from '../../source/engine/refusal.ts';
import { MODE_IDS } from '../../source/game-setup.ts';
import { MODES } from '../../source/modes/index.ts';
import { transcript } from '../../source/plain/transcript.ts';
import { findGame } from '../../source/storage/folder/folders.ts';
import { openRecording } from '../../source/storage/folder/lookup.ts';
import { parseJournal } from '../../source/storage/journal/reader.ts';
import { shoot } from '../../source/ui/film.ts';
import { amount } from '../support/amount.ts';
import { setupOf, storeGame, wander } from '../support/games.ts';
import { scratch } from '../support/scratch.ts';

function stored(mode, most = 6) {
  const home = scratch();
  return readFileSync(
    findGame(home, storeGame(home, setupOf(mode, 42, mode === 'masher' ? { monsters: 3 } : {}), most).id),
    'utf8',
  );
}

const read = (text) => attempt(() => parseJournal(text, 'game.jsonl'));

test('a file cut short at any byte opens up to its last whole turn, or is reported', () => {
  const text = stored('masher', 3);
  for (let size = 0; size <= text.length; size += amount(3, 1)) {
    const wholeTurns = text.slice(0, size + 1).split('\n').length - 2;
    const journal = read(text.slice(0, size));
    if (wholeTurns > 0) expect(journal.turns).toHaveLength(wholeTurns);
    else expect(journal.message).toMatch(/^game\.jsonl: is (empty|damaged)/);
  }
});

test.each(['\n', '\r\n\r\n'])('a file cut short at any byte and then given %j opens the same', (ending) => {
  const text = stored('masher', 2);
  for (let size = text.indexOf('{"turn":1'); size <= text.length; size += amount(3, 1)) {
    const cut = text.slice(0, size);
    expect(read(cut + ending).text).toBe(read(cut).text);
  }
});

test('a last turn that is whole but damaged, or a cut one in the middle, is not dropped', () => {
  const text = stored('masher', 2);
  expect(read(text.replace('"turn":2', '"turn":')).message).toContain('damaged at line 4');
  expect(read(text.replace(/(\{"turn":1,).*/, '$1')).message).toContain('damaged at line 3');
});

test.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['a BOM', (text) => `\ufeff${text}`],
  ['blank lines', (text) => `\n\n${text.replaceAll('\n', '\n \t\n')}\n`],
])('%s added on the way changes nothing', (_, mangle) => {
  const text = stored('adventure');
  const file = join(scratch(), 'sent.jsonl');
  writeFileSync(file, mangle(text));
  expect(openRecording(scratch(), file).turns).toEqual(read(text).turns);
});

test.each([
  ['dice wound past their limit', /"main":\d+/, '"main":1e15', '"draws.main"'],
  ['dice wound backwards', /"main":\d+/, '"main":-1', '"draws.main"'],
  ['a seed that is not a number', '"seed":"42"', '"seed":"\\u001b[2J"', '"setup.seed"'],
  ['an id that is a path', /"id":"[^"]+"/, '"id":"../../x"', '"id"'],
  ['a place with an escape code', '"place":"', '"place":"\\u001b', '"standing.place"'],
  ['a choice with an escape code', '"choice":"', '"choice":"\\u001b', '"choice"'],
  ['an unknown event', '"type":"hint"', '"type":"boom"', 'in an event'],
  ['a state that is not one', '"slain":0', '"slain":77', 'the state is not valid'],
  ['a turn that leaves no choice', /"known":\{"hint":\d\}/, '"known":{}', 'leaves no choice'],
  ['a result that the state does not have', '"standing":{', '"standing":{"result":"won",', 'does not fit'],
  ['a secret that is not one', /"blow":\d+\},"draws"/, '"blow":"x"},"draws"', 'in the secret'],
  ['a turn without a choice', /"choice":"\w+",/, '', 'has no choice'],
  ['a missing turn', /\{"turn":1,.*\n/, '', 'found turn 2, expected 1'],
  ['deep nesting', '"secret":', `"x":${'['.repeat(100_000)}`, 'nested more than 16 deep'],
])('%s is refused', (_, from, to, message) => {
  expect(read(stored('masher').replace(from, to)).message).toContain(message);
});

test('brackets in a string are not nesting, even after an escaped quote', () => {
  const note = JSON.stringify(`\\"${'['.repeat(40)}\\`);
  const text = stored('masher').replace('"secret":', `"x":${note},"secret":`);
  expect(read(text).turns).toEqual(read(stored('masher')).turns);
  const deep = text.replace('"secret":', `"y":${'['.repeat(17)}${']'.repeat(17)},"secret":`);
  expect(read(deep).message).toContain('nested more than 16 deep');
});

test('a turn after the end is refused', () => {
  const text = stored('masher', 99);
  const encore = text
    .trimEnd()
    .split('\n')
    .at(-1)
    .replace(/"turn":(\d+)/, (_, turn) => `"turn":${Number(turn) + 1}`);
  expect(read(`${text}${encore}\n`).message).toContain('already over');
});

test("a stranger's file over 16 MB is refused unread", () => {
  const file = join(scratch(), 'huge.jsonl');
  writeFileSync(file, '');
  truncateSync(file, 2 ** 32);
  expect(() => openRecording(scratch(), file)).toThrow('is too large, expected at most 16 MB');
});

describe.each(MODE_IDS)('a mutated %s file', (mode) => {
  /** Whatever is accepted must be safe for all that the game then does with it. */
  function survive(text) {
    const journal = read(text);
    if (journal instanceof Refusal) {
      expect(journal.message).toMatch(/^\P{Cc}*$/u);
      return;
    }
    expect(transcript(journal).join('')).toMatch(/^[ -~]*$/);
    const rules = MODES[journal.setup.mode];
    for (const turn of journal.turns)
      expect(JSON.stringify(shoot(rules, undefined, turn).view)).not.toMatch(/\\u001b|NaN|undefined/);
    const game = new Game(rules, journal.setup, journal.turns);
    if (mode !== 'campaign') expect(review(journal).verdict).not.toContain('NaN');
    if (!game.result) advise(ask(mode, game.known));
    wander(game, 1, 5);
  }

  test('with one value changed is refused or harmless', () => {
    const text = stored(mode, 9);
    const values = [...text.matchAll(/(?<=[:[,])(?:-?\d+|"[^"]*"(?!:)|true|false|null|\[\])/g)];
    const nasty = fc.constantFrom(
      '-1',
      '0',
      '1',
      '3',
      '7',
      '40',
      '1e9',
      '0.5',
      'null',
      'true',
      '[]',
      '{}',
      '"\\u001b[2J"',
      '"__proto__"',
    );
    const borrowed = fc.constantFrom(...new Set(values.map(([value]) => value)));
    fc.assert(
      fc.property(fc.noBias(fc.nat(values.length - 1)), fc.oneof(nasty, borrowed), (which, value) => {
        const { 0: old, index } = values[which];
        survive(text.slice(0, index) + value + text.slice(index + old.length));
      }),
      { numRuns: amount(30, 300) },
    );
  });

  test('with bytes spliced in or out is refused or harmless', () => {
    const text = stored(mode);
    fc.assert(
      fc.property(
        fc.noBias(fc.nat(text.length)),
        fc.nat(30),
        fc.string({ unit: 'binary-ascii', maxLength: 4 }),
        (at, gone, added) => survive(text.slice(0, at) + added + text.slice(at + gone)),
      ),
    );
  });
});
