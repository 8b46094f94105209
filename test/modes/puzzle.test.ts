import { describe, expect, test } from 'vitest';
import { everyWin, faultsOf, puzzleFor } from '../../scripts/puzzles/check.ts';
import { Game } from '../../source/engine/game.ts';
import { sectionOf } from '../../source/engine/view.ts';
import { LESSON_COUNT } from '../../source/game-setup.ts';
import { CATALOG, monsters, moves } from '../../source/modes/campaign/content/catalog.ts';
import { ideaOf } from '../../source/modes/puzzle/ideas.ts';
import { puzzle } from '../../source/modes/puzzle/index.ts';
import { LESSONS } from '../../source/modes/puzzle/lessons.ts';
import { fightAt, playLine } from '../../source/modes/puzzle/lines.ts';
import { solutionOf } from '../../source/modes/puzzle/solution.ts';
import { situationLines } from '../../source/plain/situation.ts';
import { newGame, setupOf } from '../support/games.ts';

const stateOf = (game) => ({ known: game.known, secret: game.turn.secret });
const lineOf = ({ known }) => solutionOf(known).map(({ move }) => move.choice);
const lastLine = (game) => game.log.at(-1).text;
const lesson = (number) => newGame(setupOf('puzzle', 0, { lesson: number }));
function play(game, ...choices) {
  for (const choice of choices) game.choose(choice);
  return game;
}

describe('a generated puzzle', () => {
  const sample = [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 6].map((turns, seed) => puzzleFor(`${seed}`, turns));

  test.each(sample.map((state) => [state.known.problem.turns, state.known.origin.seed, state]))(
    'of %i turns on seed %s has one winning line by the second search, which greedy misses',
    (_turns, _seed, state) => expect(faultsOf(state)).toEqual([]),
  );

  test('the second search finds fault with one that is too easy', () => {
    const faults = sample.slice(4, 8).map(({ known, secret }) => {
      const foes = known.position.battle.foes.map((foe) => ({ ...foe, health: 1 }));
      const position = { ...known.position, battle: { ...known.position.battle, foes } };
      return faultsOf({ known: { ...known, position }, secret }).join();
    });
    // Where one mash clears the queue, all the wins are one line.
    expect(faults).toEqual(faults.map(() => expect.stringMatching(/to spare.*greedy/)));
    expect(faults.join()).toContain('lines win');
  });

  test('follows from its seed, and varies in hero, moves and idea', () => {
    expect(puzzleFor('1', 2)).toEqual(sample[1]);
    const kinds = (of) => new Set(sample.map(({ known }) => of(known))).size;
    expect(kinds(({ position }) => position.hero.id)).toBe(4);
    expect(kinds(({ position }) => position.hero.moves.join())).toBeGreaterThan(9);
    expect(kinds((known) => ideaOf(solutionOf(known)))).toBeGreaterThan(2);
  });

  test('hides nothing: the limit is in view, figures are exact, and inspect has every rule', () => {
    for (const { known } of sample) {
      const view = puzzle.view(known);
      const told = view
        .inspect()
        .flatMap((chapter) => sectionOf(chapter).lines)
        .join('\n');
      expect([view.place, view.waiting]).toEqual([`Turn 1 of ${known.problem.turns}`, 0]);
      for (const { deal, take } of view.menu.options.flatMap(({ preview }) => preview ?? []))
        expect([deal.min, take.min]).toEqual([deal.max, take.max]);
      for (const id of known.position.hero.moves) expect(told).toContain(moves.get(id).text);
      for (const { text, intents } of known.position.battle.foes.map(({ id }) => monsters.get(id))) {
        expect(told).toContain(text);
        for (const { breaksAt } of intents)
          if (breaksAt) expect(told).toContain(`unless it takes ${breaksAt} damage`);
      }
    }
  });

  test('gives its line away a hint at a time, but never the last blow', () => {
    const game = newGame(setupOf('puzzle', 8, { turns: 4 }));
    const names = solutionOf(game.known).map(({ move }) => move.name);
    expect(lastLine(play(game, 'hint'))).not.toContain('From the start');
    expect(lastLine(play(game, 'hint'))).toBe(`Hint: From the start, play ${names[0]}.`);
    play(game, ...Array(12).fill('hint'));
    expect(lastLine(game)).toBe(`Hint: From the start, play ${names.slice(0, -1).join(', then ')}.`);
    expect(game.known.hints).toBe(names.length);
  });

  test('is shared by its command, and by nothing that gives it away', () => {
    const game = newGame(setupOf('puzzle', 20270131, { turns: 4, daily: true, streak: 2 }));
    expect(play(game, 'hint', ...lineOf(game)).view.share).toEqual({
      label: 'Daily puzzle solved on try 1, 1 hint, streak 3',
      text: 'monster-masher puzzle --seed 20270131 --turns 4',
    });
    expect(game.known.problem).toEqual(puzzleFor('20270131', 4).known.problem);
  });
});

