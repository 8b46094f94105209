import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { changesBetween } from '../../scripts/lib/book-changes.ts';
import { checksumOf, replayFolder, replaysOf } from '../../scripts/lib/replays.ts';
import { knownAfter } from '../../source/engine/game.ts';
import { monsters } from '../../source/modes/campaign/content/catalog.ts';
import { MODES } from '../../source/modes/index.ts';
import { solutionOf } from '../../source/modes/puzzle/solution.ts';
import { withChanges } from '../../source/modes/revisions/book-changes.ts';
import { PAST_REVISIONS, REVISION } from '../../source/modes/revisions/index.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { oneIn } from '../support/amount.ts';
import { wander } from '../support/games.ts';
import { keeperOf, told } from './replays.ts';

// Games as each past revision stored them, each named for where it stops, beside the log that it told then.
// Never edit them or make them again: if one fails, its upgrade is at fault.
const REVISIONS = readdirSync('test/fixtures')
  .flatMap((name) => /^revision-(\d+)-replays$/.exec(name)?.[1] ?? [])
  .map(Number);

test('every past revision from the second on has its games', () =>
  expect(new Set(REVISIONS)).toEqual(new Set(Array.from({ length: REVISION - 2 }, (_, index) => index + 2))));

describe.each(REVISIONS)('revision %i', (revision) => {
  const { book } = PAST_REVISIONS[revision - 1]();
  const stored = readFileSync(`${replayFolder(revision)}/checksum`, 'utf8');

  test('its games and its words are those that were stored', () =>
    expect(checksumOf(revision, book)).toBe(stored));

  test.each([{ 'herb-pouch': 'Reworded.' }, { 'herb-pouch': null }, { added: 'A new relic.' }])(
    'its checksum notices the change %j',
    (relic) => expect(checksumOf(revision, withChanges(book, { tables: { relic } }))).not.toBe(stored),
  );

  test('its book is rebuilt from its changes to the book before it', () => {
    const before = PAST_REVISIONS[revision - 2]().book;
    expect(withChanges(before, changesBetween(before, book))).toStrictEqual(book);
    expect(changesBetween(book, book)).toEqual({});
  });

  const replays = replaysOf(revision);
  const playedToTheEnd = oneIn(8, replays).map(({ name }) => name);
  test.each(replays)('$name tells its old log line for line, and plays on', ({ name, text, lines }) => {
    const keeper = keeperOf([text]);
    const journal = keeper.store.read('0');
    expect(told(journal)).toEqual(lines);
    const mode = MODES[journal.setup.mode];
    expect(JSON.stringify(mode.view(knownAfter(journal.turns.at(-1))))).not.toMatch(
      /undefined|NaN|\[object /,
    );
    if (journal.last.standing.result) return;

    const saved = SavedGame.resume(keeper, '0');
    const toTheEnd = mode.id === 'puzzle' || playedToTheEnd.includes(name);
    if (mode.id === 'puzzle') {
      if (saved.game.known.line.length > 0) saved.choose('retry');
      for (const { move } of solutionOf(saved.game.known)) saved.choose(move.choice);
    } else wander(saved, 1, toTheEnd ? 5000 : 8);
    if (toTheEnd) expect(saved.game.result).toMatch(mode.id === 'puzzle' ? 'won' : /won|lost/);
    expect(told(keeper.store.read('0'))).toEqual(saved.game.log.map((line) => line.text));
    expect(saved.game.log.slice(0, lines.length).map((line) => line.text)).toEqual(lines);
  });
});

test.each(['wizard', 'wizard-unbound', 'wizard-undying'])(
  'a run of revision 3 that stopped before %s has Swap, and plays on to an ending',
  (form) => {
    const { text } = replaysOf(3).find(({ name }) => name === 'won');
    const { turns } = keeperOf([text]).store.read('0');
    const stop = turns.findIndex((turn) => knownAfter(turn).stage.foes?.some(({ id }) => id === form));
    // The file's first line is its header.
    const saved = SavedGame.resume(keeperOf([`${text.split('\n', stop + 2).join('\n')}\n`]), '0');
    const { foes, menu } = saved.game.view;
    expect(foes.map(({ name }) => name)).toContain(monsters.get(form).name);
    expect(menu.options.map(({ id }) => id)).toContain('swap');
    wander(saved, 1, 5000);
    expect(saved.game.result).toMatch(/won|lost/);
  },
);
