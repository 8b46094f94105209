import { expect, test } from 'vitest';
import { masher } from '../../source/modes/masher/index.ts';
import { signOf } from '../../source/words/fighters.ts';
import { rehearse, setupOf } from '../support/games.ts';

const play = (monsters, rolls, choices) =>
  rehearse(masher, setupOf('masher', 1, { monsters }), rolls, choices);

/** A round about to be played against a monster of attack 15, with `behind` more waiting. */
function round({ health, monsterHealth, blow, behind = 1 }) {
  const { known, secret } = play(1 + behind, [
    ...Array(1 + behind)
      .fill([35, 15])
      .flat(),
    blow,
  ]);
  return { known: { ...known, health, monsterHealth }, secret };
}

test('all monsters are rolled first, health then attack, and then the blow', () => {
  const { known, lines } = play(3, [31, 11, 25, 5, 35, 15, 7]);
  expect(known.monsters).toEqual([
    [31, 11],
    [25, 5],
    [35, 15],
  ]);
  expect(lines).toEqual(['Monster 1 of 3 appears! Health: 31. Attack: 11.', 'Looking tough!']);
});

test('the rolls have the ranges of the spec', () => {
  const asked = [];
  const dice = (min, max) => {
    asked.push([min, max]);
    return max - 1;
  };
  const hinted = masher.step(masher.start(setupOf('masher', 1, { monsters: 1 }), dice), 'automatic', dice);
  masher.step(hinted, 'defend', dice);
  expect(asked).toEqual([
    [25, 35],
    [5, 15],
    [0, 14],
    [0, 10],
  ]);
});

test.each([
  [0, "It's looking tired!"],
  [2, "It's looking tired!"],
  [3, "It's focused."],
  [5, "It's focused."],
  [6, 'Looking tough!'],
  [9, 'Looking tough!'],
  [10, 'May be a challenge...'],
  [13, 'May be a challenge...'],
  [14, "It's going berserk!"],
  [15, "It's going berserk!"],
])('a blow of %i is hinted as "%s"', (blow, hint) => {
  expect(play(1, [30, 15, blow]).lines.at(-1)).toBe(hint);
});

test('Attack adds the roll to 20 and blocks 2', () => {
  expect(play(1, [31, 11, 7, 4, 0], ['attack']).lines.slice(2, 4)).toEqual([
    "Your attack: 24. Your defense: 2. Monster's attack: 7.",
    "Your health: 15. Monster's health: 7.",
  ]);
});

test('Defend deals 20 and blocks the roll, and a spare block heals nothing', () => {
  expect(play(1, [31, 11, 7, 9, 0], ['defend']).lines.slice(2, 4)).toEqual([
    "Your attack: 20. Your defense: 9. Monster's attack: 7.",
    "Your health: 20. Monster's health: 11.",
  ]);
});

test('a kill gives +10 with no cap', () => {
  expect(play(1, [25, 5, 0, 10], ['attack']).lines.slice(-2)).toEqual([
    'Monster 1 is slain! Your health is now 20 + 10 = 30.',
    'You win! Pitt is saved!',
  ]);
});

test("a dying monster's blow lands, and the bounty can bring the player back", () => {
  const { lines, known } = rehearse(
    masher,
    round({ health: 10, monsterHealth: 7, blow: 15 }),
    [0, 3],
    ['attack'],
  );
  expect(lines).toEqual([
    "Your attack: 20. Your defense: 2. Monster's attack: 15.",
    "Your health: -3. Monster's health: -13.",
    'Monster 1 is slain! Your health is now -3 + 10 = 7.',
    'Monster 2 of 2 appears! Health: 35. Attack: 15.',
    "It's focused.",
  ]);
  expect(masher.view(known).tip).toContain('you fight on');
});

test('a bounty that leaves the player at 0 is a defeat', () => {
  expect(
    rehearse(masher, round({ health: 3, monsterHealth: 7, blow: 15 }), [0], ['attack']).lines.slice(-2),
  ).toEqual(['Monster 1 is slain! Your health is now -10 + 10 = 0.', 'You have been defeated.']);
});

test('slaying the last monster wins, whatever the health', () => {
  const { known } = rehearse(
    masher,
    round({ health: 1, monsterHealth: 7, blow: 15, behind: 0 }),
    [0],
    ['attack'],
  );
  expect([known.result, known.health]).toEqual(['won', -2]);
});

test('falling to exactly 0 without a kill is a defeat', () => {
  const { lines } = rehearse(masher, round({ health: 13, monsterHealth: 35, blow: 15 }), [0], ['attack']);
  expect(lines.slice(-2)).toEqual(["Your health: 0. Monster's health: 15.", 'You have been defeated.']);
});

test('no monsters is a win at once', () => {
  expect(play(0, []).lines).toEqual(['You win! Pitt is saved!']);
});

test("the hint's range stops at the monster's attack", () => {
  const { hint, foes } = masher.view(play(1, [30, 7, 6]).known);
  expect([hint.phrase, signOf(foes[0]).text]).toEqual(['Looking tough!', 'hits 6-7']);
});

test('a preview warns of death only where the bounty cannot undo it', () => {
  const fatal = (state) => masher.view(round(state).known).menu.options[0].preview.fatal;
  expect(fatal({ health: 10, monsterHealth: 7, blow: 15 })).toBe('no');
  expect(fatal({ health: 3, monsterHealth: 7, blow: 15 })).toBe('maybe');
  expect(fatal({ health: 10, monsterHealth: 35, blow: 15 })).toBe('sure');
});

test.each([
  ['lives', 35, 'Monster 1 killed you. '],
  ['dies in the same round', 1, 'Monster 1 killed you as it died. '],
])('a defeat names and pictures the killer, when that monster %s', (_, monsterHealth, story) => {
  const from = round({ health: 1, monsterHealth, blow: 15 });
  const known = { ...from.known, monsters: from.known.monsters.with(1, [25, 5]) };
  const ending = masher.view(rehearse(masher, { ...from, known }, [0], ['attack']).known);
  expect(ending.story).toContain(story);
  expect(ending.cast).toContain(masher.view(known).foes[0].art);
});
