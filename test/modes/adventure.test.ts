import { expect, test } from 'vitest';
import { FOES, HEROES } from '../../source/modes/adventure/content.ts';
import { adventure } from '../../source/modes/adventure/index.ts';
import { newGame, rehearse, setupOf } from '../support/games.ts';

/** The spec's battle in The Forest. Its Goblin rolls a 1 that no Axe can, so here it rolls 2. */
const FOREST = [4, 2, 3, 2, 3, 1, 2, 1, 3, 2, 4, 2, 3, 3, 1];

const play = (rolls, choices) => rehearse(adventure, setupOf('adventure'), rolls, choices);

function atWizard(more = {}, number = 3) {
  const { known } = play([...FOREST, number], ['hero:rogue', 'path:forest', 'reward:potion']);
  return { known: { ...known, health: 28, ...more }, secret: { number } };
}

test('the stat tables are those of the spec', () => {
  const row = ({ name, health, strength, weaponName, weapon }) =>
    `${name} ${health} ${strength} ${weaponName} ${weapon.min}-${weapon.max}`;
  expect([...Object.values(HEROES), ...Object.values(FOES)].map(row)).toEqual([
    'Rogue 55 8 Short Sword 1-4',
    'Paladin 35 14 Long Sword 3-7',
    'Jackie Chan 45 10 Jump Kick 2-6',
    'Goblin 25 4 Axe 2-6',
    'Skeleton 25 3 Short Sword 1-4',
    'Wizard 40 8 Fire Blast 4-10',
  ]);
});

test("the spec's battle in The Forest", () => {
  expect(play(FOREST, ['hero:rogue', 'path:forest']).lines.join('\n')).toBe(`Adventure Game - Start!
You chose: Rogue
You chose: The Forest
Once you enter The Forest, you encounter 3 Goblins! Time for battle!
***Rogue vs Goblin 1***
Rogue attacks with ATK = 8 + 4 = 12
Goblin HP is now 25 - 12 = 13
Goblin attacks with ATK = 4 + 2 = 6
Rogue HP is now 55 - 6 = 49
Rogue attacks with ATK = 8 + 3 = 11
Goblin HP is now 13 - 11 = 2
Goblin attacks with ATK = 4 + 2 = 6
Rogue HP is now 49 - 6 = 43
Rogue attacks with ATK = 8 + 3 = 11
Goblin HP is now 2 - 11 = -9
Rogue defeated Goblin 1!
***Rogue vs Goblin 2***
Rogue attacks with ATK = 8 + 1 = 9
Goblin HP is now 25 - 9 = 16
Goblin attacks with ATK = 4 + 2 = 6
Rogue HP is now 43 - 6 = 37
Rogue attacks with ATK = 8 + 1 = 9
Goblin HP is now 16 - 9 = 7
Goblin attacks with ATK = 4 + 3 = 7
Rogue HP is now 37 - 7 = 30
Rogue attacks with ATK = 8 + 2 = 10
Goblin HP is now 7 - 10 = -3
Rogue defeated Goblin 2!
***Rogue vs Goblin 3***
Rogue attacks with ATK = 8 + 4 = 12
Goblin HP is now 25 - 12 = 13
Goblin attacks with ATK = 4 + 2 = 6
Rogue HP is now 30 - 6 = 24
Rogue attacks with ATK = 8 + 3 = 11
Goblin HP is now 13 - 11 = 2
Goblin attacks with ATK = 4 + 3 = 7
Rogue HP is now 24 - 7 = 17
Rogue attacks with ATK = 8 + 1 = 9
Goblin HP is now 2 - 9 = -7
Rogue defeated Goblin 3!
--Rogue wins the battle!--
Your HP is: 17`);
});

test("the spec's Paladin against a Skeleton, and four more after it", () => {
  const { lines } = play(Array(5).fill([4, 1, 6]).flat(), ['hero:paladin', 'path:graveyard']);
  expect(lines.slice(3, 12)).toEqual([
    'Once you enter The Graveyard, you encounter 5 Skeletons! Time for battle!',
    '***Paladin vs Skeleton 1***',
    'Paladin attacks with ATK = 14 + 4 = 18',
    'Skeleton HP is now 25 - 18 = 7',
    'Skeleton attacks with ATK = 3 + 1 = 4',
    'Paladin HP is now 35 - 4 = 31',
    'Paladin attacks with ATK = 14 + 6 = 20',
    'Skeleton HP is now 7 - 20 = -13',
    'Paladin defeated Skeleton 1!',
  ]);
  expect(lines.at(-1)).toBe('Your HP is: 15');
});