describe('playing', () => {
  test('a dead end loses nothing, and each turning back is one more try', () => {
    const game = lesson(1);
    const start = game.known.position;
    const second = play(game, 'defend').known.position;
    play(game, 'defend', 'defend');
    expect([game.result, puzzle.choices(game.known)]).toEqual([
      undefined,
      ['undo', 'retry', 'hint', 'solution'],
    ]);
    expect(game.view.hint.phrase).toContain('out of turns');
    expect(play(game, 'undo', 'undo').known).toMatchObject({ position: second, tries: 2 });
    expect(play(game, 'attack').view.hint.phrase).toContain('You die');
    expect(play(game, 'retry').known).toMatchObject({ position: start, line: [], tries: 3 });
    expect(puzzle.standing(play(game, ...lineOf(game)).known)).toMatchObject({ result: 'won', score: 80 });
  });

  test('a mash pays no gold that the log tells of, since gold buys nothing', () => {
    const game = lesson(LESSONS.findIndex(({ name }) => name === 'The mash') + 1);
    const events = play(game, ...lineOf(game)).turn.beats.flatMap((beat) => beat.events);
    expect(events.filter(({ kind }) => kind === 'mash')).not.toEqual([]);
    expect(events.filter(({ type }) => type === 'gold')).toEqual([]);
  });

  test('the solution ends the puzzle unsolved, and tells each turn', () => {
    const game = play(lesson(1), 'defend', 'solution');
    expect(puzzle.standing(game.known)).toMatchObject({ result: 'lost', score: 0 });
    expect(game.view.facts.slice(0, 3).map(({ text }) => text.split(' ')[0])).toEqual([
      'Attack',
      'Defend',
      'Attack',
    ]);
  });

  test('a stored puzzle goes on from its own position, and says if no line wins it any more', () => {
    const { setup, turn } = newGame(setupOf('puzzle', 1, { turns: 2 }));
    const [{ known }] = turn.beats;
    const foes = known.position.battle.foes.map((foe) => ({ ...foe, health: 900, maxHealth: 900 }));
    const start = { ...known.position, battle: { ...known.position.battle, foes } };
    const stored = { ...known, position: start, problem: { start, turns: 2 } };
    const game = new Game(puzzle, setup, [{ ...turn, beats: [{ events: [], known: stored }] }]);
    expect(play(game, 'defend', 'undo').known.position).toEqual(start);
    expect(play(game, 'hint', 'solution').view.facts[0].text).toContain('no line wins');
  });
});

describe('lessons', () => {
  const has = (plies, fits) => plies.some(({ events }) => events.some(fits));
  /** What every winning line must do. */
  const NEEDS = {
    'The dice': (plies) => plies.some(({ move, before }) => move.choice === 'skill' && before.die === 6),
    'The hint': (plies) => plies.map(({ move }) => move.choice).join() === 'attack,defend,attack',
    Focus: (plies) => plies.at(-1).move.choice === 'skill' && plies.at(-1).before.hero.focus === 3,
    'The mash': (plies) => plies.at(-1).after.chain.length === 3,
    'Countdowns and Swap': ([first]) =>
      first.move.choice === 'swap' && first.after.front.monster.id === 'bone-archer',
    Reordering: ([first]) => has([first], ({ type }) => type === 'moved'),
    Cooldowns: (plies) =>
      plies.filter(({ move }) => move.cooldown > 0).length === 2 &&
      plies[0].move === plies[2].move &&
      plies[0].after.cooldowns[0] > 0,
    'Quick moves': (plies) =>
      plies.some(({ move }) => move.quick) && has(plies, ({ type }) => type === 'blow-lost'),
    "The Wizard's number": (plies) => has(plies, ({ answer }) => answer === 'right'),
  };

  test('the command offers as many as there are', () => expect(LESSONS).toHaveLength(LESSON_COUNT));

  test('the simpler rules of Attack and Defend give the numbers of the real rules', () => {
    const [attack, defend] = lesson(2).view.menu.options;
    expect(CATALOG.attack.text).toMatch(new RegExp(`block ${attack.rule.match(/\d+/)[0]}\\b`, 'i'));
    expect(CATALOG.defend.text).toContain(defend.rule.match(/\d+ Focus/)[0]);
  });

  test('a lesson that was stored without the move that it now teaches is set afresh', () => {
    const { known } = lesson(4);
    const start = { ...known.position, battle: { ...known.position.battle, canSwap: false } };
    const winnable = { ...start, hero: { ...start.hero, health: 50, maxHealth: 50 } };
    const stored = { ...known, position: winnable, problem: { start: winnable, turns: 2 } };
    expect(solutionOf(stored)).not.toEqual([]);
    expect([known, stored].map(puzzle.carryOver)).toEqual([undefined, 'reset']);
  });

  test('a wary monster is explained', () => {
    const { view } = play(lesson(7), ...LESSONS[6].line.slice(0, -1));
    expect(situationLines(view, view.menu).at(-1)).toMatch(/^Wary: /);
  });

  test.each(LESSONS.map((one, index) => [one.name, index + 1, one]))(
    '%s is won by its line, and by none without its idea',
    (name, number, { line, story, nudge }) => {
      const game = lesson(number);
      const start = fightAt(game.known.position, game.turn.secret.runes);
      const wins = everyWin(stateOf(game)).map((turns) => turns.flat());
      // A guess that is made before any clue is luck, and not an answer.
      expect(wins.filter(([first]) => !first.startsWith('guess:'))).toEqual([line]);
      expect(wins.filter((win) => !NEEDS[name](playLine(start, win)))).toEqual([]);
      expect(Math.max(...story.map(({ length }) => length + 2), `Hint: ${nudge}`.length)).toBeLessThanOrEqual(
        78,
      );
    },
  );
});

test('a hint gives the first move that is neither made nor given, and one with nothing new is free', () => {
  const game = newGame(setupOf('puzzle', 0, { lesson: 6 }));
  const hint = () => [
    game.choose('hint') && game.log.at(-1).text.replace('Hint: From the start, play ', ''),
    game.known.hints,
  ];
  hint();
  game.choose('move:reckless-blow');
  expect(hint()).toEqual(['Reckless Blow, then Attack.', 2]);
  expect(hint()).toEqual(['Reckless Blow, then Attack.', 2]);
  game.choose('attack');
  expect(hint()).toEqual(['Reckless Blow, then Attack, then Reckless Blow.', 3]);
});
