import { expect, test } from 'vitest';
import { played } from '../../scripts/lib/played.ts';
import { knownAfter } from '../../source/engine/game.ts';
import { ABANDON } from '../../source/engine/mode.ts';
import { MODES } from '../../source/modes/index.ts';
import { footprintLine, sideBySide } from '../../source/report/race.ts';
import { footprints, ghostOf } from '../../source/share/ghost.ts';
import { raceAgainst, startRace } from '../../source/share/race.ts';
import { parseJournal } from '../../source/storage/journal/reader.ts';
import { MemoryStore } from '../../source/storage/memory-store.ts';
import { SavedGame } from '../../source/storage/saved-game.ts';
import { newGame, setupOf, wander } from '../support/games.ts';
import { playedOnce } from '../support/once.ts';

const clock = () => new Date('2027-01-31T12:00Z');
const keeper = () => ({ store: new MemoryStore(clock), clock });
const RUN = playedOnce(setupOf('campaign', 7));
const choicesOf = ({ turns }) => turns.flatMap(({ choice }) => choice ?? []);

test('the same choices tie with the ghost, whose hero was picked for the racer', async () => {
  const saved = await startRace(keeper(), raceAgainst(RUN));
  for (const choice of choicesOf(RUN).slice(1)) saved.choose(choice);
  const { winner, rows } = sideBySide(saved.game, saved.ghost);
  expect(winner).toBe('tie');
  expect(rows.map(({ you }) => you)).toEqual(rows.map(({ ghost }) => ghost));
  expect(rows).toContainEqual({
    label: 'Score',
    you: `${RUN.last.standing.score}`,
    ghost: expect.anything(),
  });
});

test('the ghost is seen on the floors that the player has finished, and never on one that is to come', () => {
  const ghost = ghostOf(RUN);
  for (const known of RUN.turns.map(knownAfter)) {
    const prints = footprints(ghost, MODES.campaign, known);
    const inRoom = ['battle', 'reward', 'scene'].includes(known.stage.kind);
    expect(prints.map(({ lane }) => lane)).toEqual(inRoom ? known.trail.slice(0, -1) : known.trail);
    if (known.stage.kind === 'map' && prints.length > 0) expect(prints.at(-1).health).toBe(known.hero.health);
    if (known.stage.kind !== 'map') continue;
    const { floors } = MODES.campaign.view(known);
    const visited = floors.flatMap(({ rooms }, column) =>
      rooms.filter((room) => room.visited).map(({ lane }) => [column, lane]),
    );
    expect(prints.flatMap(({ column, lane }) => (column === undefined ? [] : [[column, lane]]))).toEqual(
      visited,
    );
  }
});

test('on another road it has no lane, and where it stopped is told only once the player has been there', () => {
  const short = played(setupOf('campaign', 7, { hero: 'paladin' }), 25, ABANDON);
  const { setup, ghost } = raceAgainst(short);
  const game = newGame(setup);
  game.choose(game.mode.choices(game.known).find((choice) => choice !== choicesOf(short)[0]));
  wander(game);
  const [first] = footprints(ghost, MODES.campaign, game.known);
  expect(first).toMatchObject({ floor: 1, lane: undefined, end: undefined });
  expect(footprintLine(first)).toMatch(/^Ghost, floor 1: \w+ in The \w+, \d+ health left\.$/);
  expect(footprintLine(footprints(ghost, MODES.campaign, knownAfter(short.turns.at(-1))).at(-1))).toMatch(
    /and stopped there with \d+ health/,
  );
});

test('a win beats a higher score, and otherwise the score decides', () => {
  const game = newGame(setupOf('masher', 1));
  wander(game);
  const { score } = game.mode.standing(game.known);
  const against = (result, lead) =>
    sideBySide(game, { ...ghostOf(RUN), result, score: score + lead }).verdict;
  expect(game.result).toBe('won');
  expect(against('lost', 50)).toBe('You beat the ghost.');
  expect(against('won', 1)).toBe('The ghost beats you by 1 point.');
  expect(against('won', -2)).toBe('You beat the ghost by 2 points.');
});

test('a saved race keeps its ghost, a damaged ghost costs only itself, and practice has none', async () => {
  const home = keeper();
  const race = raceAgainst(RUN);
  const saved = await startRace(home, race);
  wander(saved, 1, 3);
  saved.close();
  expect((await SavedGame.resume(home, saved.id)).ghost).toEqual(race.ghost);
  const journal = saved.recording();
  expect(SavedGame.practise(home, journal, 1).ghost).toBeUndefined();
  const damaged = parseJournal(journal.text.replace(/"place":"[^"]*"/, '"place":"\\u001b[2J"'), 'file');
  expect(damaged.header.ghost).toBeUndefined();
  expect(damaged.turns).toEqual(journal.turns);
});

test("a friend's daily puzzle is the racer's own go at it, with their own streak", async () => {
  const theirs = played(setupOf('puzzle', 20270131, { turns: 4, daily: true, streak: 9 }));
  const saved = await startRace(keeper(), raceAgainst(theirs));
  expect(saved.game.setup).toMatchObject({ daily: true, streak: 0 });
  expect(saved.ghost.result).toBe(theirs.last.standing.result);
});