test.each([
  ['potion', 'You chose: Healing Potion', 'Your HP has increased to 17 + 10 = 27!'],
  ['ring', 'You chose: Ring of Strength', 'Your Strength has increased to 8 + 5 = 13!'],
])('the %s is given, and only then is the number rolled', (reward, ...said) => {
  const { lines, secret } = play([...FOREST, 5], ['hero:rogue', 'path:forest', `reward:${reward}`]);
  expect(lines.slice(-4)).toEqual([
    ...said,
    'You have now reached The Castle! Time to battle The Evil Wizard!',
    '***Rogue vs The Evil Wizard***',
  ]);
  expect(secret.number).toBe(5);
});

test("the spec's battle with The Evil Wizard", () => {
  expect(rehearse(adventure, atWizard(), [3, 7], ['attack', 'guess:3']).lines).toEqual([
    'Rogue attacks with ATK = 8 + 3 = 11',
    'Wizard HP is now 40 - 11 = 29',
    'Wizard attacks with ATK = 8 + 7 = 15',
    'Rogue HP is now 28 - 15 = 13',
    'Correct!',
    "The Rogue's spell is cast successfully! The Wizard's HP is now 0!",
    '--Rogue wins the battle!--',
    'You win! Congratulations!',
  ]);
});

test("the spell's line holds for Jackie Chan too", () => {
  expect(rehearse(adventure, atWizard({ hero: 'jackie' }), [], ['guess:3']).lines[1]).toMatch(
    /^The Jackie Chan's spell/,
  );
});

test('a failed spell costs the turn, is marked as tried, and leaves the number as it was', () => {
  const { lines, known, secret } = rehearse(adventure, atWizard(), [4], ['guess:1']);
  expect(lines).toEqual([
    'The spell cast failed! No damage is dealt to The Wizard!',
    'Wizard attacks with ATK = 8 + 4 = 12',
    'Rogue HP is now 28 - 12 = 16',
  ]);
  expect(adventure.view(known).menu.options[1].submenu.options[0].detail).toBe('tried');
  expect(secret.number).toBe(3);
});

test('a Wizard brought to exactly 0 by weapon does not strike back', () => {
  expect(rehearse(adventure, atWizard({ foeHealth: 9 }), [1], ['attack']).lines).toEqual([
    'Rogue attacks with ATK = 8 + 1 = 9',
    'Wizard HP is now 9 - 9 = 0',
    '--Rogue wins the battle!--',
    'You win! Congratulations!',
  ]);
});

test('a hero brought to exactly 0 by the Wizard is defeated', () => {
  expect(rehearse(adventure, atWizard({ health: 12 }), [1, 4], ['attack']).lines.slice(2)).toEqual([
    'Wizard attacks with ATK = 8 + 4 = 12',
    'Rogue HP is now 12 - 12 = 0',
    '--Rogue is defeated in battle!--',
    'GAME OVER',
  ]);
});

test('a defeat on the road ends the game there', () => {
  const { lines } = play([1, 6, 1, 6, 1, 1, 6, 1, 6, 1, 1, 6, 1, 6], ['hero:rogue', 'path:forest']);
  expect(lines.slice(-3)).toEqual([
    'Rogue HP is now 5 - 10 = -5',
    '--Rogue is defeated in battle!--',
    'GAME OVER',
  ]);
});

test.each([
  ['rogue', 4],
  ['paladin', 11],
  ['jackie', 21],
])('with MARS dice and seed 42, %s leaves The Forest with %i HP, as in a MIPS solution', (hero, health) => {
  const game = newGame(setupOf('adventure', 42, { dice: 'mars', hero }));
  game.choose('path:forest');
  expect(game.log.at(-1).text).toBe(`Your HP is: ${health}`);
});
